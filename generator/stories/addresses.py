"""The slug of each section and topic, which never passes to another.

A slug follows from the name alone. The few that cannot are recorded in `content/addresses.yaml`: that of a section
which format 1 numbered as it came, such as `c-2` for "C#", and that of a topic's second spelling.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.base.files import read_typed_file, write_whole
from generator.base.yamlfile import Document, quote_scalar
from generator.identity.folding import fold_title, slugify
from generator.identity.slugs import RESERVED_NAMES, free_slug, marked, section_slug, topic_slug
from generator.identity.topics import topic_key
from generator.stories.story import Story
from generator.topics.names import stored_topic

FILE_NAME = "addresses.yaml"

_HEADING = "# Addresses that a name alone does not give. Broadsheet keeps this file, so that they never move.\n"
_SLUG = re.compile("[a-z0-9][a-z0-9-]{0,79}")


class Addresses(NamedTuple):
    """Slugs by name. Names with one slug are one section or topic."""

    sections: Mapping[str, str] = {}
    topics: Mapping[str, str] = {}


def read_addresses(content: Path) -> Addresses:
    path = content / FILE_NAME
    if not path.exists():
        return Addresses()
    document = Document(path, read_typed_file(path))
    recorded: dict[str, dict[str, str]] = {kind: {} for kind in Addresses._fields}
    for kind, names in document.mapping(document.root, FILE_NAME, Addresses._fields).items():
        for name, node in document.mapping(names, kind).items():
            slug = recorded[kind][name] = document.text(node, f"{kind}.{name}")
            if not _SLUG.fullmatch(slug) or slug in RESERVED_NAMES:
                document.complain(node, f'"{slug[:80]}" cannot be an address. Restore the line from git history.')
    document.finish()
    return Addresses(**recorded)


def assign_addresses(stories: Sequence[Story], sections: Iterable[str], recorded: Addresses) -> Addresses:
    """For all that the `stories`, oldest first, and the settings' `sections` name."""
    return Addresses(_section_slugs(stories, sections, recorded.sections), _topic_slugs(stories, recorded.topics))


def record_addresses(content: Path, assigned: Addresses, recorded: Addresses) -> None:
    """Most newspapers have nothing to record, and get no file."""
    kept = Addresses(
        {name: slug for name, slug in assigned.sections.items() if slug != section_slug(name)} | {**recorded.sections},
        {name: slug for name, slug in assigned.topics.items() if slug != topic_slug(name)} | {**recorded.topics},
    )
    if kept == recorded:
        return
    lines = [_HEADING]
    for kind, slugs in kept._asdict().items():
        lines += [f"{kind}:\n", *(f"  {quote_scalar(name)}: {quote_scalar(slugs[name])}\n" for name in sorted(slugs))]
    write_whole(content / FILE_NAME, "".join(lines).encode())


def _section_slugs(stories: Sequence[Story], configured: Iterable[str], recorded: Mapping[str, str]) -> dict[str, str]:
    slugs = {fold_title(name): slug for name, slug in recorded.items()}
    first_come = dict.fromkeys(story.section for story in stories if story.format == 1)
    for name in first_come:
        slugs.setdefault(fold_title(name), free_slug(slugify(name) or section_slug(name), slugs.values()))
    borrowed = {
        slugs[fold_title(name)] for name in (*recorded, *first_come) if slugs[fold_title(name)] != section_slug(name)
    }
    names = dict.fromkeys([*(story.section for story in stories), *configured])
    for name in names:
        own = section_slug(name)
        slugs.setdefault(fold_title(name), marked(own, name) if own in borrowed else own)
    return {name: slugs[fold_title(name)] for name in names}


def _topic_slugs(stories: Sequence[Story], recorded: Mapping[str, str]) -> dict[str, str]:
    """A topic that is not listed takes the spelling of its oldest story."""
    slugs = {topic_key(name): slug for name, slug in recorded.items()}
    names = dict.fromkeys(stored_topic(story.topic, story.section).name for story in stories)
    return {name: slugs.setdefault(topic_key(name), topic_slug(name)) for name in names if name}
