"""A small Traveller fight, for tests of what every game shares."""

GUN = {"id": "gun", "skill": "gun_combat.slug", "damage": "2D", "range": 20}
SHOT = {"unit": "ava", "target": "rook"}
CHECK = {"unit": "ava", "skill": "recon"}


def fighter(name, x, y, initiative, /, **fields):
    sheet = {"skills": {"gun_combat.slug": 1}, "weapons": [GUN], "characteristics": {"endurance": 50}}
    return {"id": name, "position": [x, y], "initiative": initiative, **sheet, **fields}


def duel_body(rook=None, **more):
    return {
        "table": {"width": 30, "height": 20, "doors": [{"id": "hatch", "from": [20, 0], "to": [20, 2]}]},
        "sides": [
            {"id": "red", "units": [fighter("ava", 5, 5, 9), fighter("bo", 5, 8, 2)]},
            {"id": "blue", "units": [fighter("rook", 15, 5, 5, **(rook or {}))]},
        ],
        **more,
    }


def orders(reactions="auto", side="red"):
    """A command that is legal at any time, and as often as one likes."""
    return {"side": side, "reactions": reactions}
