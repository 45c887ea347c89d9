"""The model's reply: its shape as the prompt and the schema describe it, and how it becomes an article."""

import re
from collections.abc import Iterable
from typing import Any

from generator.base.text import one_line
from generator.llm.replies import UnreadableReply
from generator.scans.fields import Citation
from generator.stories.article import (
    BACKGROUND,
    PERSPECTIVES,
    WHAT_TO_WATCH,
    WHY_IT_MATTERS,
    Article,
    Block,
    Sentence,
    analysis,
)

_SENTENCE = 'S is one sentence and its citations, copied exactly: {"text": "...", "cite": ["doe2025 claims.0"]}'
_HEADLINE = "30 to 100 characters, stands alone, no full stop"
# Each part's shape and brief, in the order of writing.
_BRIEF = {
    "headline": ("S", f"{_HEADLINE}, credited to a study"),
    "standfirst": ("S", "who found what"),
    "lead": ("[S]", "a key figure, and the audit's most serious reservation"),
}
_STORY = {
    "headline": ("S", _HEADLINE),
    "standfirst": ("S", "the angle"),
    "lead": ("[S]", "the main news"),
    "passages": (
        '[{"subheading": S, "sentences": [S]}]',
        "one a paper: who, what they did, key figures, the audit's rating and the reservation that most affects it",
    ),
    "comparison": ("[S]", "where the papers agree or conflict, and why"),
    "why_this_matters": ("[S]", "what a reader can and cannot rely on"),
    "background": ("[S]", "which paper cites which, and shared references"),
    "authors_view": ("[S]", "what named authors conclude or advise"),
    "audit_view": ("[S]", "a doubt, or something that the audit credits"),
    "what_to_watch": ("[S]", "the missing test that would settle a named paper's doubtful claim"),
}
_CITATION = re.compile(r"\[?@?([\w-]+)[ .:/]+(\w+(?:\.\w+)*)\]?")


def reply_format(papers: int) -> str:
    """For the prompt, since many servers ignore the schema."""
    lines = "".join(f'"{name}": {shape} - {brief}\n' for name, (shape, brief) in _parts(papers).items())
    spare = "Use [] for a part after comparison that has nothing to add." if papers > 1 else ""
    return f"Reply with one JSON object and nothing else. {_SENTENCE}\n{lines}{spare}".strip()


def reply_schema(citations: Iterable[Citation], papers: int) -> dict[str, Any]:
    """In OpenAI's strict form. A server that enforces it cannot cite a field that was not sent."""
    cite = _array({"type": "string", "enum": [" ".join(c) for c in citations]}, 4 + 2 * papers) | {"minItems": 1}
    sentence = {"$ref": "#/$defs/sentence"}
    sentences = _array(sentence, 3 if papers == 1 else max(5, papers))
    passages = _array(_object({"subheading": sentence, "sentences": sentences}), papers)
    shapes = {"S": sentence, "[S]": sentences}
    schema = _object({name: shapes.get(shape, passages) for name, (shape, _) in _parts(papers).items()})
    return schema | {"$defs": {"sentence": _object({"text": {"type": "string"}, "cite": cite})}}


def article_from(draft: dict[str, Any], papers: int, writer: str) -> Article:
    def part(name: str, *, needed: bool = False) -> tuple[Sentence, ...]:
        return _sentences(draft.get(name), name, needed=needed)

    headline = _heading(part("headline", needed=True))
    blocks = [Block("paragraph", part("standfirst", needed=True)), Block("paragraph", part("lead", needed=True))]
    if papers == 1:
        return Article(headline, tuple(blocks), writer)

    passages = draft.get("passages")
    if not isinstance(passages, list) or not passages or not all(isinstance(passage, dict) for passage in passages):
        raise UnreadableReply(f'"passages" must be {_STORY["passages"][0]}, one for each paper')
    for passage in passages:
        blocks.append(Block("heading", (_heading(_sentences(passage.get("subheading"), "subheading", needed=True)),)))
        blocks += _paragraphs(_sentences(passage.get("sentences"), "sentences", needed=True))
    voices = {"The authors:": part("authors_view"), "The audit:": _after_its_label(part("audit_view"))}
    blocks += analysis(
        {
            WHY_IT_MATTERS: _paragraphs(part("comparison", needed=True)) + _paragraphs(part("why_this_matters")),
            BACKGROUND: _paragraphs(part("background")),
            PERSPECTIVES: [Block("paragraph", said, voice) for voice, said in voices.items() if said],
            WHAT_TO_WATCH: [Block("bullet", (sentence,)) for sentence in part("what_to_watch")],
        }
    )
    return Article(headline, tuple(blocks), writer)


def _parts(papers: int) -> dict[str, tuple[str, str]]:
    return _BRIEF if papers == 1 else _STORY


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


def _after_its_label(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """So that it does not read "The audit: The audit found"."""
    first = [s._replace(text=re.sub(r"^The audit (?=also |found |[a-z]{3,}s )", "It ", s.text)) for s in sentences[:1]]
    return (*first, *sentences[1:])


def _paragraphs(sentences: tuple[Sentence, ...]) -> list[Block]:
    """Newspaper paragraphs: of even length, and three sentences at most."""
    count = -(-len(sentences) // 3)
    cuts = [-(-len(sentences) * n // count) for n in range(1, count + 1)]
    return [Block("paragraph", sentences[start:end]) for start, end in zip([0, *cuts], cuts, strict=False)]
