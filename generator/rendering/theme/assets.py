"""The stylesheets, fonts and scripts of the site."""

import re

from generator.base.files import read_typed_file
from generator.base.memory import do_not_keep
from generator.rendering.output import Written
from generator.rendering.shared.renderer import Outputs, Renderer, together
from generator.rendering.theme.files import Theme

_STYLES = ("colours", "type", "frame", "lists", "front", "story", "trust", "evidence", "library", "topics", "print")
_NOT_IN_ARTICLES = ("styles/lists.css", "styles/front.css", "styles/library.css", "styles/topics.css")
_COMMENT = re.compile(r"/\*.*?\*/", re.S)
_IN_THE_DARK = re.compile(r"@media[^{]*prefers-color-scheme\s*:\s*dark[^{]*\{(?:[^{}]|\{[^{}]*\})*\}")
_VARIABLE = re.compile(r"(--[\w-]+)\s*:(?!\s*light-dark)\s*([^;{}]+)")


def asset_jobs(theme: Theme) -> Outputs:
    names = ["assets/style.css", "assets/article.css", *(name for name in theme.files if name.startswith("assets/"))]
    return together(names, lambda: _put_assets)


def _put_assets(renderer: Renderer) -> list[Written]:
    do_not_keep()
    return [renderer.stage.put(name, content) for name, content in theme_assets(renderer.theme).items()]


def theme_assets(theme: Theme) -> dict[str, bytes]:
    """The files under `assets/` and the stylesheets, by path in the site.

    `styles/` is joined into one sheet, and into a lighter one for stories and papers, whose pages are long.
    """
    standard = [f"styles/{name}.css" for name in _STYLES]
    added = [name for name in theme.files if name.startswith("styles/") and name.endswith(".css")]
    styles = {name: read_typed_file(theme.files[name]) for name in standard + added}
    styles |= {name: _lean(styles[name]) for name in standard if name not in theme.own}
    own = "\n".join(css for name, css in styles.items() if name in theme.own and name != "styles/colours.css")
    styles["dark"] = _dark_colours_kept(styles["styles/colours.css"], _COMMENT.sub("", own))
    for_articles = [css for name, css in styles.items() if name not in _NOT_IN_ARTICLES]
    sheets = {"assets/style.css": styles.values(), "assets/article.css": for_articles}
    copied = {name: path.read_bytes() for name, path in theme.files.items() if name.startswith("assets/")}
    return {name: "\n".join(parts).encode() for name, parts in sheets.items()} | copied


def _lean(css: str) -> str:
    """Only for the theme's own sheets, which have no string that this could harm."""
    return re.sub(r"\s*([{};])\s*|(?<=[:,]) ", r"\1", _COMMENT.sub("", css)).replace(";}", "}")


def _dark_colours_kept(colours: str, own: str) -> str:
    """A colour that the newspaper sets for the light scheme alone comes later than the dark one, and would replace it.

    A newspaper that sets `color-scheme` has taken charge of the schemes.
    """

    def dark(css: str) -> dict[str, str]:
        return dict(_VARIABLE.findall(" ".join(_IN_THE_DARK.findall(css))))

    leaking = dict(_VARIABLE.findall(own)).keys() - dark(own).keys()
    kept = " ".join(f"{name}: {value};" for name, value in dark(colours).items() if name in leaking)
    if not kept or re.search(r"(?<!-)color-scheme\s*:", own):
        return ""
    return f"@media screen and (prefers-color-scheme: dark) {{ :root {{ {kept} }} }}\n"
