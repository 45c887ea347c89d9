"""`broadsheet send`: deliver what has been published and not yet sent."""

from collections.abc import Iterator
from datetime import datetime

from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME, Settings
from generator.base.text import count_of
from generator.base.workers import Workers
from generator.delivery.messages import MAIL, Edition, Medium, Message, messages_for
from generator.delivery.pieces import piece_of
from generator.delivery.record import SentRecord
from generator.delivery.targets import Undelivered, targets_in
from generator.newspaper.folder import open_newspaper
from generator.rendering.pages.layout import by_prominence
from generator.rendering.shared.urls import absolute_links
from generator.rendering.theme.files import Theme

_OUTBOX = "outbox"
# What a dry run shows when it has no address to go by. The limit is Discord's.
_SAMPLES = {"e-mail": MAIL, "chat": Medium("text", lambda message: len(message.title + message.body) < 2_000)}


class _Post:
    """The published editions, and the messages that they make."""

    def __init__(self, settings: Settings, now: datetime, workers: Workers) -> None:
        newspaper = open_newspaper(settings, now, workers)
        newspaper.require_sound()
        self._site = newspaper.site(newspaper.archive.stories)
        self._settings, self._theme = settings, Theme(settings.templates)
        self.latest = self._site.standing[0].date if self._site.standing else None

    def unsent(self, record: SentRecord, place: int, medium: Medium) -> Iterator[tuple[Edition, Message]]:
        site, links = self._site, absolute_links(self._settings)
        for day in sorted(day for day in site.editions if day >= record.since):
            stories = [story for story in by_prominence(site.editions[day]) if not record.has(place, story.id)]
            pieces = [piece_of(story.id, site.cards[story.folder], links) for story in stories]
            edition = Edition(day, pieces, is_top_up=len(stories) < len(site.editions[day]))
            yield from ((edition, message) for message in messages_for(edition, medium, self._settings, self._theme))


def send(settings: Settings, now: datetime, workers: Workers) -> Iterator[str]:
    """Yields what to tell the user. A target that fails stops no other, and is raised at the end."""
    path = settings.root / FILE_NAME
    if not settings.send:
        advice = 'Add "send: [DIGEST_URL]", and set that variable to an Apprise URL. To see the messages: --dry-run'
        raise BroadsheetError(Problem(path, f"names nowhere to send to. {advice}"))
    if not settings.base_url:
        raise BroadsheetError(Problem(path, "has no base_url, so no link would work. Set it, or pass --base-url."))
    post, failures = _Post(settings, now, workers), []
    if not post.latest:
        yield "Nothing has been published yet."
        return
    for name, record in [(name, SentRecord(settings.content, name, post.latest)) for name in settings.send]:
        try:
            targets = targets_in(name)
        except Undelivered as cause:
            failures.append(Problem(None, f"Nothing was sent to {name}: {cause}."))
            continue
        # First, to find a record that cannot be written, and so that what fails today is still owed tomorrow.
        record.save(len(targets))
        for place, target in enumerate(targets, 1):
            label = f"{name} ({target.service_name}{f', address {place}' if len(targets) > 1 else ''})"
            sent: list[Message] = []
            try:
                for _, message in post.unsent(record, place, target.medium):
                    target.deliver(message)
                    record.add(place, message.story_ids)
                    record.save(len(targets))
                    sent.append(message)
            except Undelivered as cause:
                failures.append(Problem(None, f"{label} failed: {cause}. The next run sends what it missed."))
                if not sent:
                    continue
            yield f"{label}: sent {_tally(sent)}." if sent else f"{label}: nothing new to send."
    if failures:
        raise BroadsheetError(*failures)


def rehearse(settings: Settings, now: datetime, workers: Workers) -> Iterator[str]:
    """Writes the messages that `send` would deliver. It sends and records nothing."""
    post, outbox = _Post(settings, now, workers), settings.root / _OUTBOX
    if not post.latest:
        yield "Nothing has been published yet."
        return
    outbox.mkdir(exist_ok=True)
    if not (outbox / ".gitignore").exists():
        (outbox / ".gitignore").write_text("*.message.*\n.gitignore\n", encoding="utf-8")
    for stale in outbox.glob("*.message.*"):
        stale.unlink()
    for name in settings.send or ["sample"]:
        record = SentRecord(settings.content, name, post.latest)
        try:
            media = {str(place): (place, target.medium) for place, target in enumerate(targets_in(name), 1)}
        except Undelivered as cause:
            if settings.send:
                yield f"Showing both kinds of message for {name}, as {cause}."
            media = {kind: (1, medium) for kind, medium in _SAMPLES.items()}
        for kind, (place, medium) in media.items():
            messages = list(post.unsent(record, place, medium))
            yield f"{name} ({kind}): would send {_tally([message for _, message in messages])}."
            for number, (edition, message) in enumerate(messages, 1):
                file = outbox / f"{name}-{kind}-{edition.day}-{number}.message.{'html' if medium.is_mail else 'txt'}"
                text = message.body if medium.is_mail else f"{message.title}\n{message.body}"
                file.write_text(f"{text}\n", encoding="utf-8")
                yield f"  {file}"
    yield "Nothing was sent or recorded."


def _tally(messages: list[Message]) -> str:
    pieces = sum(len(message.story_ids) for message in messages)
    return f"{count_of(pieces, 'piece')} in {count_of(len(messages), 'message')}" if pieces else "nothing"
