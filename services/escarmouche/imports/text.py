"""From a file's bytes to its text, however it was saved."""

import re
import unicodedata
from functools import lru_cache

from escarmouche.imports.encodings import CODE_PAGES, ENCODINGS, Guess, guess_encoding, is_utf8, sample_of
from escarmouche.imports.notes import Notes
from escarmouche.imports.words import t
from escarmouche.rules.core.text import Words
from escarmouche.web.problems import UnreadableFile

OTHER_FORMATS = {
    rb"PK\x03\x04": Words(
        "a workbook or a zip archive. Save the sheet as CSV, or send the file that is inside",
        "un classeur ou une archive zip. Enregistrez la feuille en CSV, ou envoyez le fichier qu’elle contient",
    ),
    rb"\xd0\xcf\x11\xe0": Words(
        "an Excel workbook. Save it as .xlsx, .ods or CSV", "un classeur Excel. Enregistrez-le en .xlsx, .ods ou CSV"
    ),
    rb"\x1f\x8b": Words("compressed with gzip. Unpack it first", "compressé avec gzip. Décompressez-le d’abord"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": Words(
        "a picture, which holds no walls and no units", "une image, sans murs ni unités"
    ),
    rb"%PDF-": Words("a PDF", "un PDF"),
    rb"\{\\rtf": Words("rich text. Save it as plain text", "du texte enrichi. Enregistrez-le en texte brut"),
    rb"--\S+\r\n(?i:content-disposition):": Words(
        "wrapped in a form. Send its own bytes as the body",
        "emballé dans un formulaire. Envoyez ses propres octets comme corps de la requête",
    ),
}
INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ud800-\udfff]")
LOST_LETTER = "\ufffd"  # what a decoder puts in place of bytes that it cannot read
TWICE_ENCODED = re.compile("Ã[\xa0-\xbf‰]|â€[™“”œ]|√[©®†™ßâ]")  # UTF-8 that was read in a code page, and saved again
FOREIGN_WORD = re.compile(r"[a-zA-Z]{0,30}[^\x00-\x7f][^\x00-@]{0,30}")
# Normalising takes time by the square of a run of accents, and no script has a run of this length.
PILED_ACCENTS = re.compile(r"[^\w\x00-\x7f]{32}")
ACCENTS = re.compile("[\u0300-\u036f]+")
WORD = re.compile("[a-z0-9]+")
LONGEST_KEY = 200
LONGEST_QUOTE = 60


def as_utf8(data: bytes, encoding: str | None, notes: Notes) -> bytes:
    """A file as it was sent, in the encoding that its sender named, if any. Warns of any doubt about its letters."""
    text, guess = _decode(data, encoding)
    if guess.rival:
        read, other = (_first_foreign_word(data, each) for each in (guess.encoding, guess.rival))
        notes.warn(
            t(
                f"The file does not say its encoding, and was read as {guess.encoding}: {read}, where {guess.rival} "
                f"gives {other}. If the names are wrong, save it as UTF-8, or add "
                f"`?encoding={guess.rival}` or the right one.",
                f"Le fichier ne dit pas son encodage, et est lu en {guess.encoding} : {read}, là où "
                f"{guess.rival} donne {other}. Si les noms sont faux, enregistrez-le en UTF-8, ou ajoutez "
                f"`?encoding={guess.rival}` ou celui qui convient.",
            )
        )
    if LOST_LETTER in text:
        notes.warn(_explain_loss(text))
    elif garbled := TWICE_ENCODED.search(text):
        notes.warn(
            t(
                f"Line {_line_at(text, garbled.start())} has {quoted(garbled[0])}, which looks like a garbled accent: "
                "the file may have been opened in the wrong encoding, and saved again.",
                f"La ligne {_line_at(text, garbled.start())} contient {quoted(garbled[0])}, qui ressemble à un "
                "accent abîmé : le fichier a pu être ouvert dans le mauvais encodage, puis enregistré.",
            )
        )
    # The mark spares `text_of` a second guess.
    return text.encode("utf-8-sig")


