"""A question about the real table, in terms that a virtual tabletop can answer by itself."""

from escarmouche.rules.core.measures.facts import FOR_ONE_COMMAND
from escarmouche.rules.core.tape import Asks, TableQuestion
from escarmouche.rules.traveller.state import Subject

ABOUT_A_DOOR = ("across", "across_from", "doorway", "way_out")


def subject_of(question: TableQuestion) -> Subject | None:
    """Read from the key of the fact that is asked for, such as `blast:3 rook@0 ava@2`."""
    if not question.facts:
        return None
    heading, *places = question.facts[0].split()
    if question.asks is Asks.UNITS:
        places.pop()  # The first of `among`.
    topic, _, detail = heading.partition(":")
    unit = _unit_in(places[0]) if places else None
    if topic in ABOUT_A_DOOR:
        return Subject(topic=topic, unit=unit, door=detail)
    return Subject(topic=topic, unit=unit, distance=float(detail) if detail else None)


def _unit_in(word: str) -> str | None:
    """A point is known by its name, which may hold an `@` too."""
    unit, has_moves, _ = word.partition("@")
    return unit if has_moves and not word.startswith(FOR_ONE_COMMAND) else None
