"""Where each page lives, and how one page links to another."""

from typing import NamedTuple

from generator.stories.story import Story

PREVIEW_URL = "http://127.0.0.1:8000/"
"""What feeds point at when the newspaper has no `base_url`."""


class Links(NamedTuple):
    """Turns a path in the site, such as `papers/`, into a link."""

    root: str
    index: str = ""

    def __call__(self, path: str = "") -> str:
        return self.root + path + (self.index if path[-1:] in ("", "/") else "") or "./"


def story_path(story: Story) -> str:
    return f"editions/{story.date}/{story.slug}/"
