"""What the greedy bot does in version 2."""

import random

from escarmouche.play import bots
from escarmouche.rules.core.battle import Waiting
from escarmouche.rules.traveller.actions.grapple import Grapple
from escarmouche.rules.traveller.actions.minor import Minor
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.ruleset import TRAVELLER
from tests.traveller.battles import PISTOL, RIFLE, UNCONSCIOUS, Skirmish

GRENADE = {"id": "grenade", "skill": "athletics.dexterity", "damage": "3D", "range": 20, "ammo": 1, "stowed": True}
GRENADIER = {"weapons": [RIFLE, GRENADE | {"traits": {"blast": 3}}], "skills": {"gun_combat.slug": 0, "athletics": 0}}


def greedy(fight):
    return bots.choose(TRAVELLER, fight.battle, fight.waiting[0][0], "greedy", "seed", fight.version).body


def turn_of_a(picture, **more):
    """The fight after the first character's turn, and the commands that he gave."""
    fight, commands = Skirmish(picture, rules_version=2, **more), []
    while fight.acting == "A" and not any(each.operation == "actions/end-turn" for each in commands):
        commands.append(greedy(fight))
        fight.play(commands[-1], seed="greedy")
    return fight, commands


def operations(picture, **more):
    return [command.operation for command in turn_of_a(picture, **more)[1]]


def test_it_draws_a_grenade_for_a_crowd_but_not_near_a_friend():
    assert operations("A..........bc", A=GRENADIER)[:2] == ["actions/minor", "shooting/blast"]
    assert "shooting/blast" not in operations("A.......B..bc", A=GRENADIER)


def test_a_medic_goes_to_a_fallen_friend_sooner_than_shoot():
    medic = {"skills": {"medic": 3, "gun_combat.slug": 0}}
    assert operations("B.....A.......c", A=medic, B=UNCONSCIOUS)[:2] == ["movement/move", "actions/first-aid"]


def test_it_leaves_the_stunned_alone_while_others_fight():
    _, commands = turn_of_a("A....b......c", b={"stunned_rounds": 3})
    assert {command.target for command in commands if hasattr(command, "target")} == {"c"}


def test_a_rifleman_steps_out_of_melee_to_fire():
    assert operations(".......Ab", A={"weapons": [RIFLE | {"damage": "3D"}], "protection": 20})[:2] == [
        "movement/move",
        "shooting/attack",
    ]


def test_a_gunman_who_can_do_no_harm_does_not_walk_into_melee():
    fight, _ = turn_of_a("A........b", A={"weapons": [RIFLE | {"damage": "2D"}]}, b={"protection": 50})
    assert fight["A"].moved
    assert not measures_of(fight.battle).contacts(fight["A"])


def test_in_a_grapple_it_takes_the_outcome_that_hurts_most():
    fight = Skirmish("Ab", rules_version=2, A={"weapons": [PISTOL | {"damage": "3D"}]})
    fight.play(Grapple(unit="A", target="b"), 2, 1, 1, 1)
    assert greedy(fight).outcome == "weapon"


def test_a_policy_called_by_itself_plays_the_games_own_version():
    fight = Skirmish("A....b......c", rules_version=1, b={"stunned_rounds": 3})
    choice = bots.choose_greedily(TRAVELLER, fight.battle, fight["A"].side, random.Random(1))
    assert choice.body.target == "b"


def test_the_choices_of_one_kind_are_those_of_the_games_own_version():
    fight = Skirmish("A....b", rules_version=1)
    choices = TRAVELLER.choices_of(Minor, fight.battle, Waiting(fight["A"].side, "A"))
    assert [choice.body.action for choice in choices] == ["go_prone"]
