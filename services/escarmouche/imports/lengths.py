"""Units of length, as people name them."""

from escarmouche.imports.text import key_of

METRES = {
    name: metres
    for metres, names in {
        0.001: "mm",
        0.01: "cm centimetre centimeter",
        0.0254: "in inch inches pouce",
        0.3048: "ft feet foot pied pi pie fuss",
        0.9144: "yd yard",
        1.0: "m mt metre meter metro metri",
        1_000.0: "km kilometre kilometer",
        1_609.344: "mi mile",
    }.items()
    for name in names.split()
}
SIGNS = {"'": "ft", "’": "ft", '"': "in", "”": "in", "″": "in"}


def metres_in(unit: str) -> float | None:
    key = SIGNS.get(unit.strip()) or key_of(unit)
    return METRES.get(key) or METRES.get(key.removesuffix("s"))
