"""What a file of actors may hold. It is counted before it is read, so that a refusal is quick."""

import itertools
from collections.abc import Iterator

from escarmouche.imports.actors.items import details_of
from escarmouche.imports.document import Node
from escarmouche.imports.words import t
from escarmouche.rules.core.errors import TooLarge

# A real pack has some 36,000 entries in 4 MB, so it meets the limit on a body first.
MOST_ENTRIES = 45_000
ENTRIES_AN_ITEM = 8  # a weapon is about that much more work than a skill


def check_size(actors: list[Node]) -> None:
    for entries in itertools.accumulate(_counts(actors)):
        if entries > MOST_ENTRIES:
            raise TooLarge(
                t(
                    f"A file of actors holds at most {MOST_ENTRIES} skills, effects and other entries, and an item "
                    f"counts as {ENTRIES_AN_ITEM}. Send fewer actors at a time.",
                    f"Un fichier d’acteurs a au plus {MOST_ENTRIES} compétences, effets et autres entrées, et "
                    f"un objet compte pour {ENTRIES_AN_ITEM}. Envoyez moins d’acteurs à la fois.",
                )
            )


def _counts(actors: list[Node]) -> Iterator[int]:
    for actor in actors:
        yield ENTRIES_AN_ITEM * _length(actor["items"])
        yield from map(_length, _lists_of(actor))


def _lists_of(actor: Node) -> Iterator[Node]:
    """Each comes before those inside it, so that a long one is refused and not walked."""
    system = details_of(actor)
    yield from (actor["effects"], system["skills"], system["modifiers"], system["secondaryArmor"]["protectionTypes"])
    for _, skill in system["skills"].members():
        yield skill["specialities"]
    if not actor["items"].is_list:
        return
    for item in actor["items"].each():
        details = details_of(item)
        yield from (item["effects"], details["consumables"], details["secondaryArmor"]["protectionTypes"])


def _length(node: Node) -> int:
    return len(node.value) if node.is_list or node.is_object else 0
