"""What the greedy bot does with a character's turn."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from escarmouche.rules.core.bot.tactics import best_first, nearest
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.errors import RulesError
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.lengths import rounded
from escarmouche.rules.core.measures import as_place
from escarmouche.rules.core.versions import changed
from escarmouche.rules.traveller.action import CheckedAction
from escarmouche.rules.traveller.actions.end_turn import EndTurn
from escarmouche.rules.traveller.actions.first_aid import FirstAid
from escarmouche.rules.traveller.actions.leadership import Lead
from escarmouche.rules.traveller.actions.melee import Melee
from escarmouche.rules.traveller.actions.minor import Minor, MinorAction
from escarmouche.rules.traveller.actions.ortillery import Ortillery
from escarmouche.rules.traveller.bot.targets import pairs_of_weapons
from escarmouche.rules.traveller.bot.walk import Walk
from escarmouche.rules.traveller.bot.worth import chance_to_revive, worth_of_attack, worth_of_blast
from escarmouche.rules.traveller.combat.action import Attack
from escarmouche.rules.traveller.combat.casualties import blast_victims
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.shooting.aim import TakeAim
from escarmouche.rules.traveller.shooting.attack import Shoot
from escarmouche.rules.traveller.shooting.attack_roll import Mode, modes_of
from escarmouche.rules.traveller.shooting.blast import Blast
from escarmouche.rules.traveller.shooting.reload import Reload
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import SIGNIFICANT, turn_of
from escarmouche.rules.traveller.units.arms import arms_of, ready_guns, weapon_named
from escarmouche.rules.traveller.units.unit import MINOR_ACTIONS, Unit
from escarmouche.rules.traveller.units.weapons import Weapon
from escarmouche.rules.traveller.units.wounds import UnitStatus

WORTH_A_TURN = 0.03  # He would rather move than make an attack that is worth less than this.
ENEMIES_LOOKED_AT = 12
TARGETS_WEIGHED = 3
GUNS_WEIGHED = 3


@changed
def enemies_to_attack(battle: Battle, unit: Unit) -> list[Unit]:
    """The stunned are left until nobody else is. They wake up again, so they cannot be left for good."""
    conscious = list(battle.enemies_of(unit))
    return [enemy for enemy in conscious if enemy.is_active] or conscious


class NextAction:
    """Picks a character's next command. A new one is made for each command of his turn."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.battle = battle
        self.unit = unit
        self.measures = measures_of(battle)
        self.actions = turn_of(unit).actions_left
        self.enemies = nearest(unit.position, enemies_to_attack(battle, unit), ENEMIES_LOOKED_AT)
        self.walk = Walk(battle, unit, self.enemies)

    def preferences(self) -> Iterator[Command[Battle]]:
        """The best first. The bot plays the first that is legal."""
        walk = self.walk
        if self.actions:
            yield from self.better_than_attacking()
            if walk.must_run():
                yield from walk.advance()
            if walk.has_ground_to_take and (odds := walk.chance_at_the_lock()):
                yield from self._attack(worth_over=odds)
                yield from walk.advance()
            yield from self._attack(worth_over=WORTH_A_TURN)
            yield from self._arm()
            if self._may_leave():
                yield from walk.advance()
            yield from self._attack(worth_over=0)
            yield from self._help()
        yield EndTurn(unit=self.unit.id)

    @changed
    def better_than_attacking(self) -> Iterator[Command[Battle]]:
        """Taking a gun out of melee, or a grenade or first aid that is worth more than his best attack."""
        if self.actions < SIGNIFICANT or self.walk.must_run():
            return
        if self._is_engaged:
            yield from self._step_back()
            return
        to_beat = max([WORTH_A_TURN, *[worth for worth, _ in self._attacks]])
        for worth, command in best_first([*self._grenades(), *self._rescues()]):
            if worth > to_beat:
                yield command

    def _attack(self, worth_over: float) -> Iterator[Command[Battle]]:
        for worth, attack in self._attacks:
            if worth <= worth_over:
                return
            if _gains_by_aim(attack) and self.actions == MINOR_ACTIONS and not self.walk.has_ground_to_take:
                yield TakeAim(unit=self.unit.id, target=attack.target)
            yield attack

    @cached_property
    def _attacks(self) -> list[tuple[float, Attack]]:
        if self.actions < SIGNIFICANT:
            return []
        return best_first((worth_of_attack(self.battle, attack), attack) for attack in self._possible_attacks())

    def _possible_attacks(self) -> Iterator[Attack]:
        battle, unit = self.battle, self.unit
        weighed = 0
        guns = ready_guns(battle, unit)[:GUNS_WEIGHED]
        for enemy in self.enemies:
            if self.measures.touches(unit, enemy):
                yield Melee(unit=unit.id, target=enemy.id)
            if guns and weighed < TARGETS_WEIGHED and self.measures.look(unit, enemy).sight:
                weighed += 1
                for gun in guns:
                    yield from self._shots(gun, enemy)

    def _shots(self, gun: Weapon, enemy: Unit) -> Iterator[Shoot]:
        for mode in modes_of(gun):
            shot = Shoot(unit=self.unit.id, target=enemy.id, weapon=gun.id, mode=mode)
            yield shot
            if mode is Mode.SINGLE:
                fired = weapon_named(self.battle, self.unit, gun.id or "")
                for _, other in pairs_of_weapons(self.unit, [fired]):
                    yield replace(shot, second_weapon=other.id)

    def _grenades(self) -> Iterator[tuple[float, Command[Battle]]]:
        """Each with the command that comes first: the throw, or drawing the weapon."""
        battle, unit = self.battle, self.unit
        explosive = [weapon for weapon in arms_of(battle, unit) if weapon.traits.blast and not weapon.traits.smoke]
        for weapon in explosive[:GUNS_WEIGHED]:
            if weapon.rounds == 0 or (weapon.stowed and self.actions < MINOR_ACTIONS):
                continue
            draw = Minor(unit=unit.id, action=MinorAction.DRAW, weapon=weapon.id)
            for enemy in self.enemies[:TARGETS_WEIGHED]:
                throw = Blast(unit=unit.id, weapon=weapon.id, point=enemy.position)
                yield worth_of_blast(battle, throw), draw if weapon.stowed else throw

    def _rescues(self) -> Iterator[tuple[float, Command[Battle]]]:
        """First aid for the unconscious, or the one stride that brings him to them."""
        battle, unit = self.battle, self.unit
        reach = battle.options.first_aid_reach
        fallen = [friend for friend in battle.units_of(unit.side) if friend.condition is UnitStatus.UNCONSCIOUS]
        untreated = [friend for friend in fallen if friend.wounded_in is not None]
        for friend in nearest(unit.position, untreated, TARGETS_WEIGHED):
            if self.measures.reaches(unit, friend, reach):
                yield chance_to_revive(battle, unit, friend), FirstAid(unit=unit.id, target=friend.id)
            elif self.actions == MINOR_ACTIONS and self.measures.is_near(unit, friend, unit.character.move + reach):
                line = self.walk.line_to(friend.position, battle.open_doors)
                beside_him = plane.cut(line, max(0.0, plane.length(line) - reach))
                if plane.length(beside_him) <= unit.character.move:
                    for move in self.walk.approach(beside_him):
                        yield chance_to_revive(battle, unit, friend), move

    def _step_back(self) -> Iterator[Command[Battle]]:
        """Out of a melee in which none of his weapons will serve, while he has the actions to fire afterwards."""
        unit = self.unit
        serve = [weapon for weapon in arms_of(self.battle, unit) if weapon.one_handed or weapon.is_melee]
        if self.actions == MINOR_ACTIONS and self.walk.is_a_gunman and not serve:
            away = plane.towards(unit.position, self.enemies[0].position, -unit.character.move)
            yield from self.walk.stride([unit.position, rounded(away)])

    def _arm(self) -> Iterator[Command[Battle]]:
        unit = self.unit
        guns = ready_guns(self.battle, unit)
        yield from (Reload(unit=unit.id, weapon=gun.id) for gun in guns if gun.rounds == 0)
        usable = [gun for gun in guns if gun.rounds != 0 and (gun.one_handed or not self._is_engaged)]
        if usable:
            return
        for weapon in arms_of(self.battle, unit):
            if weapon.stowed and (weapon.one_handed or weapon.is_melee or not self._is_engaged):
                yield Minor(unit=unit.id, action=MinorAction.DRAW, weapon=weapon.id)

    def _help(self) -> Iterator[Command[Battle]]:
        """With nothing better to do, any check that is likelier than not to do good."""
        battle, unit = self.battle, self.unit
        if self.actions < SIGNIFICANT:
            return
        wounded = [friend for friend in battle.units_of(unit.side) if friend.wounded_in is not None]
        checks: list[CheckedAction] = [FirstAid(unit=unit.id, target=friend.id) for friend in wounded]
        battery = battle.sides[unit.side].battery
        if battery and self.enemies:
            point = self.enemies[-1].position
            if all(each.side != unit.side for each in blast_victims(battle, as_place(point), 3 * battery.blast)):
                checks.append(Ortillery(unit=unit.id, point=point))
        if unit.character.level("leadership"):
            checks.append(Lead(unit=unit.id))
        for check in checks:
            try:
                odds = check.forecast(battle).odds
            except RulesError:
                continue
            if odds and (odds.means.get("effect", 0) > 0 or odds.means.get("healed", 0) > 1):
                yield check

    def _may_leave(self) -> bool:
        """One who has had his shot and has no ground to take stays where he is."""
        if self._is_engaged:
            return False
        has_acted_in_place = self.actions < SIGNIFICANT and not self.unit.moved
        has_shot = has_acted_in_place and bool(ready_guns(self.battle, self.unit))
        return self.walk.has_ground_to_take or not has_shot

    @cached_property
    def _is_engaged(self) -> bool:
        return any(enemy.is_active and self.measures.touches(self.unit, enemy) for enemy in self.enemies)


def _gains_by_aim(attack: Attack) -> bool:
    return isinstance(attack, Shoot) and attack.mode is Mode.SINGLE and attack.second_weapon is None
