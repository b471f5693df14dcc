"""Text for players, in English and French."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias

Language: TypeAlias = Literal["en", "fr"]
Argument: TypeAlias = "str | float | Text"
LANGUAGES: tuple[Language, ...] = ("en", "fr")


class Words:
    """Finished text in both languages, such as a refusal's. Unlike a `Text`, it is never stored."""

    __slots__ = ("en", "fr")

    def __init__(self, en: str, fr: str) -> None:
        self.en = en
        self.fr = fr

    def worded(self, language: Language) -> str:
        return self.fr if language == "fr" else self.en


# Filled as rule modules are imported. Logs store these keys and their arguments' names, so neither is ever renamed.
PHRASES: dict[str, Words] = {}
# Translators, by an argument's name. Such an argument is a game's own word, such as a skill, and is stored in English.
GLOSSARIES: dict[str, Callable[[str, Language], str]] = {}


class Text:
    """A phrase's key and its arguments: what a log stores. It becomes a sentence when somebody reads it."""

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, arguments: Mapping[str, Argument]) -> None:
        self.key = key
        self.arguments = arguments

    def worded(self, language: Language) -> str:
        template = PHRASES[self.key].worded(language)
        if not self.arguments:
            return template
        words = {name: _word_argument(name, value, language) for name, value in self.arguments.items()}
        sentence = template.format_map(words)
        # "the attacker" takes a capital at the start of a sentence; a caller's own name is left as typed.
        if template[0] == "{" and isinstance(self.arguments[template[1 : template.index("}")]], Text):
            return sentence[0].upper() + sentence[1:]
        return sentence

    def stored(self) -> list[Any]:
        """As plain JSON."""
        arguments = {name: it.stored() if isinstance(it, Text) else it for name, it in self.arguments.items()}
        return [self.key, arguments]

    @classmethod
    def from_stored(cls, stored: list[Any]) -> "Text":
        key, arguments = stored
        return cls(key, {name: cls.from_stored(it) if type(it) is list else it for name, it in arguments.items()})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.key, self.arguments) == (other.key, other.arguments)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Text({self.key!r}, {self.arguments!r})"


def _word_argument(name: str, argument: Argument, language: Language) -> str:
    if isinstance(argument, str):
        return GLOSSARIES[name](argument, language) if name in GLOSSARIES else argument
    if isinstance(argument, Text):
        return argument.worded(language)
    return figure(argument, language)


def figure(number: float, language: Language = "en") -> str:
    """A number as people write it: 3, 2.5 or 2,5."""
    written = f"{number:.3f}".rstrip("0").rstrip(".")
    return written.replace(".", ",") if language == "fr" else written


class Phrase:
    """A sentence or label with `{holes}`. Calling it fills them."""

    def __init__(self, key: str, en: str, fr: str) -> None:
        if key in PHRASES:
            raise ValueError(f"the phrase {key} is declared twice")
        PHRASES[key] = Words(en, fr)
        self.key = key
        self._without_holes = Text(key, {})

    def __call__(self, **arguments: Argument) -> Text:
        return Text(self.key, arguments) if arguments else self._without_holes


VERBATIM = Phrase("verbatim", "{text}", "{text}")
JOINED = Phrase("joined", "{first} {second}", "{first} {second}")
