"""The small charts and the checklist, as filters that return HTML.

A checklist is most of a paper's page, and as a template loop it would double the time that a large library takes.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from html import escape

from markupsafe import Markup

from generator.rendering.shared.checks import OUTCOMES, CheckGroup
from generator.scans.paper import Score
from generator.scans.questions import question_label

_TICK_PIXELS = 7
_TICKS_IN_A_ROW = 9
_ROW_END = "</dd></div>\n"


def _strokes(attributes: str, score: Score) -> Markup:
    """Hidden from screen readers, because the figures always stand beside a chart in words."""
    return Markup(
        f'<svg {attributes} viewBox="0 0 {score.applicable:d} 1" preserveAspectRatio="none" aria-hidden="true">'
        f'<path d="M0 .5h{score.applicable:d}"/><path d="M0 .5h{score.met:d}"/></svg>'
    )


def bar(score: Score) -> Markup:
    """A bar that is inked for the share met."""
    return _strokes('class="bar"', score)


def _tally(score: Score) -> Markup:
    """A tick for each check that applies, inked for each one met."""
    return _strokes(f'class="tally" width="{score.applicable * _TICK_PIXELS:d}" height="12"', score)


@lru_cache(maxsize=4096)
def checks_met(score: Score | None) -> Markup:
    if score is None:
        return Markup('<p class="score">Not audited</p>')
    words = f"<b>{score.met:d} of {score.applicable:d}</b> applicable checks met"
    return Markup(f'<p class="score">{_tally(score)} {words}</p>')


def by_group(groups: Iterable[CheckGroup]) -> Markup:
    rows = "".join([_group_row(group.title, group.score) for group in groups if group.score.applicable])
    return Markup(f'<dl class="by-group">\n{rows}</dl>' if rows else "")


def checklist(groups: Iterable[CheckGroup]) -> Markup:
    """Every question with its answer and reason, under a heading for each group."""
    parts: list[str] = []
    for title, score, checks in groups:
        parts.append(_group_heading(title, score))
        for _, _, question, met, reason in checks:
            parts += _answer(question, met), _text(reason), _ROW_END
        parts.append("</dl>\n")
    return Markup("".join(parts))


def _text(text: str) -> str:
    """Escaped for use between tags. Most text needs no change, and looking is quicker than replacing."""
    return escape(text, quote=False) if "<" in text or "&" in text else text


@lru_cache(maxsize=4096)
def _group_row(title: str, score: Score) -> str:
    """Few ticks need no scaling, which halves their markup. Many would not fit, and become a bar."""
    inked, whole = score.met * _TICK_PIXELS, score.applicable * _TICK_PIXELS
    ticks = f'<svg class="ticks" aria-hidden="true"><path d="M0 5h{whole}"/><path d="M0 5h{inked}"/></svg>'
    chart = ticks if score.applicable <= _TICKS_IN_A_ROW else bar(score)
    return f"<div><dt>{escape(title)}</dt><dd>{chart} {score.met} of {score.applicable}</dd></div>\n"


@lru_cache(maxsize=4096)
def _group_heading(title: str, score: Score) -> str:
    words = f"{score.met} of {score.applicable} met" if score.applicable else OUTCOMES[None].words
    return f"<h3>{escape(title)} <span>{words}</span></h3>\n<dl>\n"


@lru_cache(maxsize=4096)
def _answer(question: str, met: bool | None) -> str:
    """A row of the checklist up to its reason."""
    name, words = OUTCOMES[met]
    return f'<div><dt>{escape(question_label(question))}</dt><dd class="mark {name}">{words}</dd><dd>'


CHARTS: dict[str, Callable[..., Markup]] = {
    "bar": bar,
    "by_group": by_group,
    "checklist": checklist,
    "checks_met": checks_met,
}
