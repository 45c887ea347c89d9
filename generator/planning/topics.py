"""Name what some papers are all about. Their words propose a topic, and their meaning decides."""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean

from generator.language.terms import words_of
from generator.meaning.measure import Measure, Subject, subject_of
from generator.planning.listed import Listed
from generator.planning.sections import Sections
from generator.scans.paper import Paper, Scan
from generator.stories.story import Story
from generator.topics.lexicon import NO_TOPIC, Mention, Topic, entries, mentions
from generator.topics.names import gist_of, topic_named

# How much further in meaning a topic may be than the nearest of the whole list, if a title names it and if none does.
NAMED_GAP = 0.14
UNNAMED_GAP = 0.06
# What a topic gains over another for being in the titles, and for being narrow.
NAMED = 0.08
NARROW = 0.08
# A paper is in a field that fits it this share as well as the best does.
IN_FIELD = 0.85
# One scan's own topic, if it is not listed, is true of another paper that is this close to it in meaning.
SHARED = 0.55
LONGEST_OWN = 8


class Filer:
    """Gives the pieces of one edition their topics and sections."""

    def __init__(
        self,
        measure: Measure,
        sections: Mapping[str, str] | None,
        stories: Sequence[Story] = (),
        waiting: Sequence[Paper] = (),
    ) -> None:
        """`sections` is the setting, and `stories` are the newspaper's so far, oldest first."""
        self._measure, self._listed = measure, Listed(measure)
        self._sections = Sections(self._listed, sections, (story.section for story in stories))
        self._sections.expect(map(subject_of, waiting))
        self._known = {gist_of(name): entry.topic for entry in entries() for name in entry.names}
        for name in dict.fromkeys(story.topic for story in stories):
            self._named(name)

    def file(self, scans: Sequence[Scan], thread: Sequence[Topic] = ()) -> tuple[Topic, str]:
        """`thread` has the topics of the stories that it follows. NO_TOPIC when none is sure."""
        found = [mentions(f"{scan.paper.title}. {scan.paper.topic}", _prose(scan)) for scan in scans]
        papers = [subject_of(scan.paper) for scan in scans]
        gaps, own, listed = self._listed.gaps(papers), self._own(scans, papers), NO_TOPIC
        proposed = self._proposed(found, gaps)
        for topic in list(proposed) if not own.name else ():
            # A word can be borrowed, as "black hole" is. The rest of the paper shows which field it is in.
            rest = [_without(paper, each[topic].words) for paper, each in zip(papers, found, strict=True)]
            if self._has_company(topic, found) or self._is_in_field(topic, rest):
                listed = topic
                break
            papers = rest
            proposed.remove(topic)
        followed = (self._named(topic.name) for topic in thread)
        true = (topic for topic in followed if topic.name and (topic in proposed or not topic.section))
        topic = next((topic for topic in true if not _is_wider(topic, own)), own if own.name else listed)
        about = [other for other in found[0] if _recurs(found, other) and gaps[other] <= NAMED_GAP]
        return topic, self._sections.choose(papers, topic, about)

    def _named(self, name: str) -> Topic:
        """The first of the near-identical names stands for them all."""
        topic = topic_named(name)
        if topic.name and not topic.section and (gist := gist_of(name)):
            known = self._known.setdefault(gist, topic)
            return known if known.breadth < 2 else topic
        return topic

    def _own(self, scans: Sequence[Scan], papers: Sequence[Subject]) -> Topic:
        """The scans' own topic that is true of them all, and the truest if several are."""
        own = [self._named(_own_name(scan)) for scan in scans]
        named = list(dict.fromkeys(topic for topic in own if topic.name))
        if len(set(own)) == 1 or not named:
            return own[0]
        close = self._measure.meaning([Subject(topic.name) for topic in named], papers)
        true = {
            topic: (own.count(topic), float(row.min()))
            for topic, row in zip(named, close, strict=True)
            if all(
                its == topic or (score >= SHARED and not topic.section) or _says(scan, topic)
                for its, score, scan in zip(own, row, scans, strict=True)
            )
        }
        return max(true, key=true.__getitem__, default=NO_TOPIC)

    def _proposed(self, found: Sequence[dict[Topic, Mention]], gaps: dict[Topic, float]) -> list[Topic]:
        """The listed topics that every paper is about, the best first."""
        merits = {}
        for topic in found[0]:
            if topic.breadth == 2 or not _recurs(found, topic):
                continue
            each = [mentioned[topic] for mentioned in found]
            named = fmean(mention.in_title for mention in each)
            unnamed = self._measure.has_meaning and any(map(_dwells, each)) and gaps[topic] <= UNNAMED_GAP
            if unnamed or (named and gaps[topic] <= NAMED_GAP):
                merit = NAMED * named + NARROW * (topic.breadth == 0) - gaps[topic]
                merits[topic] = (-round(merit, 3), -sum(mention.times for mention in each), topic.name)
        return sorted(merits, key=merits.__getitem__)

    def _has_company(self, topic: Topic, found: Sequence[dict[Topic, Mention]]) -> bool:
        """Whether most of the other topics that the papers mention are in its field."""
        fields = [self._listed.entries[other].section.fields[0] for each in found for other in each if other != topic]
        return 2 * fields.count(self._listed.entries[topic].section.fields[0]) > len(fields) > 1

    def _is_in_field(self, topic: Topic, papers: Sequence[Subject]) -> bool:
        entry, fits = self._listed.entries[topic], self._listed.fits(papers)
        best = max(fit for section, fit in fits.items() if entry.section.fields[0] in section.fields)
        if max(fits.values()) < 2 * self._listed.least_fit:
            # Computing's names are other fields' everyday words: "pruning", "transformers".
            return entry.section.fields[0] != "computing"
        return entry.anywhere or best >= IN_FIELD * max(fits.values())


