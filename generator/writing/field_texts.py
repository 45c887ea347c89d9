"""What the fields of a scan say, in the forms that the citation check compares."""

from collections.abc import Iterator

from generator.base.text import one_line
from generator.scans.fields import is_within, resolve, texts_in
from generator.scans.paper import Scan, score_of
from generator.scans.questions import group_label, method_label, question_label


def field_texts(scan: Scan, path: str) -> Iterator[str]:
    """A field's own text, and the fixed wording that stands for it. Raises LookupError when there is no such field."""
    yield from texts_in(resolve(scan, path))
    checks = [check for check in scan.checks if is_within(check.path, path) or is_within(path, check.path)]
    for check in checks:
        yield from (question_label(check.question), group_label(check.group))
    if len(checks) > 1:
        yield "{} of {}".format(*score_of(checks))
    if path.startswith("methodology_tags"):
        yield from map(method_label, scan.paper.methods)


def paper_texts(scan: Scan) -> Iterator[str]:
    """What counts as cited along with any field of the scan."""
    paper = scan.paper
    yield from texts_in(scan.data.get("paper"))
    # Older stories give titles and names with their TeX as it was typed.
    yield from (text for text in texts_in(scan.data.get("paper"), one_line) if "\\" in text)
    yield from (paper.title, paper.venue, str(paper.year or ""), "arXiv" if paper.on_arxiv else "")
    yield from (author.name for author in paper.authors)


def field_paths(scan: Scan) -> list[str]:
    """The fields that hold prose."""
    kinds = (scan.claims, scan.red_flags, scan.checks, scan.references, scan.terms, scan.signals)
    texts = ("paper.title", "key_findings", "abstract", "study", "summary", "background", "why_it_matters")
    return [*texts, *(part.path for parts in kinds for part in parts)]
