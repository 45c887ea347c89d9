"""Earlier coverage: the past stories on each story's theme."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from generator.identity.folding import fold
from generator.language.terms import singular
from generator.rendering.pages.threads import Threads
from generator.rendering.shared.site import OnDemand, Site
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
    place_of = {story.folder: place for place, story in enumerate(oldest_first)}
    subjects = [site.topics.subject_of(story) for story in oldest_first]
    titles = {subject.title: _words(fold(subject.title)) for subject in set(subjects) if subject}
    topics = [titles[subject.title] if subject else () for subject in subjects]
    named_in = _finder(frozenset(titles.values()))
    about, naming, named = defaultdict[_Words, list[int]](list), defaultdict[_Words, list[int]](list), []
    for place, (story, topic) in enumerate(zip(oldest_first, topics, strict=True)):
        about[topic].append(place)
        named.append(named_in(topic).union(*[named_in(_words(it.folded_title)) for it in story.sources.values()]))
        for phrase in named[place]:
            naming[phrase].append(place)

    days = [story.date for story in oldest_first]
    section_of = [site.addresses.sections[story.section] for story in oldest_first]
    told_in = {slug: place_of[story.folder] for slug, _, story in site.listings if story and not story.withdrawn}

    def earlier_than(folder: Path) -> list[Story]:
        place = place_of[folder]
        story, topic = oldest_first[place], topics[place]
        edition = bisect_left(days, story.date)

        def latest(places: list[int]) -> list[int]:
            return places[max(0, (end := bisect_left(places, edition)) - SHOWN) : end]

        linked = (told_in.get(slug, edition) for slug in _linked(site, story))
        ties = Counter({it: _CITATION for it in linked if it < edition and section_of[it] == section_of[place]})
        if topic:
            ties.update(dict.fromkeys(latest(about[topic]), _SAME_TOPIC))
        for places in (naming[topic], *(about[phrase] for phrase in named[place] - {topic})):
            ties.update(dict.fromkeys(latest(places), _NAMED_TOPIC))
        for other in threads.followed_by(story):
            ties.pop(place_of.get(other.folder, -1), None)
        closest = sorted(ties, key=lambda place: (ties[place], place))[-SHOWN:]
        return [oldest_first[place] for place in sorted(closest, reverse=True)]

    return OnDemand(earlier_than)


@lru_cache(maxsize=50_000)
def _words(folded: str) -> _Words:
    return tuple(map(singular, folded.split()))


@lru_cache(maxsize=3)  # the preview also tries templates on two small sites
def _finder(topics: frozenset[_Words]) -> Callable[[_Words], frozenset[_Words]]:
    """Finds the topics that stand among some words. One word, such as "agents", is in too many titles to count."""
    opening = defaultdict(list)
    for topic in topics:
        if len(topic) > 1:
            opening[topic[:2]].append(topic)

    @cache
    def find(words: _Words) -> frozenset[_Words]:
        tried = ((at, topic) for at in range(len(words) - 1) for topic in opening.get(words[at : at + 2], ()))
        return frozenset(topic for at, topic in tried if words[at : at + len(topic)] == topic)

    return find


def _linked(site: Site, story: Story) -> list[str]:
    """The slugs of the papers that cite its own, or are cited by them."""
    slugs = []
    for own in filter(None, (site.listing_of_copy.get(copy.path) for copy in story.sources.values())):
        slugs += site.cites[own.slug] + site.cited_by.get(own.slug, [])
    return slugs
