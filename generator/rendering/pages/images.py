"""The images that stories and pages use. Each is published beside its page, as it lies beside its Markdown."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.base.memory import do_not_keep
from generator.rendering.output import Written
from generator.rendering.shared.prose import typed_links
from generator.rendering.shared.renderer import Outputs, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import file_linked
from generator.stories.pages import IMAGE


def image_jobs(site: Site) -> Outputs:
    # No writer uses an image.
    edited = [story for story in site.standing if story.edited]
    for file, body, _, page in site.texts(edited):
        for name in dict.fromkeys(file_linked(target, page) for _, target in typed_links(body)):
            if name and name.startswith(page) and (source := _image_in(file.parent, name.removeprefix(page))):
                yield name, partial(_ImageJob, name, source)


def _image_in(folder: Path, name: str) -> Path | None:
    """A link could lead anywhere on the disk, so only a file that really is inside the folder counts."""
    # macOS puts a narrow space in a screenshot's name.
    if not (IMAGE.fullmatch(name) and name.replace("\u202f", " ").isprintable()):
        return None
    try:
        source = (folder / name).resolve(strict=True)
    except (OSError, RuntimeError):  # the second is a link that leads to itself
        return None
    inside = source.is_relative_to(folder.resolve()) and IMAGE.fullmatch(source.name)
    return source if inside and source.is_file() else None


class _ImageJob(NamedTuple):
    path: str
    source: Path

    def __call__(self, renderer: Renderer) -> list[Written]:
        do_not_keep()
        return [renderer.stage.put(self.path, self.source.read_bytes())]
