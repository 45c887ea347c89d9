"""The citation check: a sentence's figures, names and quotations must be in the fields that it cites.

It compares words, so it cannot catch a reversed meaning. docs/citation-check.md has its reach and its limits.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from generator.errors import did_you_mean
from generator.scans.fields import Citation, resolve, resolves, texts_in
from generator.scans.paper import Scan
from generator.text import fold, one_line
from generator.writing.article import Sentence
from generator.writing.evidence import COMMON_WORDS, Evidence, field_paths, field_texts, paper_texts, stems
from generator.writing.figures import Figure, figures_in

_QUOTATION = re.compile(r'“([^“”]+)”|(?<!\w)"([^\s"][^"]*)"|(?<!\w)[‘\']([^\W\d].*?)[’\'](?!\w)')
_OMISSION = re.compile(r"…|\.\.\.|\[[^\]]*\]")
_WORD = re.compile(r"[^\W_]+(?:(?:[-‑]|(?<=\d)\.(?=\d)|['’](?=[A-Z]))[^\W_]+)*")
_OPENING = re.compile(r"(?:^|[.!?:;—–][”\"’')]* |[“\"‘(]| ')\W*$")
_AS_LEAD = re.compile(r" and (?:colleagues|co-?authors)| et al\b|['’]s? (?:\d{4} )?(?:paper|study|team|group)\b")
_AS_PERSON = re.compile(r"['’]s\b| (?:argues|finds|found|reports|reported|says|shows|showed|writes|warns|concludes)\b")
# What a writer counts for itself: "two of the three", "four weak claims", "two years later".
_COUNTED = re.compile(
    r" (?:of|out of)\b|(?: [\w’'-]+){0,2} (?:papers?|stud(?:y|ies)|audits?|scans?|preprints?|teams?|claims?|flags?"
    r"|reservations?|concerns?|checks?|references?|works?|sources?|(?:co-?)?authors?|colleagues|others?|more|years?)\b"
)
_EVERYDAY_NAMES = frozenset({"ai", "llm", "llms"})


class CitationCheck:
    def __init__(self, sources: Mapping[str, Scan]) -> None:
        self._sources = sources
        self._papers = {key: Evidence(paper_texts(scan)) for key, scan in sources.items()}
        self._leads = {key: fold(s.paper.authors[0].name) for key, s in sources.items() if s.paper.authors}

    def faults(self, sentence: Sentence) -> list[str]:
        """What is wrong with a cited sentence, each as a clause with no full stop."""
        if broken := [fault for citation in sentence.citations if (fault := self._broken(citation))]:
            return broken
        text, keys = one_line(sentence.text), {citation.key for citation in sentence.citations}
        fields = Evidence(t for key, path in sentence.citations for t in field_texts(self._sources[key], path))
        cited = Evidence([*fields.texts, *(t for key in sorted(keys) for t in self._papers[key].texts)])
        faults = [
            *self._figure_faults(text, cited),
            *self._name_faults(text, keys, fields, cited),
            *_quotation_faults(text, cited),
        ]
        return list(dict.fromkeys(faults or self._wording_faults(text, cited)))

    def _broken(self, citation: Citation) -> str:
        if citation.key not in self._sources:
            return f"{citation} names no scan of this story, which has {', '.join(self._sources)}"
        if not resolves(self._sources[citation.key], citation.path):
            hint = did_you_mean(citation.path, field_paths(self._sources[citation.key])).rstrip("?").strip()
            close = f" ({hint[0].lower()}{hint[1:]}?)" if hint and not citation.path[-1:].isdigit() else ""
            return f"{citation} names no field of that scan{close}"
        return ""

    def _figure_faults(self, text: str, cited: Evidence) -> Iterator[str]:
        for figure in figures_in(text):
            if figure.in_name or any(map(figure.is_backed_by, cited.figures)) or self._is_count(figure, text):
                continue
            other = next((f for f in cited.figures if f.value == figure.value and f.unit and figure.unit), None)
            instead = f' (it has "{other.text}")' if other else ""
            yield f'the figure "{figure.text}" is in no cited field{instead}'

    def _is_count(self, figure: Figure, text: str) -> bool:
        if figure.unit or isinstance(figure.value, str):
            return False
        few, counted = figure.value <= len(self._sources), bool(_COUNTED.match(text, figure.end))
        if not figure.in_words:
            return few and bool(re.match(r" (?:of the \d )?(?:papers|studies|audits)\b", text[figure.end :]))
        # "Of its five claims, four are weak" leaves the noun behind.
        alone = bool(
            re.match(r"[,.;:]| (?:are|is|were|have|has|as|and|rated|strong|moderate|weak)\b", text[figure.end :])
        )
        return few or figure.value <= 1 or counted or alone

    def _name_faults(self, text: str, keys: set[str], fields: Evidence, cited: Evidence) -> Iterator[str]:
        words = list(_WORD.finditer(text))
        long_words = [word[0] for word in words if len(word[0]) > 3]
        title_case = len(long_words) > 3 and not any(word.islower() for word in long_words)
        has_figures = any(not (figure.in_words or figure.in_name) for figure in figures_in(text))
        for word in words:
            name, after = _name_in(word[0]), text[word.end() :]
            if not name:
                continue
            opens = title_case or bool(_OPENING.search(text[max(0, word.start() - 12) : word.start()]))
            as_lead = bool(_AS_LEAD.match(after)) and not (opens and fold(name) in COMMON_WORDS)
            if name.istitle() and name.isalpha() and opens and not (as_lead or self._is_author(name, after)):
                continue
            if not cited.has_name(name):
                if not self._is_vocabulary(name, keys, has_figures):
                    yield f'the name "{name}" is in no cited field'
            elif as_lead and self._leads_another(name, keys) and not fields.has_name(name):
                yield f'"{name}" is not the first author of a cited paper'

    def _is_author(self, word: str, after: str) -> bool:
        """Whether a word that opens a sentence is a name. Some surnames are words too: Long, He, Young."""
        folded = fold(word)
        if folded not in self._surnames:
            return False
        return folded not in COMMON_WORDS and (folded not in self._lower_case or bool(_AS_PERSON.match(after)))

    def _leads_another(self, name: str, keys: set[str]) -> bool:
        led = {key for key, lead in self._leads.items() if f" {fold(name)} " in f" {lead} "}
        return bool(led) and not led & keys

    def _is_vocabulary(self, name: str, keys: set[str], has_figures: bool) -> bool:
        """Terms that say what the papers are about need no citation of their own, unless a figure hangs on them."""
        if fold(name) in _EVERYDAY_NAMES or len(name) == 1:
            return True
        if has_figures or fold(name) in self._surnames or any(map(str.isdigit, name)):
            return False
        about = {key for key, subject in self._subjects.items() if subject.has_name(name)}
        return bool(about & keys) and (len(about) > 1 or name.removesuffix("s").isupper())

    def _wording_faults(self, text: str, cited: Evidence) -> Iterator[str]:
        """A sentence with no figure or name can still be seen to come from a field that it does not cite."""
        own = stems(text)
        backed = len(own & cited.stems)
        if len(own) < 3 or backed >= 0.7 * len(own):
            return
        shared, source = max(((len(own & e.stems), c) for c, e in self._fields.items()), default=(0, None))
        if shared >= max(3, 0.8 * len(own)) and shared - backed >= max(2, 0.4 * len(own)):
            yield f"its wording is that of {source}, which it does not cite"

    @cached_property
    def _fields(self) -> dict[Citation, Evidence]:
        return {
            Citation(key, path): Evidence(texts_in(resolve(scan, path)))
            for key, scan in self._sources.items()
            for path in field_paths(scan)
            if resolves(scan, path)
        }

    @cached_property
    def _subjects(self) -> dict[str, Evidence]:
        return {
            key: Evidence([scan.paper.title, scan.paper.findings, *(claim.text for claim in scan.claims)])
            for key, scan in self._sources.items()
        }

    @cached_property
    def _surnames(self) -> set[str]:
        return {fold(author.surname) for scan in self._sources.values() for author in scan.paper.authors}

    @cached_property
    def _lower_case(self) -> set[str]:
        texts = (text for field in self._fields.values() for text in field.texts)
        return {word for text in texts for word in re.findall(r"\b[a-z]+\b", text)}


def _name_in(word: str) -> str:
    """The part that has capitals: "GPT-4" of "GPT-4-based", "GPT" of "non-GPT"."""
    parts = re.split("[-‑]", word)
    named = [n for n, part in enumerate(parts) if part != part.lower() and not re.fullmatch(r"[\d.]+[KMBX]", part)]
    if not named:
        return ""
    last = max(n for n, part in enumerate(parts) if n in named or any(map(str.isdigit, part)))
    return "-".join(parts[named[0] : last + 1])


def _quotation_faults(text: str, cited: Evidence) -> Iterator[str]:
    for match in _QUOTATION.finditer(text):
        quoted = match[match.lastindex or 0]
        if not all(cited.has_phrase(part) for part in _OMISSION.split(quoted) if fold(part)):
            yield f'the quotation "{quoted}" is in no cited field'
