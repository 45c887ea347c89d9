"""The index that `assets/finder.js` searches and filters.

It is a series of scripts, because a page opened from disk may load a script but may not fetch JSON. Each is small
enough to read between two keystrokes, and the newest records come first.
"""

import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from generator.base.text import count_of
from generator.rendering.output import Stage
from generator.rendering.shared.checks import code_released
from generator.rendering.shared.site import Site
from generator.rendering.shared.wording import dotted, short_date
from generator.topics.lexicon import entries

_PER_FILE = 500
_UNPUBLISHED = {"draft": "Draft", "next": "Next edition"}


class IndexFiles(NamedTuple):
    stories: list[str]
    """With the topics."""
    papers: list[str]


def put_search_index(site: Site, stage: Stage) -> IndexFiles:
    return IndexFiles(
        _put("stories", chain(_topics(site), _stories(site)), stage), _put("papers", _papers(site), stage)
    )


def _put(kind: str, records: Iterator[dict[str, Any]], stage: Stage) -> list[str]:
    names: list[str] = []
    while batch := list(islice(records, _PER_FILE)):
        # ASCII reads the same whichever charset a host declares.
        data = json.dumps(batch, separators=(",", ":"))
        names.append(stage.put(f"search/{kind}-{len(names) + 1}.js", f"broadsheetIndex({data});\n".encode()))
    return names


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
        yield {
            "kind": "story",
            "path": card.path,
            "title": card.headline,
            "credit": dotted((_UNPUBLISHED.get(card.status), card.section.title, card.topic, short_date(card.date))),
            "text": card.standfirst,
        }


def _papers(site: Site) -> Iterator[dict[str, Any]]:
    for listing in site.listings:
        paper, card, story = listing.paper, site.papers[listing.slug], site.story_about(listing)
        yield {
            "kind": "paper",
            "path": card.path,
            "title": card.title,
            "credit": dotted((card.status.capitalize(), card.authors, card.appeared)),
            "text": paper.findings,
            "abstract": paper.abstract,
            "names": ", ".join(filter(None, [*(author.name for author in paper.authors), paper.arxiv_id, paper.doi])),
            "year": paper.recency[0] or None,
            "audited": paper.audited,
            "methods": paper.methods,
            "code": code_released(paper),
            "score": card.score,
            "story": story and story.path,
        }
