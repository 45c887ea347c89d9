"""The citation check: a sentence's figures, names and quotations must be in the fields that it cites.

It compares words, so it cannot catch a reversed meaning. docs/checks.md has its reach and its limits.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from itertools import chain

from generator.base.text import one_line
from generator.identity.folding import fold
from generator.language.figures import Figure, figures_in
from generator.language.names import Name, NameFinder
from generator.language.source_text import SourceText
from generator.language.stems import stems
from generator.scans.fields import Citation, is_within, resolve, resolves, texts_in
from generator.scans.paper import RATINGS, Scan
from generator.stories.article import Sentence
from generator.writing.field_texts import field_paths, field_texts, paper_texts

_QUOTATION = re.compile(r'“([^“”]+)”|(?<!\w)"([^\s"][^"]*)"|(?<![\w+)])[‘\']([^\W\d].*?)[’\'](?!\w)')
_OMISSION = re.compile(r"…|\.\.\.|\[[^\]]*\]")
# What a writer counts for itself: "four weak claims", "two years later".
_COUNTABLE = re.compile(
    r"\b(?:papers?|stud(?:y|ies)|audits?|scans?|preprints?|teams?|claims?|flags?|reservations?|concerns?|doubts?"
    r"|checks?|references?|works|sources?|(?:co-?)?authors?|colleagues|others|years?)\b"
)
_WITHOUT_NOUN = re.compile(r"[,.;:]|$| (?:of|out|are|is|were|have|has|as|and|rated|more|strong|moderate|weak)\b")
_RATING = "|".join(RATINGS)
_RATED = re.compile(
    rf"\b({_RATING}) (?:support|rating)\b|\b({_RATING})ly supported|\bsupport is ({_RATING})\b"
    rf"|\bon ({_RATING}) evidence\b"
    rf"|\brat(?:es|ed)\b[^,;:]*? ({_RATING})(?=[,.;:]|$| (?:by|and|but|because|since|as)\b)",
    re.I,
)
_NEGATION = re.compile(r"\b(?:no|not|none|nothing|neither|never|lacks?|without|than|short of|whether|would)\b", re.I)
_AFTER_ANOTHER_NAME = re.compile(r"(?:[A-Z][\w.-]*(?:,|,? and)|&) (?:[A-Z][\w.-]* )*$")
_EVERYDAY_NAMES = frozenset({"ai", "llm", "llms"})


class CitationCheck:
    def __init__(self, sources: Mapping[str, Scan], *, read_again: bool = False) -> None:
        """Plain English says "Portuguese" for Lisbon and "one in three" for a third. In a story that is `read_again`,
        numbers in words, and names other than people's and versions, are left to the second reading.
        """
        self._sources, self._read_again = sources, read_again
        self._papers = {key: list(paper_texts(scan)) for key, scan in sources.items()}
        self._surnames = {fold(author.surname) for scan in sources.values() for author in scan.paper.authors}
        self._prose = {key: SourceText(_prose_of(scan)) for key, scan in sources.items()}
        self._finder = NameFinder(self._surnames, [text for prose in self._prose.values() for text in prose.texts])

    def faults(self, sentence: Sentence) -> list[str]:
        """What is wrong with a cited sentence, each as a clause with no full stop."""
        citations, text = sentence.citations, one_line(sentence.text)
        if broken := [fault for citation in citations if (fault := self._broken(citation))]:
            return broken
        cited = self.evidence(citations)
        faults = [
            *self._figure_faults(text, cited),
            *self._name_faults(text, citations, cited),
            *_quotation_faults(text, cited),
            *self._rating_faults(text, citations, cited),
        ]
        return list(dict.fromkeys(faults or self._wording_faults(text, citations, cited)))

    def evidence(self, citations: Sequence[Citation]) -> SourceText:
        """All that these citations stand for: their fields, and the `paper` of each scan."""
        papers = [paper for key, paper in self._papers.items() if any(key == citation.key for citation in citations)]
        return SourceText([*self._field_texts(citations), *chain(*papers)])

    def _field_texts(self, citations: Sequence[Citation]) -> list[str]:
        sound = [citation for citation in citations if not self._broken(citation)]
        return [text for key, path in sound for text in field_texts(self._sources[key], path)]

    def _broken(self, citation: Citation) -> str:
        key, path = citation
        if key not in self._sources:
            return f"{citation} names no scan of this story, which has {', '.join(self._sources)}"
        if resolves(self._sources[key], path):
            return ""
        close = get_close_matches(path[:100], field_paths(self._sources[key]), n=1, cutoff=0.85)
        hint = f' (it has "{close[0]}")' if close and not path[-1].isdigit() else ""
        return f"{citation} names no field of that scan{hint}"

    def _figure_faults(self, text: str, cited: SourceText) -> Iterator[str]:
        for figure in figures_in(text):
            if figure.in_name or (figure.in_words and self._read_again):
                continue
            # The field may hold this figure elsewhere, but in these very words it gives another.
            in_place = [other for other in cited.figures if other.setting == figure.setting]
            if in_place and len(figure.setting.split()) > 4 and not any(map(figure.is_backed_by, in_place)):
                yield f'the figure "{figure.text}" stands where the cited field has "{in_place[0].text}"'
            elif self._miscounts_papers(figure, text, cited):
                yield f'the story does not have "{figure.text}" papers'
            elif not any(map(figure.is_backed_by, cited.figures)) and not self._is_count(figure, text):
                other = next((f for f in cited.figures if f.value == figure.value and f.unit != "label"), None)
                instead = f' (it has "{other.text}")' if other and other.unit else ""
                yield f'the figure "{figure.text}" is in no cited field{instead}'

    def _miscounts_papers(self, figure: Figure, text: str, cited: SourceText) -> bool:
        if isinstance(figure.value, str) or figure.value <= len(self._sources):
            return False
        all_of_them = re.search(r"\b(?:[Aa]ll|[Tt]hese|of the) $", text[: figure.start])
        noun = re.match(r" (?:papers|studies|audits)\b", text[figure.end :])
        return bool(all_of_them and noun and figure.value < 10 and not cited.has_phrase(figure.text + noun[0]))

    def _is_count(self, figure: Figure, text: str) -> bool:
        """Whether the writer could have counted it: papers, or the claims and references in them."""
        if figure.unit or isinstance(figure.value, str):
            return False
        after = text[figure.end :]
        if figure.in_words and figure.value <= max(2, len(self._sources)):
            return True
        if not figure.in_words:
            return bool(re.match(r" (?:of the \d )?(?:papers|studies|audits)\b", after)) and figure.value <= len(
                self._sources
            )
        if _WITHOUT_NOUN.match(after):
            return bool(_COUNTABLE.search(text))
        return bool(_COUNTABLE.search(" ".join(after.split()[:3])))

    def _name_faults(self, text: str, citations: Sequence[Citation], cited: SourceText) -> Iterator[str]:
        keys = {citation.key for citation in citations}
        has_figures = any(not (figure.in_words or figure.in_name) for figure in figures_in(text))
        for name in self._finder.names_in(text):
            if not cited.has_name(name.text):
                is_exact = name.leads or fold(name.text) in self._surnames or any(map(str.isdigit, name.text))
                if (is_exact or not self._read_again) and not self._is_vocabulary(name.text, keys, has_figures):
                    yield f'the name "{name.text}" is in no cited field'
            elif self._is_wrong_lead(name, text, keys):
                beyond_paper = [citation for citation in citations if citation.path.split(".")[0] != "paper"]
                if not SourceText(self._field_texts(beyond_paper)).has_name(name.text):
                    yield f'"{name.text}" is not the first author of a cited paper'

    def _is_wrong_lead(self, name: Name, text: str, keys: set[str]) -> bool:
        """A co-author's surname must not vouch for "Li’s paper" when that is another paper."""
        word = fold(name.text)
        if word not in self._surnames:
            return False
        authors = {key: scan.paper.authors for key, scan in self._sources.items() if scan.paper.authors}
        led = {key for key, (first, *_) in authors.items() if f" {word} " in f" {fold(first.name)} "}
        if led & keys or not (name.leads or (name.acts and led)):
            return False
        return not _AFTER_ANOTHER_NAME.search(text[: text.index(name.text)])

    def _is_vocabulary(self, name: str, keys: set[str], has_figures: bool) -> bool:
        """Terms that say what the papers are about need no citation of their own, unless a figure hangs on them."""
        if fold(name) in _EVERYDAY_NAMES or len(name) == 1:
            return True
        if has_figures or fold(name) in self._surnames or any(map(str.isdigit, name)):
            return False
        about = {key for key, prose in self._prose.items() if prose.has_name(name)}
        return bool(about & keys) and (len(about) > 1 or name.removesuffix("s").isupper())

    def _rating_faults(self, text: str, citations: Sequence[Citation], cited: SourceText) -> Iterator[str]:
        given = {
            claim.rating
            for key, path in citations
            for claim in self._sources[key].claims
            if claim.rating in RATINGS and is_within(path, claim.path)
        }
        for match in _RATED.finditer(text) if given else ():
            rating = match[match.lastindex or 0].lower()
            if rating not in given and not _NEGATION.search(text[: match.end()]) and not cited.has_phrase(match[0]):
                yield f'no cited claim is rated "{rating}"'

    def _wording_faults(self, text: str, citations: Sequence[Citation], cited: SourceText) -> Iterator[str]:
        """A sentence with no figure or name can still be seen to come from a field that it does not cite."""
        own = stems(text)
        backed = len(own & cited.stems)
        # A checklist answer is a yes or a no, so a sentence about one is in words of its own.
        if len(own) < 3 or backed >= 0.7 * len(own) or any("checklist." in path for _, path in citations):
            return
        shared, source = max((len(own & field.stems), citation) for citation, field in self._fields.items())
        # A few words from elsewhere in a cited scan are just its topic.
        fewest = 7 if any(citation.key == source.key for citation in citations) else 3
        resembles = shared >= max(fewest, 0.8 * len(own)) and shared - backed >= max(2, 0.4 * len(own))
        if resembles and _is_copied(text, self._fields[source], cited):
            yield f"its wording is that of {source}, which it does not cite"

    @cached_property
    def _fields(self) -> dict[Citation, SourceText]:
        return {
            Citation(key, path): SourceText(texts_in(resolve(scan, path)))
            for key, scan in self._sources.items()
            for path in field_paths(scan)
            if resolves(scan, path)
        }


def quotations_in(text: str) -> list[str]:
    return [match[match.lastindex or 0] for match in _QUOTATION.finditer(text)]


def _quotation_faults(text: str, cited: SourceText) -> Iterator[str]:
    for quoted in quotations_in(text):
        if not all(cited.has_phrase(part) for part in _OMISSION.split(quoted) if fold(part)):
            yield f'the quotation "{quoted}" is in no cited field'


def _is_copied(text: str, field: SourceText, cited: SourceText) -> bool:
    """Five words in a row, most of them telling, are no coincidence."""
    words = fold(text).split()
    runs = (" ".join(words[start : start + 5]) for start in range(len(words) - 4))
    return any(len(stems(run)) >= 3 and field.has_phrase(run) and not cited.has_phrase(run) for run in runs)


def _prose_of(scan: Scan) -> Iterator[str]:
    yield from (scan.paper.findings, scan.paper.abstract, scan.summary, scan.background, scan.why_it_matters)
    yield from (f"{claim.text} {claim.evidence}" for claim in scan.claims)
    yield from (flag.detail for flag in scan.red_flags)
