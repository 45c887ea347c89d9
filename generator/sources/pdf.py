"""A PDF's text, and what it says of itself."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median_low
from typing import Any, NamedTuple

from generator.base.text import one_line, printable
from generator.sources.markup import SCRIPTS
from generator.sources.records import Refusal
from generator.sources.text import BROKEN_WORD, PaperText

MAX_BYTES = 50_000_000
MAX_PAGES = 300
TOO_LARGE = f"is larger than the limit of {MAX_BYTES // 1_000_000} MB."

_MAX_CHARACTERS = 2_000_000
_LEAST_LETTERS = 200
_LEAST_LETTERS_A_PAGE = 100
_LEAST_NUMBERED_LINES = 100
_TITLE_WITHIN = 3_000
_LINE_END = re.compile(f"(?<=[\n{BROKEN_WORD}])")
_MARGIN_NUMBER = re.compile(rf"^(\d{{3,4}})(?: |$)|(?:(?<=-)| )(\d{{3,4}})(?={BROKEN_WORD}?$)")
# TeX's older fonts print an accent as a character of its own.
_MARKS = dict(
    zip("`´ˆ˜¯˘˙¨˚˝ˇ¸˛", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)
_ACCENT = re.compile(f"[{''.join(_MARKS)}]")
_BESIDE = re.compile(rf"([cCsStT])(¸)|(?!´s\b|(?<!\w)`|`[^aeiouı])({_ACCENT.pattern})([^\W\d_])")
_ACCENT_WITHIN = 120
_DIGITS = re.compile(r"[0-9][0-9−–+-]{0,12}[0-9]")


class Pdf(NamedTuple):
    text: PaperText
    metadata: dict[str, str]
    largest_print: str
    """On the first page. It is usually the title."""
    fingerprint: str
    """Of its text before any accent is mended, since the folders of stored scans end with it."""


def open_pdf(path: Path) -> Pdf:
    try:
        if not path.is_file():
            raise Refusal("is not an ordinary file.")
        if path.stat().st_size > MAX_BYTES:
            raise Refusal(TOO_LARGE)
        return read_pdf(path.read_bytes())
    except OSError as error:
        raise Refusal(f"cannot be read: {error.strerror}.") from None


def is_whole_pdf(content: bytes) -> bool:
    """PDFium mends what it can, and would give the first pages as if they were all."""
    return b"%PDF-" in content[:1024] and b"%%EOF" in content.rstrip(b"\0")[-4096:]


def read_pdf(content: bytes) -> Pdf:
    """Raises Refusal for a file that does not give a paper's whole text."""
    import pypdfium2

    if b"%PDF-" not in content[:1024]:
        kind = "a web page" if content.lstrip()[:1] == b"<" else "something else" if content else "empty"
        raise Refusal(f"is not a PDF but {kind}. Download it again.")
    if not is_whole_pdf(content):
        raise Refusal("is cut short. Download it again.")
    try:
        with closing(pypdfium2.PdfDocument(content)) as document:
            if not 0 < len(document) <= MAX_PAGES:
                raise Refusal(f"has {len(document):,} pages and the limit is {MAX_PAGES}.")
            printed, pages = (_without_margin_numbers(list(texts)) for texts in zip(*_pages(document), strict=True))
            if sum(map(str.isalpha, "".join(pages))) < max(_LEAST_LETTERS, _LEAST_LETTERS_A_PAGE * len(pages)):
                raise Refusal("has little or no text layer. If its pages are pictures, run it through OCR first.")
            metadata = {key: one_line(_entry(document, key)) for key in ("Title", "Author", "Subject")}
            title = _largest_print(document[0].get_textpage())
            return Pdf(PaperText(tuple(pages)), metadata, title, PaperText(tuple(printed)).fingerprint)
    except pypdfium2.PdfiumError as error:
        if re.search("password|security", str(error), re.I):
            raise Refusal("is encrypted. Save a copy with no password.") from None
        raise Refusal("is damaged. Download it again.") from None


def _entry(document: Any, key: str) -> str:
    try:
        return str(document.get_metadata_value(key))
    except UnicodeDecodeError:
        return ""


def _pages(document: Any) -> Iterator[tuple[str, str]]:
    """Each as PDFium gives it, and with its accents on their letters and its powers raised."""
    characters = 0
    for page in document:
        with closing(page):
            layer = page.get_textpage()
            text = layer.get_text_range()
            if (characters := characters + len(text)) > _MAX_CHARACTERS:
                raise Refusal(f"has more text than the limit of {_MAX_CHARACTERS:,} characters.")
            yield _tidied(text), _tidied("".join(_as_printed(layer, text)))


