"""What git must not take from a newspaper's folder."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from pathlib import Path

_PRIVATE = (
    # What a killed run was writing, in this release and the last.
    *(".*.part", ".scan.json.*"),
    # Papers' text, which is seldom ours to publish, and a chat's audit before its quotations have been checked.
    *("*.[Pp][Dd][Ff]", "prompt.txt", "reply.txt", "answer.txt"),
    *("!/templates/prompt.txt", "!/templates/assets/**/*.[Pp][Dd][Ff]"),
)
IGNORED = ("/site/", "/outbox/", "/.broadsheet.lock", "/content/.writing/", *_PRIVATE)


def not_ignored(folder: Path, lines: Sequence[str]) -> list[str]:
    held = (folder / ".gitignore").read_text(encoding="utf-8-sig", errors="replace").splitlines()
    return [line for line in lines if line not in map(str.strip, held)]


def ignore_papers(folder: Path) -> Iterator[str]:
    """For a newspaper that an earlier release started. The lines go first, so that its own exceptions still win."""
    if (path := folder / ".gitignore").is_file() and (missing := not_ignored(folder, _PRIVATE)):
        path.write_bytes("".join(f"{line}\n" for line in missing).encode() + path.read_bytes().removeprefix(BOM_UTF8))
        yield f"{path} now keeps PDFs, prompts and replies out of git. One that is committed already stays."
