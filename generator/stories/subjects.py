"""What `content/` says of topics and sections: the editor's own standing text, and the recorded addresses."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.base.errors import BroadsheetError, Problem, did_you_mean
from generator.identity.slugs import topic_slug
from generator.identity.topics import topic_key
from generator.stories.addresses import Addresses, assign_addresses, read_addresses
from generator.stories.pages import IMAGE, Page, read_markdown
from generator.stories.story import Story
from generator.topics.lexicon import entries
from generator.topics.names import topic_named


class Subjects(NamedTuple):
    texts: Mapping[str, Page] = {}
    """By the topic's slug. A title is empty unless the file gives one."""
    recorded: Addresses = Addresses()


def read_subjects(content: Path, stories: Sequence[Story]) -> tuple[Subjects, list[Problem], list[Problem]]:
    """With the faults that stop a build, then the warnings. A topic does without a text that cannot be read."""
    try:
        recorded, problems = read_addresses(content), []
    except BroadsheetError as error:
        recorded, problems = Addresses(), list(error.problems)
    texts: dict[str, Page] = {}
    paths = sorted(path for path in (content / "topics").glob("[!.]*") if not IMAGE.fullmatch(path.name))
    warnings = list(_read_texts(paths, assign_addresses(stories, (), recorded).topics, texts)) if paths else []
    return Subjects(texts, recorded), problems, warnings


def _read_texts(paths: list[Path], in_use: Mapping[str, str], texts: dict[str, Page]) -> Iterator[Problem]:
    """A file may be named for its topic's address, or for any spelling of the topic."""
    listed = {topic.name: topic_slug(topic.name) for topic, *_ in entries() if topic.breadth < 2}
    slugs = {topic_key(name): slug for name, slug in (listed | dict(in_use)).items()}
    known = set(slugs.values())
    for path in paths:
        name = topic_named(path.stem).name
        slug = path.stem if path.stem in known else slugs.get(topic_key(name), "")
        if path.suffix.lower() != ".md":
            yield Problem(path, "is not read. A topic's text is a file such as topics/prompt-injection.md.")
        elif not slug:
            advice = did_you_mean(path.stem, known) or " Name it as the topic's address ends, after /topics/."
            yield Problem(path, f"matches no topic, so it is not shown.{advice}")
        elif slug in texts:
            yield Problem(path, f"is not shown, because {texts[slug].path} is on the same topic. Keep one.")
        else:
            try:
                texts[slug] = Page(path, slug, *read_markdown(path))
            except BroadsheetError as error:
                yield from error.problems
