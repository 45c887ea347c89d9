"""The one place where a writer's sentences become Markdown, and so the one place that escapes them."""

from generator.base.text import one_line
from generator.base.yamlfile import quote_scalar
from generator.stories.article import Article, Block, Sentence
from generator.stories.markdown import escape
from generator.stories.story import FORMAT, checksum_of

_PREFIXES = {"heading": "## ", "subheading": "### ", "bullet": "- ", "catch": "> ", "paragraph": ""}
# Between two blocks of one kind that make one list or one box.
_JOINS = {"bullet": "", "catch": ">\n"}


def serialise(article: Article, *, story_id: str, dating: str, section: str, topic: str) -> str:
    """The text of `story.md`. `dating` is its `published` and `position` lines."""
    names = {"section": section, "topic": topic, "writer": article.writer}
    front = "".join(f"{key}: {quote_scalar(one_line(value))}\n" for key, value in names.items() if value)
    if article.checks:
        front += f"checks: [{', '.join(article.checks)}]\n"
    if article.excused:
        front += f"excused: '{' '.join(article.excused)}'\n"
    if article.disputes:
        front += "disputes:\n" + "".join(f"  - {{by: {by}, of: {of}}}\n" for by, of in article.disputes)
    text = f"# {_sentence(article.headline)}\n"
    previous = ""
    for block in article.blocks:
        text += (_JOINS.get(previous, "\n") if block.kind == previous else "\n") + _block(block) + "\n"
        previous = block.kind
    return f"---\nformat: {FORMAT}\nid: {story_id}\n{dating}{front}checksum: '{checksum_of(text)}'\n---\n{text}"


def _block(block: Block) -> str:
    # A sentence a line keeps an editor's diffs small.
    separator = {"paragraph": "\n", "bullet": "\n  "}.get(block.kind, " ")
    label = f"**{escape(one_line(block.label))}** " if block.label else ""
    return _PREFIXES[block.kind] + label + separator.join(map(_sentence, block.sentences))


def _sentence(sentence: Sentence) -> str:
    return " ".join([escape(one_line(sentence.text)), *map(str, dict.fromkeys(sentence.citations))]).lstrip()
