"""Warnings and errors in the caller's language. They are never stored, so each is worded where it is made."""

from contextlib import AbstractContextManager
from contextvars import ContextVar

from escarmouche.rules.core.context import Setting
from escarmouche.rules.core.text import Language

_language: ContextVar[Language] = ContextVar("language", default="en")


def speaking(language: Language) -> AbstractContextManager[None]:
    """Within it, `t` gives that language. Outside it, English."""
    return Setting(_language, language)


def t(en: str, fr: str) -> str:
    return fr if _language.get() == "fr" else en
