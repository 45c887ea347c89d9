"""A stored story read back into the sentences that its citations stand behind."""

from collections.abc import Iterator

from markdown_it.token import Token

from generator.language.sentences import is_ended
from generator.scans.fields import Citation
from generator.stories.article import Sentence
from generator.stories.markdown import citation_of, parser, plain_text
from generator.stories.story import Story


def cited_sentences(story: Story) -> Iterator[tuple[int, Sentence]]:
    """Each cited sentence with its line in the file. An editor's uncited sentences are passed over."""
    line = story.body_line
    for block in parser().parse(story.body):
        line = story.body_line + block.map[0] if block.map else line
        if block.type == "inline":
            yield from _in_block(block.children or [], line)


def _in_block(tokens: list[Token], line: int) -> Iterator[tuple[int, Sentence]]:
    words: list[Token] = []
    citations: list[Citation] = []
    cited_on = line
    for token in [*tokens, Token("end", "", 0, content="end")]:
        if token.type == "citation":
            cited_on = cited_on if citations else line
            citations.append(citation_of(token))
            continue
        if citations and any(character.isalnum() for character in token.content):
            yield cited_on, Sentence(plain_text(words), tuple(citations))
            words, citations = [], []
        if token.type.endswith("break"):
            line += 1
        elif words and words[-1].type.endswith("break") and is_ended(plain_text(words)):
            words = []  # the line before was a whole sentence with no citation
        words.append(token)
