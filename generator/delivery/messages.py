"""An edition's pieces as the messages for one service, each within its limit."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Literal, NamedTuple

from generator.base.settings import Settings
from generator.delivery.chat import chat_text, ever_shorter, inert
from generator.delivery.pieces import Line, Piece
from generator.rendering.shared.urls import absolute_links, edition_path
from generator.rendering.shared.wording import clip, long_date
from generator.rendering.theme.files import Theme

# Zulip's limit for a topic, the lowest among the services that teams use.
_LONGEST_CHAT_TITLE = 60
_LONGEST_SUBJECT = 200
_NEWS = "Notice about earlier papers"


class Message(NamedTuple):
    title: str
    body: str
    pieces: Sequence[Piece]
    day: date | None


class Medium(NamedTuple):
    form: Literal["html", "markdown", "text"]
    fits: Callable[[Message], bool]

    @property
    def is_mail(self) -> bool:
        return self.form == "html"


# Gmail hides what comes after 102 KB.
MAIL = Medium("html", lambda message: len(message.body.encode()) <= 90_000)


class Edition(NamedTuple):
    day: date | None
    """None for news of papers in earlier editions."""
    pieces: Sequence[Piece]
    is_top_up: bool = False
    """Some of it has been sent before."""


def messages_for(edition: Edition, medium: Medium, settings: Settings, theme: Theme) -> list[Message]:
    """As few as will hold it, parted between pieces."""
    write = partial(_mail, edition, settings, theme) if medium.is_mail else partial(_chat, edition, settings, medium)
    batches: list[list[Piece]] = []
    for piece in edition.pieces:
        if not medium.is_mail:
            forms = list(ever_shorter(piece))
            piece = next((form for form in forms if medium.fits(write([form]))), forms[-1])
        if batches and medium.fits(write([*batches[-1], piece])):
            batches[-1].append(piece)
        else:
            batches.append([piece])
    return [write(batch) for batch in batches]


def try_mail(settings: Settings, theme: Theme) -> None:
    """Raises for a mistake in the template, with a piece that has every part and one that has only what it must."""
    bare = Piece("id", "Headline", "https://example.org/", "Section")
    lines = (Line("Label", "Study", "Rating", "Claim"), Line("Label", words="Title"))
    full = Piece(*bare[:4], "Finding", "Rating", "Claim", "Catch", ("Notice",), lines)
    for day in (date.min, None):
        messages_for(Edition(day, [full, full._replace(claim=""), bare]), MAIL, settings, theme)


def _mail(edition: Edition, settings: Settings, theme: Theme, pieces: list[Piece]) -> Message:
    day = edition.day
    heading = f"{settings.edition.name}, {long_date(day)}{_more(edition, pieces)}" if day else _NEWS
    variables = {
        "title": settings.title,
        "heading": heading,
        "pieces": pieces,
        "path": edition_path(day) if day else "",
    }
    body = theme.render("email.html", variables | {"url": absolute_links(settings)})
    return Message(clip(f"{settings.title}: {heading}", _LONGEST_SUBJECT), body, pieces, edition.day)


def _chat(edition: Edition, settings: Settings, medium: Medium, pieces: list[Piece]) -> Message:
    day = f", {edition.day.day} {edition.day:%b}{_more(edition, pieces)}" if edition.day else f": {_NEWS}"
    title = clip(inert(settings.title), _LONGEST_CHAT_TITLE - len(day)) + day
    body = "\n\n".join(chat_text(piece, as_markdown=medium.form == "markdown") for piece in pieces)
    return Message(title, body, pieces, edition.day)


def _more(edition: Edition, pieces: list[Piece]) -> str:
    return " (more)" if edition.is_top_up or pieces[0].id != edition.pieces[0].id else ""
