"""Which sentence of an abstract gives its finding."""

import re

from generator.language.sentences import split_sentences

_FINDS = re.compile(r"\b(?:find|found|show|reveal|demonstrate|indicate|suggest|conclu|outperform|achieve)", re.I)


def finding_of(title: str, abstract: str) -> str:
    """Whole sentences of the abstract, as they stand there. Empty when it has none."""
    sentences = split_sentences(abstract)
    return next((text for text in reversed(sentences) if _FINDS.search(text)), "".join(sentences[-1:]))
