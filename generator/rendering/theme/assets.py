"""The stylesheets, fonts and scripts of the site."""

from generator.base.yamlfile import read_typed_file
from generator.rendering.theme.files import Theme

_STYLES = ("colours", "type", "frame", "lists", "front", "story", "evidence", "library", "topics", "print")
_NOT_IN_ARTICLES = ("styles/lists.css", "styles/front.css", "styles/library.css", "styles/topics.css")


def theme_assets(theme: Theme) -> dict[str, bytes]:
    """The files under `assets/` and the stylesheets, by path in the site.

    `styles/` is joined into one sheet, and into a lighter one for stories and papers, whose pages are long.
    """
    standard = [f"styles/{name}.css" for name in _STYLES]
    added = [name for name in theme.files if name.startswith("styles/") and name.endswith(".css")]
    styles = {name: read_typed_file(theme.files[name]) for name in standard + added}
    for_articles = [css for name, css in styles.items() if name not in _NOT_IN_ARTICLES]
    sheets = {"assets/style.css": styles.values(), "assets/article.css": for_articles}
    copied = {name: path.read_bytes() for name, path in theme.files.items() if name.startswith("assets/")}
    return {name: "\n".join(parts).encode() for name, parts in sheets.items()} | copied
