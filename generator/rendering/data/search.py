"""The index that `assets/finder.js` searches and filters.

It is a series of scripts, because a page opened from disk may load a script but may not fetch JSON. Each is small
enough to read between two keystrokes, and the newest records come first.
"""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from generator.base.fingerprints import Many
from generator.base.memory import remembered
from generator.base.text import count_of
from generator.rendering.output import Written
from generator.rendering.shared.cards import PaperCard
from generator.rendering.shared.checks import code_released
from generator.rendering.shared.renderer import Job, Outputs, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.wording import dotted, short_date
from generator.scans.paper import Details, Paper
from generator.topics.lexicon import entries

_PER_FILE = 500
_UNPUBLISHED = {"draft": "Draft", "next": "Next edition"}
# ASCII reads the same whichever charset a host declares.
_compact = json.JSONEncoder(separators=(",", ":")).encode


class IndexFiles(NamedTuple):
    stories: list[str]
    """With the topics."""
    papers: list[str]


class _Stories(NamedTuple):
    path: str
    records: list[dict[str, Any]]

    def __call__(self, renderer: Renderer) -> list[Written]:
        return [renderer.stage.put(self.path, _script(map(_compact, self.records)))]


class _Papers(NamedTuple):
    path: str
    papers: Many[tuple[Paper, PaperCard, str]]

    def __call__(self, renderer: Renderer) -> list[Written]:
        records = remembered("Indexing", _paper, self.papers.items, self.papers.keys)
        return [renderer.stage.put(self.path, _script(records))]


def _script(records: Iterable[str]) -> bytes:
    return f"broadsheetIndex([{','.join(records)}]);\n".encode()


def index_files(site: Site) -> IndexFiles:
    def names(kind: str, records: int) -> list[str]:
        return [f"search/{kind}-{number + 1}.js" for number in range(ceil(records / _PER_FILE))]

    return IndexFiles(
        names("stories", len(site.topics.cards) + len(site.standing)), names("papers", len(site.listings))
    )


def search_jobs(site: Site) -> Outputs:
    def stories(name: str, shown: slice) -> Job:
        return _Stories(name, site.derived(_topics_and_stories)[shown])

    def papers(name: str, shown: slice) -> Job:
        return _Papers(name, Many((it.paper, site.papers[it.slug], it.story_path) for it in site.listings[shown]))

    for job, names in zip((stories, papers), index_files(site), strict=True):
        for number, name in enumerate(names):
            yield name, partial(job, name, slice(number * _PER_FILE, (number + 1) * _PER_FILE))


def has_code(paper: Paper, card: PaperCard) -> bool | None:
    """By its audit or, with none, by the links that the rules found."""
    return code_released(paper) if paper.audited else "code" in card.shares


def _topics_and_stories(site: Site) -> list[dict[str, Any]]:
    return [*_topics(site), *_stories(site)]


def _topics(site: Site) -> Iterator[dict[str, Any]]:
    synonyms = {entry.names[0].lower(): entry.names[1:] for entry in entries()}
    for card in site.topics.cards:
        yield {
            "kind": "topic",
            "path": card.path,
            "title": card.title,
            "credit": dotted((count_of(card.stories, "story", "stories"), count_of(card.papers, "paper"))),
            "text": "",
            "names": ", ".join(synonyms.get(card.title.lower(), ())),
        }


def _stories(site: Site) -> Iterator[dict[str, Any]]:
    for card in site.cards_of(site.standing):
        stage = _UNPUBLISHED.get(card.status)
        yield {
            "kind": "story",
            "path": card.path,
            "title": card.headline,
            "credit": dotted((stage, *card.notices, card.section.title, card.topic, short_date(card.date))),
            "text": card.standfirst,
        }


def _paper(listed: tuple[Paper, PaperCard, str]) -> str:
    paper, card, story = listed
    record = {
        "kind": "paper",
        "path": card.path,
        "title": card.title,
        "credit": dotted((card.notice, card.authors, card.appeared)),
        "text": paper.findings,
        "abstract": paper.abstract,
        "names": ", ".join(filter(None, [*(author.name for author in paper.authors), *(id.value for id in paper.ids)])),
        "year": paper.known_year,
        "audited": paper.audited,
        "methods": paper.methods,
        "code": has_code(paper, card),
        "flags": [(flag.label, flag.detail) for flag in Details(paper).red_flags],
        "score": card.score,
        "story": story or None,
    }
    return _compact(record)
