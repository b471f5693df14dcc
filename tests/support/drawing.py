"""Tables drawn as text."""

import textwrap

AREAS = {
    "#": {"ground": "impassable"},
    "~": {"ground": "difficult"},
    "=": {"ground": "building"},
    ":": {"cover": "light"},
    "%": {"cover": "heavy"},
}


def drawn(picture, cell=1):
    """A `table` and each letter's position. One character is a square of `cell` units, with its figure at the centre.

    `.` is open ground, `|` and `-` are walls through the middle of their squares, `+` is both, `!` is a shut door
    (`door-1`, `door-2`…) standing as `|` does, and the keys of `AREAS` fill their squares.
    """
    rows = textwrap.dedent(picture).strip("\n").splitlines()
    table = {"width": max(map(len, rows)) * cell, "height": len(rows) * cell, "walls": [], "doors": [], "areas": []}
    places = {}
    for row, line in enumerate(rows):
        for column, mark in enumerate(line):
            left, top, right, bottom = column * cell, row * cell, (column + 1) * cell, (row + 1) * cell
            x, y = (left + right) / 2, (top + bottom) / 2
            upright = {"from": [x, top], "to": [x, bottom]}
            if mark in "|+":
                table["walls"].append(upright)
            if mark in "-+":
                table["walls"].append({"from": [left, y], "to": [right, y]})
            if mark == "!":
                table["doors"].append({"id": f"door-{len(table['doors']) + 1}", **upright})
            if mark in AREAS:
                corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
                table["areas"].append({"polygon": corners, **AREAS[mark]})
            if mark.isalnum():
                places[mark] = [x, y]
    return table, places
