"""A paper's text from its JATS XML, by section, with a line for each paragraph and each row of a table."""

import re
from collections.abc import Iterator
from html.entities import html5
from typing import Any

from generator.sources.markup import text_in, xml_root
from generator.sources.records import Refusal
from generator.sources.text import PaperText

_PARAGRAPHS = ("p", "title", "article-title", "def-item", "disp-formula", "preformat", "funding-statement")
_SECTION_NUMBER = re.compile(r"^\d+(?:\.\d+)*\.? ")
_LONGEST_NAME = 100
# Raised numbers that point to references and footnotes would read as part of the figure before them.
_POINTERS = "//sup[xref] | //xref[sup] | //xref[@ref-type='table-fn' or @ref-type='fn'] | //object-id"


def is_whole_xml(content: bytes) -> bool:
    return xml_root(content, "article") is not None


def read_jats(content: bytes) -> PaperText:
    """Takes what `is_whole_xml`. Raises Refusal for an article with no body."""
    from lxml import etree

    article = xml_root(content, "article")
    for pointer in article.xpath(_POINTERS):
        pointer.tag = "pointer"
    for entity in article.iter(etree.Entity):
        # No declared entity is expanded, but "&minus;" means what it does in HTML.
        entity.tail = html5.get(f"{entity.name};", entity.text) + (entity.tail or "")
    etree.strip_elements(article, "pointer", etree.Entity, "sub-article", "response", with_tail=False)
    # Tables and figures can stand inside a paragraph, or all together at the end.
    last = [
        (_text(one.find("label")) or ("Figure" if one.tag == "fig" else "Table"), list(_lines(one)))
        for one in article.iter("table-wrap", "fig")
    ]
    etree.strip_elements(article, "table-wrap", "fig", with_tail=False)
    if not article.xpath("body//p"):
        raise Refusal("has no body.")
    last += [("References", [" ".join(" ".join(ref.itertext()).split()) for ref in article.iter("ref")])]
    etree.strip_elements(article, "ref-list", with_tail=False)
    sections: dict[str, list[str]] = {}
    for name, lines in [*_sections(article), *last]:
        sections.setdefault(name[:_LONGEST_NAME].rstrip("."), []).extend(filter(None, lines))
    kept = {name: with_decimal_points("\n".join(lines)) for name, lines in sections.items() if lines}
    return PaperText(tuple(kept.values()), tuple(kept))


def with_decimal_points(text: str) -> str:
    """Some journals print 0.88 as 0·88. Before a power of ten, the dot multiplies."""
    return re.sub(r"(?<=\d)·(?=\d)(?!10[⁰¹²³⁴-⁹⁻^])", ".", text)


def _sections(article: Any) -> Iterator[tuple[str, list[str]]]:
    names = (f"{one.findtext('given-names', '')} {one.findtext('surname', '')}" for one in article.xpath("front//name"))
    yield "Abstract", [_text(article.find("front//title-group/article-title")), ", ".join(names)]
    yield "Abstract", [_text(affiliation) for affiliation in article.xpath("front//aff")]
    yield "Abstract", [line for abstract in article.xpath("front//abstract") for line in _lines(abstract)]
    for part in article.xpath("body/* | back/* | floats-group/*"):
        untitled = "Main text" if part.getparent().tag == "body" else "Notes"
        yield _SECTION_NUMBER.sub("", _text(part.find("title"))) or untitled, list(_lines(part))
    for part in article.xpath("front//author-notes | front//funding-group | front/notes | front//custom-meta-group"):
        yield "Notes", list(_lines(part))


def _lines(element: Any) -> Iterator[str]:
    if element.tag == "tr":
        # Empty cells keep each figure under its column.
        spans = [(cell, min(int(re.sub(r"\D", "", cell.get("colspan", "")) or 1), 20)) for cell in element.xpath("*")]
        yield " | ".join(_text(cell) + " |" * (span - 1) for cell, span in spans)
    elif element.tag in _PARAGRAPHS or (element.tag == "label" and element.getparent().tag in ("table-wrap", "fig")):
        yield from ["Funding"] * (element.tag == "funding-statement")
        yield _text(element)
    elif element.tag == "custom-meta":
        yield from map(_text, element) if "availability" in _text(element).lower() else ()
    else:
        for child in element.xpath("*"):
            yield from _lines(child)


def _text(element: Any) -> str:
    return "" if element is None else text_in(element).removesuffix(":") if element.tag == "title" else text_in(element)
