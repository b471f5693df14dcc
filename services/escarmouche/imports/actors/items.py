"""What every Foundry actor has, whatever its system."""

from typing import NamedTuple

from escarmouche.imports.document import Node


class Item(NamedTuple):
    id: str
    kind: str
    name: str
    details: Node


def details_of(document: Node) -> Node:
    """The system's own part, which was called `data` before version 10."""
    return document["system"] or document["data"]


def items_of(actor: Node) -> list[Item]:
    return [
        Item(item["_id"].text(), item["type"].keyword(), item["name"].text(), details_of(item))
        for item in actor["items"].each()
    ]


def has_active_effects(actor: Node) -> bool:
    effects = [effect for holder in (actor, *actor["items"].each()) for effect in holder["effects"].each()]
    return any(
        (effect["changes"] or effect["system"]["changes"]).value and not effect["disabled"].flag(False)
        for effect in effects
    )
