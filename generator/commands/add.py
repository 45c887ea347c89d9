"""`broadsheet add`: make a scan of each paper that is named."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

import click

from generator.auditing.auditors import Chat
from generator.auditing.prompt import messages_for, read_instructions, read_reply
from generator.base.errors import BroadsheetError, Problem
from generator.base.terminal import complain, say
from generator.base.text import count_of, printable
from generator.commands.intake import TRY_LATER, report, running
from generator.newspaper.folder import Newspaper
from generator.newspaper.starter.ignored import ignore_papers
from generator.sources.arguments import entries_of
from generator.sources.records import Record, Refusal, Unavailable


def add(newspaper: Newspaper, things: Sequence[str], today: date, *, again: bool, reply: Path | None) -> int:
    """Returns the exit code."""
    entries = [_only_paper(things, "--reply")] if reply else list(entries_of(things))
    records = [entry for entry in entries if isinstance(entry, Record)]
    complain("skipped", [entry for entry in entries if isinstance(entry, Problem)])
    if reply or any(record.pdf for record in records):
        complain("note", ignore_papers(newspaper.settings.root))
    chat = Chat(read_reply(reply)) if reply else None
    with running(newspaper, today, chat) as run:
        run.again = again
        fates = report(run, records, len(entries) - len(records))
    if chat and chat.correction:
        say(["", "To mend it, paste this into the chat, and give its answer to --reply with --again:", ""])
        say(chat.correction.splitlines())
    return TRY_LATER if fates["left for later"] else 1 if fates["refused"] else 0


def print_prompt(newspaper: Newspaper, things: Sequence[str], today: date) -> None:
    """Standard output gets the prompt alone, so that it can be piped to a file or the clipboard."""
    record, instructions = _only_paper(things, "--prompt"), read_instructions(newspaper.settings)
    complain("note", ignore_papers(newspaper.settings.root))
    with running(newspaper, today, with_model=False) as run:
        try:
            found = run.lookup.identify(record)
            run.lookup.read(found)
            if not found.text:
                raise Refusal(" ".join(["has no full text to audit. Give its PDF.", *found.notes]))
            if run.shelf.excludes(found.record):
                raise Refusal("is excluded, so its reply would be passed over.")
            held = run.shelf.holding(found.record, found.fingerprint)
        except Refusal as refusal:
            raise BroadsheetError(Problem(None, f"{record.name} {refusal}")) from None
        except Unavailable as error:
            complain("error", [str(error)])
            raise SystemExit(TRY_LATER) from None
    pages = len(found.text.pages)
    prompt = "\n\n".join(message["content"] for message in messages_for(instructions, found.text, pages))
    click.echo(printable(prompt).encode())
    size = f"{count_of(pages, 'page')} in {count_of(len(prompt.split()), 'word')}"
    flags = "--reply FILE --again" if held else "--reply FILE"
    click.echo(f"That is {size}. Paste it into a chat, save the answer, and run this again with {flags}.", err=True)


def _only_paper(things: Sequence[str], option: str) -> Record:
    match list(entries_of(things)):
        case [Record() as record]:
            return record
        case [Problem() as problem]:
            raise BroadsheetError(problem)
        case entries:
            raise BroadsheetError(Problem(None, f"{option} takes one paper at a time, and was given {len(entries):,}."))
