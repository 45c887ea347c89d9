"""The model's reply: its shape as the prompt and the schema describe it, and how it becomes an article."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from generator.base.text import capitalised, one_line
from generator.language.sentences import typeset, with_stop
from generator.llm.replies import UnreadableReply, object_of
from generator.scans.fields import Citation
from generator.scans.paper import STATUSES
from generator.stories.article import (
    WHAT_TO_WATCH,
    WHY_IT_MATTERS,
    Article,
    Assignment,
    Block,
    Sentence,
    analysis,
    paragraphs,
)
from generator.writing.credits import credit_of
from generator.writing.material import Material
from generator.writing.red_flags import is_conflict, label_and_detail

_SENTENCE = 'S is one sentence and its citations, copied exactly: {"text": "...", "cite": ["doe2025 claims.0"]}'
_PARAGRAPHS = '[{"subheading": S or null, "sentences": [S]}]'
# Each part's shape and brief, in the order of writing.
_THEME = {"theme": ("text", "a note to yourself, never printed: what the papers add up to, and the order of telling")}
_APART = {
    "apart": (
        "true or false",
        "nearly always false, since papers on different sides of one subject make a story. True only if a word is all"
        " that they share, so that any theme would be forced. Then leave the rest empty, and they run as briefs",
    )
}
_BRIEF = {
    "headline": ("S", "30 to 90 characters, stands alone, no full stop"),
    "standfirst": ("[S]", "at most 45 words, and adds to the headline"),
    "body": (_PARAGRAPHS, "one entry a paragraph. A subheading marks a turn in a long story. Most need none"),
}
_ANALYSIS = {
    "why_this_matters": ("[S]", "usually []. Only a consequence of the theme that the body lacks, never a leftover"),
    "what_to_watch": ("[S]", "usually []. Only a named trial, ruling or release to come that could upset the theme"),
}
_CITATION = re.compile(r"\[?@?([\w-]+)[ .:/]+(\w+(?:\.\w+)*)\]?")


def reply_format(assignment: Assignment) -> str:
    """For the prompt, since many servers ignore the schema."""
    lines = "".join(f'"{name}": {shape} - {brief}\n' for name, (shape, brief) in _parts(assignment).items())
    return f"Reply with one JSON object and nothing else. {_SENTENCE}\n{lines}Use [] for a part with nothing to say."


def reply_schema(citations: Iterable[Citation], assignment: Assignment) -> dict[str, Any]:
    """In OpenAI's strict form. A server that enforces it cannot cite a field that was not sent."""
    papers, text, sentence = len(assignment.cited), {"type": "string"}, {"$ref": "#/$defs/sentence"}
    cite = _array({"type": "string", "enum": [" ".join(c) for c in citations]}, 4 + 3 * papers)
    paragraph = object_of({"subheading": {"anyOf": [sentence, {"type": "null"}]}, "sentences": _array(sentence, 6)})
    shapes = {"text": text, "true or false": {"type": "boolean"}, "S": sentence, "[S]": _array(sentence, 3)}
    shapes[_PARAGRAPHS] = _array(paragraph, 6 + 2 * papers)
    schema = object_of({name: shapes[shape] for name, (shape, _) in _parts(assignment).items()})
    return schema | {"$defs": {"sentence": object_of({"text": text, "cite": cite})}}


def article_from(draft: dict[str, Any], assignment: Assignment, writer: str) -> Article:
    """All that the model wrote, and nothing else but the Analysis's headings."""
    headline = _heading(_sentences(draft, "headline", needed=True)[0])
    blocks = paragraphs(_sentences(draft, "standfirst", needed=True))
    body = draft.get("body")
    if not body or not isinstance(body, list) or not all(isinstance(entry, dict) for entry in body):
        raise UnreadableReply(f'"body" must be {_PARAGRAPHS}')
    for entry in body:
        blocks += [Block("heading", (_heading(sentence),)) for sentence in _sentences(entry, "subheading")[:1]]
        blocks += paragraphs(_sentences(entry, "sentences", needed=True))
    if len(assignment.cited) > 1:
        parts = zip((WHY_IT_MATTERS, WHAT_TO_WATCH), _ANALYSIS, strict=True)
        blocks += analysis({title: [Block("bullet", (s,)) for s in _sentences(draft, name)] for title, name in parts})
    return Article(headline, tuple(blocks), writer, assignment.disputes)


