"""From a file's bytes to its text, however it was saved."""

import codecs
import re
import unicodedata
from contextlib import suppress

from escarmouche.web.problems import UnreadableFile

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
NOT_TEXT = {
    rb"PK\x03\x04": "a workbook or a zip archive. Save the sheet as CSV, or send the file that is inside",
    rb"\xd0\xcf\x11\xe0": "an Excel workbook. Save the sheet as CSV",
    rb"\x1f\x8b": "compressed with gzip. Unpack it first",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "a picture, which holds no walls and no units",
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "rich text. Save it as plain text",
    rb"--\S+\r\n(?i:content-disposition):": "wrapped in a form. Send its own bytes as the body",
}
# What Excel writes on Windows, on a Mac and as "MS-DOS CSV". Nothing in the file says which.
CODE_PAGES = ("cp1252", "mac_roman", "cp850")
ACCENTED = "àâäçèéêëîïñôöùûüœ"
LIKELY_TEXT = re.compile(f"[a-zA-Z][{ACCENTED}]|[{ACCENTED}][a-z]|(?<![a-z])É[a-zA-Z]|(?<=[a-z])’[a-zA-Z]")
INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ud800-\udfff]")
SAMPLE_BYTES = 64 * 1024
LONGEST_QUOTE = 60


def text_of(data: bytes) -> str:
    for signature, what in NOT_TEXT.items():
        if re.match(signature, data, re.DOTALL):
            raise UnreadableFile(f"The file is {what}.")
    encoding = _encoding_of(data)
    try:
        # Old DOS programs end a file with Ctrl-Z, and files that were joined have a mark in the middle.
        text = data.decode(encoding, "replace" if encoding in CODE_PAGES else "strict")
        text = text.replace("\ufeff", "").rstrip("\x1a\0")
    except UnicodeDecodeError as error:
        raise UnreadableFile(f"The file begins as {encoding.upper()}, but is broken at byte {error.start}.") from error
    if (at := text.find("\0")) >= 0:
        raise UnreadableFile(f"The file is not text: line {len(text[: at + 1].splitlines())} holds a NUL character.")
    if not text.strip():
        raise UnreadableFile("The file is empty. Send its own bytes as the body.")
    return re.sub(r"\r+\n?", "\n", text)


def _encoding_of(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:SAMPLE_BYTES].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    with suppress(UnicodeDecodeError):
        data.decode()
        return "utf-8"
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    return max(CODE_PAGES, key=lambda page: len(LIKELY_TEXT.findall(sample.decode(page, "replace"))))


def tidied(text: str) -> str:
    """One line of text that can be stored: JSON's escapes can spell control characters and half a surrogate pair."""
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split()))


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return re.findall("[a-z0-9]+", re.sub("[\u0300-\u036f]", "", plain))


def key_of(text: str) -> str:
    """The same for `Modif. Sauv.` and `MODIF_SAUV`."""
    return "".join(words_of(text))


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}…"'
