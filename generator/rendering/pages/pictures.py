"""The picture that a shared link shows: the newspaper's name, and how far to trust the story."""

import io
import re
import textwrap
import zlib
from functools import cache, lru_cache, partial
from importlib.resources import files
from typing import Any, NamedTuple

from generator.rendering.output import Written
from generator.rendering.shared.cards import StoryCard
from generator.rendering.shared.renderer import Outputs, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.wording import clip
from generator.rendering.theme.files import Theme

_CARD = "assets/card.png"
_WIDTH, _HEIGHT, _MARGIN = 1200, 630, 80
_PAPER, _INK = (0xFB, 0xF8, 0xF2), (0x1B, 0x19, 0x16)
_SHADES = 16
# What the theme's two files of each typeface can draw.
_BASIC, _EXTENDED = " -~\xa0-\xff\u0131\u0152\u0153–—‘’“”…", "\u0100-\u017f\u1e00-\u1e9f"


def picture_of(card: StoryCard, theme: Theme) -> str:
    """Stories with one label share a picture, so a large archive needs few."""
    return _CARD if _CARD in theme.own else _path(_label(card))


def picture_jobs(site: Site, theme: Theme) -> Outputs:
    """None when the newspaper has its own. Without a `base_url`, no page can name a story's."""
    settings = site.settings
    if _CARD not in theme.own:
        name = settings.title if _drawable(settings.title) else settings.base_url.partition("//")[2].rstrip("/")
        yield _CARD, partial(_PictureJob, _CARD, name, settings.tagline)
        labels = sorted(set(map(_label, site.cards_of(site.standing))) - {""}) if settings.base_url else []
        yield from ((_path(label), partial(_PictureJob, _path(label), name, label)) for label in labels)


def _label(card: StoryCard) -> str:
    if flagged := sorted(card.retracted, key=lambda paper: not paper.struck):
        return f"Tells of a {flagged[0].status} paper" if flagged[0].struck else "A paper is under a concern"
    return card.trust


def _path(label: str) -> str:
    return f"assets/cards/{zlib.crc32(label.encode()):08x}.png" if label else _CARD


def _drawable(text: str) -> bool:
    return bool(re.fullmatch(f"[{_BASIC}{_EXTENDED}]*", text))


class _PictureJob(NamedTuple):
    path: str
    name: str
    label: str

    def __call__(self, renderer: Renderer) -> list[Written]:
        return [renderer.stage.put(self.path, _picture(self.name, self.label))]


@lru_cache(maxsize=32)
def _picture(name: str, label: str) -> bytes:
    from PIL import Image, ImageDraw

    image = Image.new("L", (_WIDTH, _HEIGHT))
    pen = ImageDraw.Draw(image)
    for top, height in ((70, 3), (345, 3), (354, 8)):
        pen.rectangle((_MARGIN, top, _WIDTH - _MARGIN, top + height), fill=255)
    for text, face, size, width, middle in ((name, "newsreader", 150, 28, 215), (label, "libre-franklin", 64, 42, 485)):
        lines = clip(text, 120).replace(": ", ":\n", 1).splitlines() if _drawable(text) else []
        lines = textwrap.wrap(text, width, max_lines=2, placeholder="…") if len(lines) == 1 else lines
        for number, line in enumerate(lines):
            fitted = min(size if len(lines) == 1 else size * 2 // 3, *(_fitting(face, each) for each in lines))
            baseline = middle + fitted * (0.3 + 1.2 * (number - (len(lines) - 1) / 2))
            runs = _runs(face, fitted, line)
            left = (_WIDTH - sum(font.getlength(run) for run, font in runs)) / 2
            for run, font in runs:
                pen.text((left, baseline), run, 255, font, "ls")
                left += font.getlength(run)
    image = image.point(lambda level: level * _SHADES // 256)
    shades = (a + (b - a) * n // (_SHADES - 1) for n in range(_SHADES) for a, b in zip(_PAPER, _INK, strict=True))
    image.putpalette(bytes(shades))
    image.save(content := io.BytesIO(), "PNG", compress_level=3)
    return content.getvalue()


def _fitting(face: str, line: str) -> int:
    """The size at which a line is as wide as the rules."""
    return int(100 * (_WIDTH - 2 * _MARGIN) / max(1, sum(font.getlength(run) for run, font in _runs(face, 100, line))))


def _runs(face: str, size: int, line: str) -> list[tuple[str, Any]]:
    parts = re.split(f"([^{_BASIC}]+)", line)
    return [(run, _font(f"{face}-extended" if place % 2 else face, size)) for place, run in enumerate(parts)]


@cache
def _font(name: str, size: int) -> Any:
    """The basic layout needs no library of the system's, so every machine draws the same."""
    from PIL import ImageFont

    file = str(files("generator.templates") / f"assets/fonts/{name}.woff2")
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([axis["maximum"] or 0 for axis in font.get_variation_axes()])
    return font