def text_of(data: bytes) -> str:
    return _decode(data)[0]


def check_no_letter_lost(text: str) -> None:
    if LOST_LETTER in text:
        raise UnreadableFile(_explain_loss(text))


def _decode(data: bytes, encoding: str | None = None) -> tuple[str, Guess]:
    for signature, what in OTHER_FORMATS.items():
        if re.match(signature, data, re.DOTALL):
            raise UnreadableFile(t(f"The file is {what.en}.", f"Le fichier est {what.fr}."))
    if b"\0" in data and is_utf8(data):
        check_no_letter_lost(data.decode())  # UTF-16 that was taken for UTF-8 on its way
    guess = guess_encoding(data, encoding)
    is_guessed_page = guess.encoding in CODE_PAGES and not encoding
    try:
        text = data.decode(ENCODINGS.get(guess.encoding, guess.encoding), "replace" if is_guessed_page else "strict")
    except UnicodeDecodeError as error:
        raise UnreadableFile(
            t(
                f"The file was read as {guess.encoding.upper()}, but is broken at byte {error.start}.",
                f"Le fichier est lu en {guess.encoding.upper()}, mais est abîmé à l’octet {error.start}.",
            )
        ) from error
    # Old DOS programs end a file with Ctrl-Z, and files that were joined have a mark in the middle.
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    if (at := text.find("\0")) >= 0:
        raise UnreadableFile(
            t(
                f"The file is not text: line {_line_at(text, at)} holds a NUL character.",
                f"Le fichier n’est pas du texte : la ligne {_line_at(text, at)} contient un caractère NUL.",
            )
        )
    if not text.strip():
        raise UnreadableFile(
            t(
                "The file is empty. Send its own bytes as the body.",
                "Le fichier est vide. Envoyez ses propres octets comme corps de la requête.",
            )
        )
    return text, guess


def _explain_loss(text: str) -> str:
    return t(
        f"Line {_line_at(text, text.index(LOST_LETTER))} has {LOST_LETTER} in place of a letter. A gateway does that "
        "to a file that is sent as text and is not UTF-8. Send the file's own bytes with "
        "`Content-Type: application/octet-stream`, or save it as UTF-8. If the file itself has that sign, retype it.",
        f"La ligne {_line_at(text, text.index(LOST_LETTER))} a {LOST_LETTER} à la place d’une lettre. Une "
        "passerelle fait cela à un fichier envoyé comme texte qui n’est pas en UTF-8. Envoyez ses propres "
        "octets avec `Content-Type: application/octet-stream`, ou enregistrez-le en UTF-8. Si le fichier "
        "contient lui-même ce signe, retapez la lettre.",
    )


def _first_foreign_word(data: bytes, encoding: str) -> str:
    word = FOREIGN_WORD.search(sample_of(data).decode(ENCODINGS[encoding], "replace"))
    return quoted(word[0] if word else "")


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def tidied(text: str) -> str:
    """One line of text that can be stored: JSON's escapes can spell control characters and half a surrogate pair."""
    line = " ".join(INVISIBLE.sub("", text).split())
    return line if line.isascii() or PILED_ACCENTS.search(line) else unicodedata.normalize("NFC", line)


def words_of(text: str) -> list[str]:
    """The first words, without case, accents or punctuation."""
    plain = text[:LONGEST_KEY].casefold()
    if not plain.isascii():
        plain = unicodedata.normalize("NFKD", PILED_ACCENTS.sub(" ", plain).replace("œ", "oe"))
        plain = ACCENTS.sub("", plain[: 2 * LONGEST_KEY])
    return WORD.findall(plain)


def key_of(text: str) -> str:
    """The same for `Modif. Sauv.` and `MODIF_SAUV`."""
    return _key_of_start(text[:LONGEST_KEY])


@lru_cache(maxsize=1024)  # The same headings, traits and skills come up in row after row.
def _key_of_start(start: str) -> str:
    return "".join(words_of(start))


def quoted(text: str) -> str:
    shown = text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"
    return t(f'"{shown}"', f"« {shown} »")
