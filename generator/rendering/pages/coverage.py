"""Earlier coverage: the past stories on each story's theme."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from generator.identity.folding import fold
from generator.language.terms import singular
from generator.rendering.pages.threads import Threads
from generator.rendering.shared.site import Site
from generator.stories.story import Story

SHOWN = 4

_SAME_TOPIC, _NAMED_TOPIC, _CITATION = 3, 2, 2

_Words = tuple[str, ...]


def earlier_coverage(site: Site) -> dict[Path, list[Story]]:
    """By story folder, newest first, from earlier editions. The stories that it follows up are told elsewhere.

    Two stories share a theme when they have one topic, when one's topic is a phrase in the other's topic or titles,
    or when they are in one section and one's paper cites the other's. A vague topic counts as none.
    """
    threads, oldest_first = site.derived(Threads), site.standing[::-1]
    subjects = {story.folder: site.topics.subject_of(story) for story in oldest_first}
    topics = {folder: _words(fold(subject.title)) if subject else () for folder, subject in subjects.items()}
    phrases: dict[_Words, set[_Words]] = defaultdict(set)
    for topic in topics.values():
        # One word, such as "agents", is in too many titles to mark a theme.
        if len(topic) > 1:
            phrases[topic[:2]].add(topic)
    place_of = {story.folder: place for place, story in enumerate(oldest_first)}
    linked = _linked_by_citation(site)

    about: dict[_Words, list[int]] = defaultdict(list)
    naming: dict[_Words, list[int]] = defaultdict(list)
    coverage = {}
    for day, stories in groupby(oldest_first, key=lambda story: story.date):
        edition = [(story, set(_named(story, topics[story.folder], phrases))) for story in stories]
        for story, named in edition:
            topic = topics[story.folder]
            ties = Counter({place_of[other.folder]: _CITATION for other in linked[story.folder] if other.date < day})
            if topic:
                ties.update(dict.fromkeys(about[topic][-SHOWN:], _SAME_TOPIC))
            for places in (naming[topic], *(about[phrase] for phrase in named - {topic})):
                ties.update(dict.fromkeys(places[-SHOWN:], _NAMED_TOPIC))
            for other in threads.followed_by(story):
                ties.pop(place_of.get(other.folder, -1), None)
            closest = sorted(ties, key=lambda place: (ties[place], place))[-SHOWN:]
            coverage[story.folder] = [oldest_first[place] for place in sorted(closest, reverse=True)]
        for story, named in edition:
            about[topics[story.folder]].append(place_of[story.folder])
            for phrase in named:
                naming[phrase].append(place_of[story.folder])
    return coverage


def _words(folded: str) -> _Words:
    return tuple(map(singular, folded.split()))


def _named(story: Story, topic: _Words, phrases: dict[_Words, set[_Words]]) -> Iterator[_Words]:
    for words in (topic, *(_words(paper.folded_title) for paper in story.sources.values())):
        for start in range(len(words) - 1):
            for phrase in phrases.get(words[start : start + 2], ()):
                if words[start : start + len(phrase)] == phrase:
                    yield phrase


def _linked_by_citation(site: Site) -> dict[Path, list[Story]]:
    covered = {slug: story for slug, _, story in site.listings if story and not story.withdrawn}
    linked: dict[Path, list[Story]] = defaultdict(list)
    sections = site.addresses.sections
    for slug, story in covered.items():
        for other in filter(None, map(covered.get, site.cites[slug].values())):
            if sections[story.section] == sections[other.section]:
                linked[story.folder].append(other)
                linked[other.folder].append(story)
    return linked
