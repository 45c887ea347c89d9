"""The model's reply: its shape as the prompt and the schema describe it, and how it becomes an article."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from generator.base.text import one_line
from generator.language.sentences import with_stop
from generator.llm.replies import UnreadableReply
from generator.scans.fields import Citation
from generator.stories.article import (
    BACKGROUND,
    PERSPECTIVES,
    SO_FAR,
    WHAT_TO_WATCH,
    WHY_IT_MATTERS,
    Article,
    Assignment,
    Block,
    Sentence,
    analysis,
    paragraphs,
)
from generator.writing.audit import is_conflict, label_and_detail
from generator.writing.credits import credit_of
from generator.writing.material import Material
from generator.writing.wording import capitalised

_SENTENCE = 'S is one sentence and its citations, copied exactly: {"text": "...", "cite": ["doe2025 claims.0"]}'
_BULLET = 'B is S with a "label" first: its point, as a short sentence that is printed in bold.'
# Each part's shape and brief, in the order of writing.
_HEADLINE = {"headline": ("S", "30 to 110 characters, stands alone, credits a finding to a study, no full stop")}
_CATCHES = {
    "catches": (
        "[S]",
        "for each paper with red flags, the one that bears most on what you told: all of its detail in plain words,"
        " citing that flag first. Its label is printed for you",
    )
}
_BRIEF = _HEADLINE | {"standfirst": ("[S]", "who found what"), "lead": ("[S]", "how, and the key figures")} | _CATCHES
_OPENING = _HEADLINE | {
    "standfirst": ("[S]", "two sentences: the lead finding, then the other paper's finding that differs most"),
    "lead": ("[S]", "any dispute that a field states, then the headline's paper: who, what they did, what they found"),
}
_PASSAGES = {"passages": ('[{"subheading": S, "sentences": [S]}]', "the same for each other paper that is not earlier")}
_SO_FAR = {"story_so_far": ("[S]", "what each earlier paper found, in short")}
_ANALYSIS = {
    "why_this_matters": ("[B]", "firm results not yet told, each naming its paper, and who should care"),
    "background": ("[S]", "what a newcomer needs to know, and work that the papers share"),
    "comparison": ("[S]", "where the papers agree or differ, and what may explain it"),
    "what_to_watch": ("[B]", "a named paper's weak claim or open doubt; nothing that could be said of any paper"),
}
_CITATION = re.compile(r"\[?@?([\w-]+)[ .:/]+(\w+(?:\.\w+)*)\]?")


def reply_format(assignment: Assignment) -> str:
    """For the prompt, since many servers ignore the schema."""
    parts = _parts(assignment)
    lines = "".join(f'"{name}": {shape} - {brief}\n' for name, (shape, brief) in parts.items())
    shapes = f"{_SENTENCE}\n{_BULLET}" if parts is not _BRIEF else _SENTENCE
    return f"Reply with one JSON object and nothing else. {shapes}\n{lines}Use [] for a part with nothing to say."


def reply_schema(citations: Iterable[Citation], assignment: Assignment) -> dict[str, Any]:
    """In OpenAI's strict form. A server that enforces it cannot cite a field that was not sent."""
    papers, text = len(assignment.cited), {"type": "string"}
    cite = _array({"type": "string", "enum": [" ".join(c) for c in citations]}, 4 + 2 * papers) | {"minItems": 1}
    cited = {"text": text, "cite": {"$ref": "#/$defs/cite"}}
    sentence = {"$ref": "#/$defs/sentence"}
    sentences = _array(sentence, max(6, papers))
    passages = _array(_object({"subheading": sentence, "sentences": sentences}), papers)
    shapes = {"S": sentence, "[S]": sentences, "[B]": _array(_object({"label": text} | cited), 4)}
    schema = _object({name: shapes.get(shape, passages) for name, (shape, _) in _parts(assignment).items()})
    return schema | {"$defs": {"cite": cite, "sentence": _object(cited)}}


