"""Where the publishing workflow installs Broadsheet from: always a git URL at a pinned revision."""

import json
import re
from importlib.metadata import PackageNotFoundError, distribution

from generator.base.errors import BroadsheetError, Problem

_PINNED = re.compile(
    r"(?:git\+)?(?P<scheme>https?|ssh|file)://(?P<user>[^/@\s]+@)?(?P<place>[\w.:-]*/[\w./~%+:-]+)@(?P<revision>[\w./-]+)",
    re.ASCII,
)


def parse_source(text: str) -> str:
    """The form that pip takes, from what a person typed after `--install-from`."""
    match = _PINNED.fullmatch(re.sub(r"^git@([\w.-]+):", r"ssh://git@\1/", text.strip()))
    if not match:
        example = "git+https://example.org/lab/broadsheet@v1.0.0"
        raise BroadsheetError(Problem(None, f"--install-from takes a git URL, @, and a commit or tag: {example}"))
    if match["user"] not in (None, "git@"):
        raise BroadsheetError(
            Problem(None, "--install-from holds a user or token, which would be committed. Remove it.")
        )
    return f"git+{match[0].removeprefix('git+')}"


def is_fit_to_publish(source: str) -> bool:
    """A runner has no SSH key and none of this machine's files, and a main branch is no pin."""
    return source.startswith("git+http") and source.rpartition("@")[2] not in ("HEAD", "main", "master")


def own_source() -> str:
    """Where this copy was installed from, when that was git. Empty otherwise."""
    try:
        origin = json.loads(distribution("broadsheet").read_text("direct_url.json") or "{}")
        return parse_source(f"{origin['url']}@{origin['vcs_info']['commit_id']}")
    except (PackageNotFoundError, KeyError, BroadsheetError):
        return ""
