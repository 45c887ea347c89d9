"""Text as it enters the program."""

from generator.base.text import collapsed, one_line
from generator.identity.folding import as_named
from generator.language.tex import restore_backslashes, tex_as_unicode


def clean(text: str) -> str:
    """Scan text as readers see it: one line, with TeX as Unicode, and prices and paths left alone."""
    # Nearly all text is clean already, and a scan has over a hundred texts.
    may_be_tex = "$" in text or "\\" in text or "`" in text or "{" in text or "~" in text or "--" in text
    if not may_be_tex and text.isprintable():
        return text.strip() if text.isascii() and "  " not in text else collapsed(text)
    return one_line(tex_as_unicode(as_named(collapsed(restore_backslashes(text)))))
