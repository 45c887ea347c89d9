"""`broadsheet send`: deliver what has been published and not yet sent."""

from collections.abc import Iterator
from datetime import datetime

from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME, Settings
from generator.base.terminal import complain
from generator.base.text import count_of
from generator.base.workers import Workers
from generator.delivery.messages import MAIL, Medium, Message
from generator.delivery.post import Post
from generator.delivery.record import SentRecord
from generator.delivery.targets import Target, Undelivered, targets_in
from generator.newspaper.folder import open_newspaper

_OUTBOX = "outbox"
_NO_BASE = "has no base_url, so no link would work. Set it, or pass --base-url."
# What a dry run shows when it has no address to go by. The limit is Discord's.
_SAMPLES = {"e-mail": MAIL, "chat": Medium("text", lambda message: len(message.title + message.body) < 2_000)}


def send(settings: Settings, now: datetime, workers: Workers) -> Iterator[str]:
    """Yields what to tell the user. A target that fails stops no other, and is raised at the end."""
    path = settings.root / FILE_NAME
    if not settings.send:
        advice = 'Add "send: [DIGEST_URL]", and set that variable to an Apprise URL. To see the messages: --dry-run'
        raise BroadsheetError(Problem(path, f"names nowhere to send to. {advice}"))
    if not settings.base_url:
        raise BroadsheetError(Problem(path, _NO_BASE))
    post, failures = _post(settings, now, workers), []
    if not post.latest:
        yield "Nothing has been published yet."
        return
    for name, record in [(name, SentRecord(settings.content, name, post.latest)) for name in settings.send]:
        try:
            targets, fault = targets_in(name)
        except Undelivered as cause:
            failures.append(Problem(None, f"Nothing was sent to {name}: {cause}."))
            continue
        if fault:
            failures.append(Problem(None, f"A part of {name} was passed over: {fault}."))
        record.enrol(targets)
        # First, to find a record that cannot be written, and so that what fails today is still owed tomorrow.
        record.save()
        for place, target in enumerate(targets, 1):
            label = f"{name} ({_described(targets, place)})"
            reader = record.listed[target.mark]
            sent: list[Message] = []
            try:
                for message in post.unsent(record, reader, target.medium):
                    target.deliver(message)
                    record.add(reader, message.pieces)
                    record.save()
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
    post, outbox = _post(settings, now, workers), settings.root / _OUTBOX
    if not post.latest:
        yield "Nothing has been published yet."
        return
    if not settings.base_url:
        complain("warning", [Problem(settings.root / FILE_NAME, _NO_BASE)])
    outbox.mkdir(exist_ok=True)
    if not (outbox / ".gitignore").exists():
        (outbox / ".gitignore").write_text("*.message.*\n.gitignore\n", encoding="utf-8")
    for stale in outbox.glob("*.message.*"):
        stale.unlink()
    for name in settings.send or ["sample"]:
        record = SentRecord(settings.content, name, post.latest)
        try:
            targets, fault = targets_in(name)
            complain("warning", [f"A part of {name} would be passed over: {fault}."] if fault else [])
            record.enrol(targets)
            media = {
                str(place): (_described(targets, place), record.listed[each.mark], each.medium)
                for place, each in enumerate(targets, 1)
            }
        except Undelivered as cause:
            if settings.send:
                yield f"Showing both kinds of message for {name}, as {cause}."
            media = {kind: (kind, next(iter(record.listed.values()), 0), medium) for kind, medium in _SAMPLES.items()}
        for kind, (label, reader, medium) in media.items():
            messages = list(post.unsent(record, reader, medium))
            yield f"{name} ({label}): would send {_tally(messages)}."
            for number, message in enumerate(messages, 1):
                text, suffix = (message.body, "html") if medium.is_mail else (f"{message.title}\n{message.body}", "txt")
                file = outbox / f"{name}-{kind}-{message.day or 'notice'}-{number}.message.{suffix}"
                file.write_text(f"{text}\n", encoding="utf-8")
                yield f"  {file}"
    yield "Nothing was sent or recorded."


def _post(settings: Settings, now: datetime, workers: Workers) -> Post:
    newspaper = open_newspaper(settings, now, workers)
    newspaper.require_sound()
    return Post(newspaper.site(newspaper.archive.stories), newspaper.library.papers)


def _described(targets: list[Target], place: int) -> str:
    """With no part of its address."""
    return targets[place - 1].service_name + (f", address {place}" if len(targets) > 1 else "")


def _tally(messages: list[Message]) -> str:
    pieces = sum(len(message.pieces) for message in messages)
    return f"{count_of(pieces, 'piece')} in {count_of(len(messages), 'message')}" if pieces else "nothing"
