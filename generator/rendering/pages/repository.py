"""A story's links to the newspaper's repository."""

import os
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from generator.base.settings import Settings
from generator.rendering.shared.cards import StoryCard
from generator.stories.story import Story


def story_file(story: Story, settings: Settings) -> str:
    return Path(os.path.relpath(story.path, settings.root)).as_posix()


def repository_links(story: Story, card: StoryCard, settings: Settings) -> tuple[str, str]:
    """Where to edit the story and where to report an error in it, on GitHub or GitLab.

    The first is the file's own page, a click from its editor: the editor's address needs a branch name that we lack.
    """
    if not settings.repository or story.status != "published":
        return "", ""
    file = quote(story_file(story, settings))
    title = f"Error in: {card.headline[:200]}"
    body = f"Story: {settings.base_url}{card.path}\n\nWhat is wrong, and what does the paper say?\n"
    if "gitlab" in urlsplit(settings.repository).netloc:
        query = urlencode({"issue[title]": title, "issue[description]": body})
        return f"{settings.repository}/-/blob/HEAD/{file}", f"{settings.repository}/-/issues/new?{query}"
    query = urlencode({"title": title, "body": body})
    return f"{settings.repository}/blob/HEAD/{file}", f"{settings.repository}/issues/new?{query}"
