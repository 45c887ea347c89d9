"""What `add` and `fetch` share: a run that is ready to start, and its report as it goes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from generator.auditing.auditors import Chat, Model
from generator.auditing.prompt import read_instructions
from generator.auditing.run import Fate, Outcome, Run
from generator.auditing.shelf import Shelf
from generator.base.cache import Cache
from generator.base.terminal import complain, say
from generator.base.text import count_of
from generator.llm.connect import connect
from generator.newspaper.folder import Newspaper
from generator.sources.client import Client
from generator.sources.lookup import Lookup
from generator.sources.records import Record
from generator.sources.services import SERVICES

TRY_LATER = 75
"""The exit code when a service could not be used: EX_TEMPFAIL."""


@contextmanager
def running(newspaper: Newspaper, today: date, chat: Chat | None = None, *, with_model: bool = True) -> Iterator[Run]:
    settings, cache = newspaper.settings, Cache()
    model = None
    if with_model and not chat and (chosen := settings.model_for("scans")):
        model = Model(connect(settings, chosen), chosen.name, read_instructions(settings), cache)
    scans = [*newspaper.library.papers, *(twin for twin, _ in newspaper.library.twins)]
    doubted = (copy for story in newspaper.archive.stories if story.doubts_copies for copy in story.sources.values())
    shelf = Shelf(settings.scans[0], scans, list(newspaper.archive.copies()), settings.exclude, doubted)
    clients = {kind: Client(kind.host, cache, settings.contact) for kind in SERVICES}
    try:
        yield Run(shelf, Lookup([kind(clients[kind], cache) for kind in SERVICES], cache), chat or model, today)
    finally:
        for client in clients.values():
            client.close()
        if model and (cost := model.server.cost()):
            say([f"{model.name}: {cost}"])


def report(run: Run, records: Sequence[Record], refused: int = 0) -> Counter[Fate]:
    """Runs, and tells each paper's fate as soon as it is known, then the totals. `refused` gave no record."""
    fates: Counter[Fate] = Counter({"refused": refused})
    if records and isinstance(run.auditor, Model):
        say([f"Auditing with {run.auditor.name}, which can take minutes a paper."])
    try:
        for done, outcome in enumerate(run.add(records), 1):
            fates[outcome.fate] += 1
            _tell(f"[{done}/{len(records)}]", outcome)
    except KeyboardInterrupt:
        say(["", "Stopped. The scans so far are saved, and the same command goes on from here."])
        raise
    counts = ", ".join(f"{number:,} {fate}" for fate, number in sorted(fates.items()) if number)
    say([f"{count_of(fates.total(), 'paper')}: {counts}."])
    if fates["left for later"]:
        say(["The same command takes up those that were left."])
    if fates["added"]:
        say(["Next: broadsheet build"])
    return fates


def _tell(progress: str, outcome: Outcome) -> None:
    record = outcome.record
    title = f'"{record.title}"' if record.title else record.name
    named = f"{record.name} ({title})" if record.title else title
    if outcome.fate == "refused":
        complain("skipped", [f"{progress} {named} {outcome.notes[0]}"])
    elif outcome.fate == "left for later":
        complain("warning", [f"{progress} {named} is left for later. {outcome.notes[0]}"])
    else:
        told = {
            "added": f"Added {title} as {outcome.path}",
            "replaced": f"Scanned {title} again, as {outcome.path}",
            "held": f"Passed over {title}, which is held as {outcome.path}",
            "excluded": f"Passed over {title}, which is excluded",
        }
        say([f"{progress} {told[outcome.fate]}", *(f"    {note}" for note in outcome.notes)])
