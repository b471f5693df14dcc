"""Where healed points go, after first aid, rest, medical care or surgery."""

from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.units.character import Character
from escarmouche.rules.traveller.units.wounds import Health

PHYSICAL = ("strength", "dexterity", "endurance")

THE_PATIENT = BOOK.phrase("the_patient", "the patient", "le patient")


def heal(patient: Character, points: int) -> tuple[Health, int]:
    """The patient's health after some healing, and how many of the points he could use. Stun is not healed."""
    health = Health.of(patient)
    if health.hits is not None:
        used = min(points, patient.damage.hits - patient.damage.stun)
        return health._replace(hits=health.hits + used), used
    values = {name: patient.current(name) for name in PHYSICAL}
    at_zero = [name for name in PHYSICAL if not values[name]]
    # One point to each at 0 comes first, since that is what wakes him.
    shares = [(name, 1) for name in at_zero]
    shares += [(name, points) for name in (*at_zero, *PHYSICAL)]
    left = points
    for name, most in shares:
        stun = patient.damage.stun if name == "endurance" else 0
        lost = getattr(patient.characteristics, name) - values[name] - stun
        gain = min(left, most, lost)
        values[name] += gain
        left -= gain
    return health._replace(**values), points - left
