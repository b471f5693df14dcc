"""Setting a status by hand. A character's status follows from his wounds, so it is those that change."""

from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.traveller.units.character import Character
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus

OVERKILL = 1_000_000


def with_status_set(character: Character, status: UnitStatus) -> Character:
    """With the least damage, or the least healing, that gives him that status."""
    health = Health.of(character)
    if health.condition is status:
        return character
    health = _revive(character)
    if status is UnitStatus.DEAD:
        health = health.wounded(OVERKILL, character.overflow)
    elif status is UnitStatus.UNCONSCIOUS:
        while health.condition.is_conscious:
            health = health.wounded(1, character.overflow)
    else:
        health = health._replace(stunned_rounds=int(status is UnitStatus.STUNNED))
    if health.condition is not status:
        raise Invalid("status", f"No amount of damage leaves this character {status}.")
    return health.given_to(character)


def _revive(character: Character) -> Health:
    """His health with the fewest points given back that make him conscious."""
    health, whole = Health.of(character), character.characteristics
    if health.hits is None:
        strength = health.strength or min(1, whole.strength)
        dexterity = health.dexterity or min(1, whole.dexterity)
        return health._replace(strength=strength, dexterity=dexterity)
    for hits in range(health.hits, health.hits + character.damage.hits + 1):
        health = Health.of(health._replace(hits=hits).given_to(character))
        if health.condition.is_conscious:
            break
    return health
