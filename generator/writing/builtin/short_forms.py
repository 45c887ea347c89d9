"""A gloss for each short form at its first use, where it is clear what it stands for."""

import re
from collections.abc import Iterable, Mapping

from generator.stories.article import Block, Sentence
from generator.writing.builtin.source import Source
from generator.writing.builtin.vocabulary import holds, listed

_SHORT_FORM = re.compile(r"(?<![\w(/“-])([A-Z]{2,5}|CoT|MoE)(?= [a-z]|[,.;:] |\.$)")
_CLOSED = re.compile(r"“[^”]*”|\([^()]*\)")
_USUAL = {
    "CoT": "chain-of-thought",
    "MoE": "mixture-of-experts",
    "NDA": "non-disclosure agreement",
    "NLI": "natural language inference",
    "RAG": "retrieval-augmented generation",
    "RCT": "randomised controlled trial",
    "RLHF": "reinforcement learning from human feedback",
    "SFT": "supervised fine-tuning",
}


def glossed(blocks: Iterable[Block], sources: Mapping[str, Source]) -> list[Block]:
    met = set(listed("known short forms"))

    def gloss(sentence: Sentence) -> Sentence:
        text = sentence.text
        met.update(re.findall(r"\((\w{2,5}?)s?\)", text))
        closed = [range(*aside.span()) for aside in _CLOSED.finditer(text)]

        def explain(use: re.Match[str]) -> str:
            form = use[0]
            if form in met or any(use.start() in aside for aside in closed):
                return form
            meaning = _USUAL.get(form) or _meaning(form, sources[sentence.citations[0].key])
            if meaning:
                met.add(form)
            return f"{form} ({meaning})" if meaning and meaning not in text.lower() else form

        return sentence._replace(text=_SHORT_FORM.sub(explain, text))

    return [b if b.kind.endswith("heading") else b._replace(sentences=tuple(map(gloss, b.sentences))) for b in blocks]


def _meaning(form: str, source: Source) -> str:
    """Defined in brackets, or else the one phrase with these initials in the title and findings.

    Chance matches two letters too easily, so those must be one hyphenated word of the title.
    """
    paper, short = source.scan.paper, len(form) == 2
    words = [f"{letter}[a-z]{{2,20}}" for letter in form.lower()]
    if defined := re.search(rf"\b({'[ -]'.join(words)}) \({form}s?\)", source.prose, re.I):
        return defined[1].lower()
    pattern = rf"(?<![\w-]){('-' if short else '[ -]').join(words)}(?![\w-])"
    found = set(re.findall(pattern, paper.title.lower() + ("" if short else f". {paper.findings}")))
    phrases = [phrase for phrase in found if not holds(phrase, "determiners", "prepositions", "leaning", "auxiliaries")]
    # Three initials can match by chance too, so a phrase from the findings must recur.
    sure = [phrase for phrase in phrases if phrase in paper.title.lower() or source.prose.count(phrase) > 1]
    return sure[0] if len(sure) == 1 else ""