def with_notices(article: Article, assignment: Assignment) -> Article:
    """What a reader must be told is not left to the model: a paper's status, its first red flag and any conflict."""
    papers = [Material(*entry) for entry in assignment.cited.items()]
    blocks, notices = list(article.blocks), []
    told = {citation for sentence in article.sentences() for citation in sentence.citations}
    for source in papers:
        work = credit_of(source, papers).work.replace(source.noun, source.kind, 1)
        subject = capitalised(work) if len(papers) > 1 else ""
        if status := source.scan.paper.status:
            notices.append(Sentence(f"{subject or 'The paper'} {STATUSES[status]}.", (source.cite("paper.status"),)))
        place = _after_last_mention(blocks, source.key)
        blocks[place:place] = _untold_catches(source, told, subject)
    blocks[1:1] = paragraphs(notices)
    return replace(article, blocks=tuple(blocks))


def _after_last_mention(blocks: Sequence[Block], key: str) -> int:
    """The last paragraph that is about that paper alone or, failing that, the last of all."""
    keys = {n: {c.key for s in b.sentences for c in s.citations} for n, b in enumerate(blocks) if b.kind == "paragraph"}
    return 1 + max(keys, key=lambda n: (n > 0 and keys[n] == {key}, n))


def _untold_catches(source: Material, told: set[Citation], whose: str) -> Iterator[Block]:
    for position, flag in enumerate(source.scan.red_flags):
        if (position == 0 or is_conflict(flag)) and (citation := source.cite(flag.path)) not in told:
            label, detail = label_and_detail(flag)
            yield Block("catch", (Sentence(detail, (citation,)),), f"{whose}: {label}" if whose else label)


def _parts(assignment: Assignment) -> dict[str, tuple[str, str]]:
    if len(assignment.cited) == 1:
        return _BRIEF
    return _THEME | (_APART if assignment.may_part else {}) | _BRIEF | _ANALYSIS


def _array(items: dict[str, Any], most: int) -> dict[str, Any]:
    """Without a limit, a small model can repeat itself until its context is full."""
    return {"type": "array", "items": items, "maxItems": most}


def _sentences(holder: dict[str, Any], name: str, *, needed: bool = False) -> list[Sentence]:
    """Each ends in a stop, which is how a stored story tells an uncited sentence from the cited one after it."""
    value, sentences = holder.get(name), []
    for item in value if isinstance(value, list) else filter(None, [value]):
        if not isinstance(item, dict) or not isinstance(item.get("text"), str):
            raise UnreadableReply(f'"{name}" holds something other than S. {_SENTENCE}')
        cite = item.get("cite") or []
        if text := one_line(item["text"]):
            citations = map(_citation, cite if isinstance(cite, list) else [cite])
            sentences.append(Sentence(typeset(with_stop(text)), tuple(dict.fromkeys(citations))))
    if needed and not sentences:
        raise UnreadableReply(f'"{name}" is missing or empty')
    return sentences


def _citation(value: Any) -> Citation:
    """One that cannot be read keeps its text, and fails the check as naming no field."""
    text = one_line(str(value))[:200]
    match = _CITATION.fullmatch(re.sub(r"\[(\d+)\]", r".\1", text))
    return Citation(match[1], match[2]) if match else Citation(text, "")


def _heading(sentence: Sentence) -> Sentence:
    return sentence._replace(text=re.sub(r"(?<!\bal)(?<!\.\w)\.$", "", sentence.text))