def _prose(scan: Scan) -> str:
    """A sentence that stands in two fields is one mention."""
    told = scan.paper.findings or scan.paper.abstract
    more = [scan.summary, *(claim.text for claim in scan.claims), scan.paper.abstract]
    return ". ".join([told, *(text for text in more if text not in told)])


def _own_name(scan: Scan) -> str:
    """As it stands in mid-sentence, where the prose shows that. Empty when it is more than a phrase."""
    words, prose = scan.paper.topic.strip(" .").split(), _prose(scan)
    plain = (w.lower() if w[1:].islower() and re.search(rf"\b{re.escape(w.lower()[:5])}", prose) else w for w in words)
    return " ".join(plain) if len(words) <= LONGEST_OWN else ""


def _says(scan: Scan, topic: Topic) -> bool:
    text = f"{scan.paper.title}. {scan.paper.topic}. {_prose(scan)}"
    if topic.section:
        return _dwells(mentions(scan.paper.title, text).get(topic))
    return all(words_of(text).count(word) > 1 for word in words_of(topic.name))


def _dwells(mention: Mention | None) -> bool:
    return mention is not None and mention.dwells


def _recurs(found: Sequence[dict[Topic, Mention]], topic: Topic) -> bool:
    return all(topic in each and (each[topic].in_title or each[topic].times > 1) for each in found)


def _is_wider(topic: Topic, own: Topic) -> bool:
    narrower = (
        topic.breadth > own.breadth or topic in mentions(own.name) or {*gist_of(topic.name)} < {*gist_of(own.name)}
    )
    return bool(own.name) and narrower


def _without(paper: Subject, words: frozenset[str]) -> Subject:
    def kept(match: re.Match[str]) -> str:
        return match[0] if words.isdisjoint(words_of(match[0])) else ""

    return Subject(re.sub(r"\w+", kept, paper.title), re.sub(r"\w+", kept, paper.text[:600]))
