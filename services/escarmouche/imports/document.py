"""JSON that another program wrote: members may be missing or null, and numbers may be strings."""

import json
import re
from typing import Any

from escarmouche.imports.text import key_of, quoted, text_of, tidied
from escarmouche.imports.words import t
from escarmouche.rules.core.caching import cached_property
from escarmouche.rules.core.errors import TooLarge
from escarmouche.web.problems import UnreadableFile

NUMBER = re.compile(r"[-+]?([0-9]+([.,][0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")  # or a decimal comma: there is no telling
BLANKS = re.compile(r"\s*")
LARGEST = 1e9
LONGEST_TEXT = 1_000
MOST_VALUES = 400_000  # bounds the work; twice what a scene with every wall that a game takes needs
MOST_DOCUMENTS = 10_000
DECODER = json.JSONDecoder(parse_int=float, strict=False)  # Python refuses to read a very long int


def number_in(value: object) -> float | None:
    if isinstance(value, str):
        written = value.strip().replace("−", "-")
        is_number = NUMBER.fullmatch(written) and not THOUSANDS.fullmatch(written)
        value = float(written.replace(",", ".")) if is_number else None
    return value if isinstance(value, float) and abs(value) <= LARGEST else None


class Node:
    """A value and its path in the file. A missing member is a blank node, whose members are blank in turn."""

    def __init__(self, value: Any, path: str = "") -> None:
        self.value = value
        self.path = path

    def __getitem__(self, name: str) -> "Node":
        return self._inner(name, self._members.get(name.lower()))

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def __bool__(self) -> bool:
        return not (self.value is None or (isinstance(self.value, str) and not self.value.strip()))

    @cached_property
    def _members(self) -> dict[str, Any]:
        members = self.value if isinstance(self.value, dict) else {}
        return {name.strip().lower(): value for name, value in members.items()}

    def _inner(self, name: object, value: Any) -> "Node":
        return Node(value, f"{self.path}.{name}" if self.path else str(name))

    @property
    def is_object(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    def members(self) -> list[tuple[str, "Node"]]:
        named = [(tidied(name[:LONGEST_TEXT]), value) for name, value in self.value.items()] if self.is_object else []
        return [(name, self._inner(name, value)) for name, value in named]

    def each(self) -> list["Node"]:
        if not self:
            return []
        if not self.is_list:
            raise self.fault(t("a list", "une liste"))
        return [self._inner(index, item) for index, item in enumerate(self.value) if item is not None]

    def number(self, default: float | None = None) -> float:
        found = number_in(self.value) if self else default
        if found is None:
            raise self.fault(
                t("a number within a billion of 0", "un nombre à moins d’un milliard de 0")
                if isinstance(self.value, float)
                else t("a number", "un nombre")
            )
        return found

    def positive(self, default: float | None = None) -> float:
        if (found := self.number(default)) < 1 / LARGEST:
            raise self.fault(t("a number above 0", "un nombre supérieur à 0"))
        return found

    def flag(self, default: bool) -> bool:
        if not self:
            return default
        word = str(self.value).lower() if isinstance(self.value, bool) else self.text().lower()
        if word not in ("true", "false", "yes", "no", "1", "0"):
            raise self.fault(t("true or false", "vrai ou faux"))
        return word in ("true", "yes", "1")

    def text(self) -> str:
        """Empty for anything but a string or a number."""
        if isinstance(self.value, float):
            return f"{self.value:.15g}"
        return tidied(self.value[:LONGEST_TEXT]) if isinstance(self.value, str) else ""

    def keyword(self) -> str:
        return key_of(self.text())

    @property
    def shown(self) -> str:
        if not self:
            return t("missing", "absent")
        if self.is_object or self.is_list:
            return t("an object", "un objet") if self.is_object else t("a list", "une liste")
        return quoted(self.text()) if isinstance(self.value, str) else self.text() or json.dumps(self.value)

    def fault(self, wanted: str) -> UnreadableFile:
        return UnreadableFile(
            t(
                f"`{self.path}` should be {wanted}, and is {self.shown}.",
                f"`{self.path}` devrait être {wanted}, et est {self.shown}.",
            )
        )


def documents(data: bytes) -> list[Node]:
    """One object, a list of them, or one a line as in Foundry's older packs."""
    text, values = text_of(data).rstrip(), list[Any]()
    if max(text.count(","), text.count("[") + text.count("{")) > MOST_VALUES:
        raise TooLarge(t(f"A file holds at most {MOST_VALUES} values.", f"Un fichier a au plus {MOST_VALUES} valeurs."))
    end = len(text) - len(text.lstrip())
    try:
        while end < len(text) and len(values) <= MOST_DOCUMENTS:
            value, end = DECODER.raw_decode(text, end)
            values += value if isinstance(value, list) else [value]
            end += len(blanks[0]) if (blanks := BLANKS.match(text, end)) else 0
    except RecursionError as error:
        raise UnreadableFile(t("The file is nested too deeply.", "Le fichier a trop de niveaux imbriqués.")) from error
    except json.JSONDecodeError as error:
        where = t(f"line {error.lineno}, column {error.colno}", f"la ligne {error.lineno}, colonne {error.colno}")
        raise UnreadableFile(
            t(
                f"The file is not JSON at {where}: {_cause(error)}.",
                f"Le fichier n’est pas du JSON à {where} : {_cause(error)}.",
            )
        ) from error
    if not values or not all(isinstance(value, dict) for value in values):
        raise UnreadableFile(
            t(
                "The file is JSON, but not an object or a list of objects.",
                "Le fichier est du JSON, mais ni un objet ni une liste d’objets.",
            )
        )
    if len(values) > MOST_DOCUMENTS:
        raise TooLarge(
            t(f"A file holds at most {MOST_DOCUMENTS} documents.", f"Un fichier a au plus {MOST_DOCUMENTS} documents.")
        )
    return [Node(value, str(index) if len(values) > 1 else "") for index, value in enumerate(values)]


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not rest or error.msg.startswith("Unterminated"):
        return t("it is cut short", "il est tronqué")
    if rest.startswith(("//", "/*", "#")):
        return t("JSON has no comments", "le JSON n’a pas de commentaires")
    if (before.endswith(",") and rest[0] in "]}") or "trailing comma" in error.msg:
        return t("a comma follows the last item", "une virgule suit le dernier élément")
    return t(f"{quoted(tidied(rest[:20]))} is not expected there", f"{quoted(tidied(rest[:20]))} n’a rien à faire là")


def document(data: bytes, what: str) -> Node:
    found = documents(data)
    if len(found) > 1:
        raise UnreadableFile(
            t(
                f"The file holds {len(found)} documents. Send one {what} at a time.",
                f"Le fichier contient {len(found)} documents. Envoyez une seule {what} à la fois.",
            )
        )
    return found[0]