def article_from(draft: dict[str, Any], assignment: Assignment, writer: str) -> Article:
    def part(name: str, *, needed: bool = False) -> tuple[Sentence, ...]:
        return _sentences(draft.get(name), name, needed=needed)

    untold = [Material(*entry) for entry in assignment.cited.items()]
    notices = list(_notices(untold))

    def passage(sentences: tuple[Sentence, ...], among: Collection[str], most: int = 1) -> list[Block]:
        """With the catch of the paper that it cites most."""
        blocks = _paragraphs(sentences)
        keys = Counter(citation.key for s in sentences for citation in s.citations if citation.key in among)
        for key, _ in keys.most_common(most):
            for source in [source for source in untold if source.key == key]:
                untold.remove(source)
                blocks += _catches(source, part("catches"), named=most > 1)
        return blocks

    headline = _heading(part("headline", needed=True))
    blocks = paragraphs(list(part("standfirst", needed=True)), notices)
    blocks += passage(part("lead", needed=True), assignment.sources)
    if len(assignment.cited) == 1:
        return Article(headline, tuple(blocks), writer)

    passages = draft.get("passages") or []
    if not isinstance(passages, list) or not all(isinstance(entry, dict) for entry in passages):
        raise UnreadableReply(f'"passages" must be {_PASSAGES["passages"][0]}')
    for entry in passages:
        blocks.append(Block("heading", (_heading(_sentences(entry.get("subheading"), "subheading", needed=True)),)))
        blocks += passage(_sentences(entry.get("sentences"), "sentences", needed=True), assignment.sources)
    if earlier := assignment.earlier:
        blocks += [
            Block("heading", (Sentence(SO_FAR),)),
            *passage(part("story_so_far", needed=True), earlier, len(earlier)),
        ]
    if untold:
        raise UnreadableReply(f"no passage is about {untold[0].key}")
    blocks += analysis(
        {
            WHY_IT_MATTERS: _bullets(draft.get("why_this_matters"), "why_this_matters"),
            BACKGROUND: _paragraphs(part("background")),
            PERSPECTIVES: _paragraphs(part("comparison", needed=True)),
            WHAT_TO_WATCH: _bullets(draft.get("what_to_watch"), "what_to_watch"),
        }
    )
    return Article(headline, tuple(blocks), writer)


def _parts(assignment: Assignment) -> dict[str, tuple[str, str]]:
    if len(assignment.cited) == 1:
        return _BRIEF
    passages = _PASSAGES if len(assignment.sources) > 1 else {}
    return _OPENING | passages | (_SO_FAR if assignment.earlier else {}) | _CATCHES | _ANALYSIS


def _notices(papers: Sequence[Material]) -> Iterator[Sentence]:
    """What a reader must be told is not left to the model."""
    for source in papers:
        paper = source.scan.paper
        work = credit_of(source, papers).work.replace(source.noun, source.kind, 1)
        subject = "The paper" if len(papers) == 1 else capitalised(work)
        if paper.status:
            yield Sentence(f"{subject} has been {paper.status}.", (source.cite("paper.status"),))
        if not paper.audited:
            yield Sentence(f"{subject} has not been audited.", (source.cite(),))


def _catches(source: Material, written: Sequence[Sentence], *, named: bool) -> Iterator[Block]:
    """The model's choice in its own words, or else the first flag; and every conflict of interest, as it stands."""
    flags = {source.cite(flag.path): flag for flag in source.scan.red_flags}
    chosen = next((c for sentence in written for c in sentence.citations[:1] if c in flags), next(iter(flags), None))
    for citation, flag in sorted(flags.items(), key=lambda entry: entry[0] != chosen):
        if citation == chosen or is_conflict(flag):
            label, detail = label_and_detail(flag)
            own = tuple(s for s in written if s.citations[:1] == (citation,) and not is_conflict(flag))
            whose = f"{capitalised(credit_of(source, ()).work)}: " if named and source.scan.paper.authors else ""
            yield Block("catch", own or (Sentence(detail, (citation,)),), whose + label)


def _array(items: dict[str, Any], most: int) -> dict[str, Any]:
    """Without a limit, a small model can repeat itself until its context is full."""
    return {"type": "array", "items": items, "maxItems": most}


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _sentences(value: Any, name: str, *, needed: bool) -> tuple[Sentence, ...]:
    sentences = []
    for item in value if isinstance(value, list) else filter(None, [value]):
        if not isinstance(item, dict) or not isinstance(item.get("text"), str):
            raise UnreadableReply(f'"{name}" holds something other than S. {_SENTENCE}')
        cite = item.get("cite") or []
        if text := one_line(item["text"]):
            citations = map(_citation, cite if isinstance(cite, list) else [cite])
            sentences.append(Sentence(text, tuple(dict.fromkeys(citations))))
    if needed and not sentences:
        raise UnreadableReply(f'"{name}" is missing or empty')
    return tuple(sentences)


def _citation(value: Any) -> Citation:
    """One that cannot be read keeps its text, and fails the check as naming no field."""
    text = one_line(str(value))[:200]
    match = _CITATION.fullmatch(re.sub(r"\[(\d+)\]", r".\1", text))
    return Citation(match[1], match[2]) if match else Citation(text, "")


def _heading(sentences: tuple[Sentence, ...]) -> Sentence:
    text, citations = sentences[0]
    return Sentence(re.sub(r"(?<=\w\w)(?<!\bal)\.$", "", text), citations)


def _bullets(value: Any, name: str) -> list[Block]:
    blocks = []
    for item in value if isinstance(value, list) else filter(None, [value]):
        if sentences := _sentences([item], name, needed=False):
            label = one_line(item["label"]) if isinstance(item.get("label"), str) else ""
            blocks.append(Block("bullet", sentences, label and with_stop(label)))
    return blocks


def _paragraphs(sentences: tuple[Sentence, ...]) -> list[Block]:
    """Newspaper paragraphs: of even length, and three sentences at most."""
    count = -(-len(sentences) // 3)
    cuts = [-(-len(sentences) * n // count) for n in range(1, count + 1)]
    return [Block("paragraph", sentences[start:end]) for start, end in zip([0, *cuts], cuts, strict=False)]
