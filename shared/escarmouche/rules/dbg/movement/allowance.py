"""How far a fighter may move in a turn, given what else he does in it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from msgspec import Struct

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.core.shapes import Length
from escarmouche.rules.dbg.content.weapons import MISSILE_WEAPON_IDS, weapon_by_id
from escarmouche.rules.dbg.options import Options, Request
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.units.engines import serves_an_engine
from escarmouche.rules.dbg.units.fighter import HEAVY_PROTECTION, THE_FIGHTER, Fighter, Troop
from escarmouche.rules.dbg.units.weapons import OwnWeapon, enum_of_ids

ALLOWANCE = BOOK.published(
    "allowance",
    "An action costs a share of the turn's move. On foot: half for a javelin, a bow, opening a door, carrying a chest "
    "or spotting, a quarter for a sling, all of it for loading an object, and 2 cm for heavy protection. A rider "
    "cannot use a bow. On a chariot, javelins and bows cost nothing.",
    "Une action coûte une part du mouvement du tour. À pied : la moitié pour un javelot, un arc, ouvrir une porte, "
    "porter un coffre ou détecter, le quart pour une fronde, la totalité pour charger un objet, et 2 cm pour une "
    "protection lourde. Un cavalier ne tire pas à l’arc. Sur un char, javelots et arcs ne coûtent rien.",
)
CELLS = BOOK.reading(
    "allowance.cells",
    "The printed table has lost its borders. A manuballista or a scorpio costs the whole move on foot; mounted, they "
    "and the sling cannot be used. For riders and chariots, javelins and chests cost nothing, doors and spotting half, "
    "loading all, and heavy protection 1 cm.",
    "Le tableau imprimé a perdu ses bordures. À pied, la manubaliste et le scorpion coûtent tout le mouvement ; à "
    "cheval ou en char, ils sont interdits, comme la fronde. Pour cavaliers et chars, javelots et coffres ne coûtent "
    "rien, portes et détection la moitié, le chargement la totalité, et la protection lourde 1 cm.",
)
SUM = BOOK.reading(
    "allowance.sum",
    "Take off the centimetres, then the sum of the shares, and never round. More than the whole is refused. The order "
    "of acting and moving does not matter: one who has moved too far cannot then act.",
    "Ôtez les centimètres, puis la somme des parts, sans jamais arrondir. Plus que la totalité est refusé. L’ordre "
    "des actions et du mouvement est indifférent : qui a trop marché ne peut plus agir.",
)

MAY_MOVE = BOOK.phrase("may_move", "{name} may move {distance} cm.", "{name} peut parcourir {distance} cm.")
HEAVY_PROTECTION_COST = {Troop.INFANTRY: 2, Troop.CAVALRY: 1, Troop.CHARIOT: 1}  # centimetres
# The movement table: the share of the move that an activity costs each troop. A weapon has its own column.
SHARES: dict[str, dict[Troop, float]] = {
    "open_door": {Troop.INFANTRY: 0.5, Troop.CAVALRY: 0.5, Troop.CHARIOT: 0.5},
    "carry_chest": {Troop.INFANTRY: 0.5, Troop.CAVALRY: 0, Troop.CHARIOT: 0},
    "load_object": {Troop.INFANTRY: 1, Troop.CAVALRY: 1, Troop.CHARIOT: 1},
    "spot": {Troop.INFANTRY: 0.5, Troop.CAVALRY: 0.5, Troop.CHARIOT: 0.5},
}

if TYPE_CHECKING:  # mypy cannot read members from a data file.

    class Activity(StrEnum):
        """What costs a share of the move. A shot is named by its weapon."""

        OPEN_DOOR = "open_door"
        CARRY_CHEST = "carry_chest"
        LOAD_OBJECT = "load_object"
        SPOT = "spot"
else:
    _RELEASED_FIRST = ("heavy_javelin", "light_javelin", "bow")  # `openapi.yaml` has the bow before the sling.
    Activity = enum_of_ids("Activity", [*_RELEASED_FIRST, *MISSILE_WEAPON_IDS, *SHARES], __name__)
    Activity.api_name = "Action"


def share_of(activity: str, troop: Troop) -> float | Rule:
    """What an activity costs, or the rule that forbids it."""
    if activity in SHARES:
        return SHARES[activity][troop]
    cost = weapon_by_id(activity).move_cost[troop]
    return BOOK.rules[cost] if isinstance(cost, str) else cost


def shot_activity(weapon: str | OwnWeapon) -> Activity:
    """A shot, as the movement table names it. A game's own weapon has the column of the one that it follows."""
    return Activity(str(weapon.follows) if isinstance(weapon, OwnWeapon) else weapon)


def check_troop_may(fighter: Fighter, activity: Activity, unit: str | None) -> float:
    """Refuses what the table forbids his troop, and otherwise returns the share that it costs."""
    cost = share_of(activity, fighter.troop)
    if isinstance(cost, Rule):
        raise Refused(cost, "That weapon cannot be used mounted.", "Sa monture lui interdit cette arme.", unit)
    return cost


def allowance(fighter: Fighter, actions: Iterable[Activity], unit: str | None = None) -> float:
    share = 0.0
    for action in actions:
        share += check_troop_may(fighter, action, unit)
    if share > 1:
        raise Refused(
            SUM, "Those actions cost more than a whole move.", "Ces actions coûtent plus que tout le mouvement.", unit
        )
    burden = HEAVY_PROTECTION_COST[fighter.troop] if fighter.protection >= HEAVY_PROTECTION else 0
    return max(0.0, fighter.move - burden) * (1 - share)


def longest_move(fighter: Fighter, actions: Iterable[Activity], options: Options) -> float:
    """The movement table's, or less for the crew of an engine."""
    most = allowance(fighter, actions)
    return min(most, options.engine_move) if serves_an_engine(fighter) else most


class AllowanceOutcome(Struct, frozen=True):
    allowance: float


class AllowanceRequest(Request, frozen=True, kw_only=True):
    fighter: Fighter
    actions: Annotated[
        tuple[Activity, ...], Length(20), "Everything else that he does this turn. A shot is named by its weapon."
    ] = ()

    def resolution(self) -> Resolution[AllowanceOutcome]:
        outcome = AllowanceOutcome(longest_move(self.fighter, self.actions, self.options))
        summary = MAY_MOVE(name=self.fighter.called(THE_FIGHTER()), distance=outcome.allowance)
        return Resolution(lambda _: outcome, lambda _: summary)
