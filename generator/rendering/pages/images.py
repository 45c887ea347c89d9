"""The images that stories and pages use. Each is published beside its page, as it lies beside its Markdown."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generator.rendering.shared.prose import typed_links
from generator.rendering.shared.renderer import Job, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import file_linked, story_path

_IMAGE = re.compile(r"(?:[^./\\:][^/\\:]*/)*[^./\\:][^/\\:]*\.(?:png|jpe?g|gif|webp|avif|svg)", re.I)


def image_jobs(site: Site) -> Iterator[Job]:
    # No writer uses an image.
    texts = [(story.folder, story.body, story_path(story)) for story in site.standing if story.edited]
    texts += [(page.path.parent, page.body, f"{page.slug}/") for page in site.pages]
    for folder, body, page in texts:
        for name in dict.fromkeys(file_linked(target, page) for _, target in typed_links(body)):
            if name and name.startswith(page) and (source := _image_in(folder, name.removeprefix(page))):
                yield _ImageJob(name, source)


def _image_in(folder: Path, name: str) -> Path | None:
    """A link could lead anywhere on the disk, so only a file that really is inside the folder counts."""
    if not (_IMAGE.fullmatch(name) and name.isprintable()):
        return None
    try:
        source = (folder / name).resolve(strict=True)
    except (OSError, RuntimeError):  # the second is a link that leads to itself
        return None
    inside = source.is_relative_to(folder.resolve()) and _IMAGE.fullmatch(source.name)
    return source if inside and source.is_file() else None


class _ImageJob(NamedTuple):
    path: str
    source: Path

    def __call__(self, renderer: Renderer) -> list[str]:
        return [renderer.stage.put(self.path, self.source.read_bytes())]