def _tidied(text: str) -> str:
    return BROKEN_WORD.join(map(printable, "\n".join(text.splitlines()).split(BROKEN_WORD)))


def _as_printed(page: Any, text: str) -> list[str]:
    """What stands for each character. PDFium gives 10⁶ as 106, and only the boxes of its digits show otherwise."""
    shown, known = _accented(page, text), page.count_chars()

    def is_raised(at: int, base: int) -> bool:
        (left, bottom, _, top), (start, low, _, high) = (page.get_charbox(it, loose=True) for it in (at, base))
        height = high - low
        return bool(left > start and low + 0.2 * height < bottom < high and top - bottom < 0.9 * height)

    for run in _DIGITS.finditer(text, 0, known):
        start, end = run.span()
        if is_raised(end - 1, start) and page.get_text_range(start, end - start) == run[0]:
            # A minus is often in a font of its own, whose box says little.
            power = next(at for at in range(start + 1, end) if text[at].isdigit() and is_raised(at, start))
            power -= not text[power - 1].isdigit()
            shown[power:end] = text[power:end].translate(SCRIPTS["^"])
    return shown


def _accented(page: Any, text: str) -> list[str]:
    """What stands for each character. An accent that strayed, as in "Farber ¨", goes to the letter under it."""
    shown, known = list(text), page.count_chars()

    def put(accent: int, letter: int) -> None:
        if len(whole := unicodedata.normalize("NFC", text[letter].replace("ı", "i") + _MARKS[text[accent]])) == 1:
            shown[accent], shown[letter] = "", whole

    for pair in _BESIDE.finditer(text):
        put(*((pair.start(2), pair.start(1)) if pair[1] else (pair.start(3), pair.start(4))))
    for at in (stray.start() for stray in _ACCENT.finditer(text, 1, known) if text[stray.start() - 1].isspace()):
        left, bottom, right, _ = page.get_charbox(at)
        for letter in range(max(0, at - _ACCENT_WITHIN), at) if shown[at] else ():
            start, base, end, top = page.get_charbox(letter)
            if start < (left + right) / 2 < end and abs(bottom - top) < (top - base) / 2:
                put(at, letter)
                shown[at - 1] = "" if not shown[at] and text[at - 1] == " " else shown[at - 1]
    return shown


def _without_margin_numbers(pages: list[str]) -> list[str]:
    """A review copy numbers its lines, and the numbers would read as figures in mid-sentence."""
    lines = [(page, line) for page, text in enumerate(pages) for line in _LINE_END.split(text)]
    marks = [(at, mark) for at, (_, line) in enumerate(lines) for mark in _MARGIN_NUMBER.finditer(line)]
    counting = {
        place: mark
        for one, other in pairwise(marks)
        if int(one[1][1] or one[1][2]) + 1 == int(other[1][1] or other[1][2])
        for place, mark in (one, other)
    }
    if len(counting) < _LEAST_NUMBERED_LINES:
        return pages
    kept = [""] * len(pages)
    for at, (page, line) in enumerate(lines):
        if mark := counting.get(at):
            line = line[: mark.start()] + line[mark.end() :]
            line = line[:-2] + BROKEN_WORD if re.search(r"[a-z]-\n$", line) else line
        kept[page] += line
    return kept


def _largest_print(page: Any) -> str:
    """The first run of lines in the largest type."""
    text, lines = page.get_text_range()[:_TITLE_WITHIN], []
    shown = _as_printed(page, text)
    for line in re.finditer(f"[^\r\n{BROKEN_WORD}]+{BROKEN_WORD}?", text):
        letters = [line.start() + at for at, character in enumerate(line[0]) if character.isalpha()]
        # arXiv's stamp runs up the margin, in larger type than many titles.
        if len(letters) > 2 and not line[0].startswith("arXiv:") and letters[-1] < page.count_chars():
            boxes = [page.get_charbox(at, loose=True) for at in letters[:40]]
            size = round(median_low([top - bottom for _, bottom, _, top in boxes]))
            lines.append((size, "".join(shown[line.start() : line.end()])))
    runs = [(size, " ".join(line for _, line in run)) for size, run in groupby(lines, key=lambda line: line[0])]
    titles = [(size, words) for size, words in runs if len(words.split()) > 1 and len(words) <= 300]
    _, title = max(titles, key=lambda run: run[0], default=(0, ""))
    return one_line(title.replace(f"{BROKEN_WORD} ", "-")).rstrip("*∗†‡ ")
