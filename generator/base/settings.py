"""`broadsheet.yaml`. Every key is optional, and so is the file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, tzinfo
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit
from zoneinfo import ZoneInfo, available_timezones

from yaml import Node, ScalarNode, SequenceNode

from generator.base.errors import BroadsheetError, Problem
from generator.base.files import read_typed_file
from generator.base.yamlfile import Document, is_blank

FILE_NAME = "broadsheet.yaml"

_KEYS = (
    *("title", "tagline", "base_url", "timezone", "repository", "scans"),
    *("exclude", "review", "edition", "sections", "model"),
    *("interests", "like", "less", "first", "follow", "contact", "embeddings", "send"),
)
_FOLLOWED = ("arxiv", "europepmc", "journals", "authors", "citing")
_MODEL_USES = ("scans", "stories")
_VARIABLE = re.compile("[A-Z_][A-Z0-9_]{0,63}")
_NESTED = {
    **dict.fromkeys(("stories", "briefs"), '"edition:"'),
    **dict.fromkeys(("url", "key_env", "timeout", "use", "temperature"), '"model:"'),
    **dict.fromkeys((*_FOLLOWED, "papers"), '"follow:"'),
    "name": '"edition:" or "model:"',
}


@dataclass(frozen=True)
class EditionSettings:
    name: str = "Morning Edition"
    stories: int = 8
    briefs: int = 10


@dataclass(frozen=True)
class ModelSettings:
    url: str
    name: str
    key_env: str = ""
    """The name of the environment variable that holds the key."""
    timeout: int = 180
    """Seconds to wait for one reply."""
    use: tuple[str, ...] = _MODEL_USES
    temperature: float | None = None


@dataclass(frozen=True)
class FollowSettings:
    arxiv: tuple[str, ...] = ()
    """Categories or queries."""
    papers: int = 10
    """The most to fetch in one day."""
    europepmc: tuple[str, ...] = ()
    """Queries."""
    journals: tuple[str, ...] = ()
    """ISSNs."""
    authors: tuple[str, ...] = ()
    """ORCIDs."""
    citing: tuple[str, ...] = ()
    """Papers, for whatever cites them."""

    @property
    def anything(self) -> bool:
        return any(getattr(self, key) for key in _FOLLOWED)


class Typed(NamedTuple):
    """An entry of a list, with its line for when it proves to be wrong."""

    text: str
    line: int


@dataclass(frozen=True)
class Settings:
    root: Path
    """The newspaper's folder."""
    scans: tuple[Path, ...]
    title: str = "Broadsheet"
    tagline: str = "What the research found, and how far to trust it"
    base_url: str = ""
    """Empty, or absolute with a final slash."""
    timezone: tzinfo = UTC
    repository: str = ""
    """Empty, or the repository's web address with no final slash."""
    exclude: tuple[str, ...] = ()
    review: bool = False
    edition: EditionSettings = EditionSettings()
    sections: Mapping[str, str] | None = None
    """Name to description. None for the default sections."""
    model: ModelSettings | None = None
    interests: tuple[str, ...] = ()
    like: tuple[Typed, ...] = ()
    """Bibliographies, ids and DOIs."""
    less: tuple[Typed, ...] = ()
    """Phrases and papers."""
    first: tuple[str, ...] = ()
    """Papers that jump the queue, named as in `exclude`."""
    follow: FollowSettings = FollowSettings()
    contact: str = ""
    """An e-mail address for the services that ask for one."""
    embeddings: Path | None = None
    """A local copy of the embedding model."""
    send: tuple[str, ...] = ()
    """Names of environment variables that hold Apprise URLs."""

    def model_for(self, use: str) -> ModelSettings | None:
        """The model, if it is to write "scans" or "stories"."""
        return self.model if self.model and use in self.model.use else None

    @property
    def content(self) -> Path:
        return self.root / "content"

    @property
    def templates(self) -> Path:
        return self.root / "templates"


def default_settings(root: Path, scans: tuple[Path, ...] = (), base_url: str = "") -> Settings:
    return Settings(root, scans or (root / "scans",), base_url=base_url)


def read_settings(root: Path, scans: tuple[Path, ...] = (), base_url: str = "") -> Settings:
    """`scans` and `base_url` are from the command line, and go before the file's."""
    path, defaults = root / FILE_NAME, default_settings(root, scans, base_url)
    if not path.exists():
        for stray in sorted(root.glob("[Bb]*")):
            if stray.name.lower() in (FILE_NAME, "broadsheet.yml", f"{FILE_NAME}.txt"):
                raise BroadsheetError(Problem(stray, f"is not read under this name. Rename it {FILE_NAME}."))
        return defaults

    document = Document(path, read_typed_file(path))
    values = document.mapping(document.root, "the settings", _KEYS, _NESTED)
    folders = [path_in(root, document.text(item, "scans")) for item in document.items(values.get("scans"))]
    embeddings = document.prose(values.get("embeddings"), "embeddings", "a folder")
    address = _address(document, values.get("base_url"), "base_url")
    settings = Settings(
        root=root,
        scans=scans or tuple(folders) or defaults.scans,
        title=document.text(values.get("title"), "title") or defaults.title,
        tagline=document.text(values["tagline"], "tagline") if "tagline" in values else defaults.tagline,
        base_url=base_url or address,
        timezone=_timezone(document, values.get("timezone")),
        repository=_repository(document, values.get("repository")),
        exclude=_entries(document, values.get("exclude"), "exclude"),
        review=document.boolean(values.get("review"), "review"),
        edition=_edition(document, values.get("edition")),
        sections=_sections(document, values.get("sections")),
        model=_model(document, values.get("model")),
        interests=_interests(document, values.get("interests")),
        like=_typed(document, values.get("like"), "like"),
        less=_typed(document, values.get("less"), "less"),
        contact=_contact(document, values.get("contact")),
        embeddings=path_in(root, embeddings) if embeddings else None,
        first=_entries(document, values.get("first"), "first"),
        follow=_follow(document, values.get("follow")),
        send=tuple(dict.fromkeys(_send(document, item) for item in document.items(values.get("send")))),
    )
    document.finish()
    return settings


def parse_address(text: str) -> str:
    """A web address with a final slash. Raises ValueError with the fix."""
    advice = "must be a whole web address with no password, ? or #, such as https://example.org/paper/."
    try:
        parts = urlsplit(text.strip())
        host = parts.netloc.encode("idna").decode() if parts.port != 0 else ""
    except ValueError:
        raise ValueError(advice) from None
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"[\w.:\[\]-]+", host) or parts.query or "#" in text:
        raise ValueError(advice)
    folder = parts.path.removesuffix("/index.html").rstrip("/")
    return f"{parts.scheme}://{host}{quote(folder, safe='/%~+@')}/"


def path_in(root: Path, typed: str) -> Path:
    """A backslash is what Windows puts between folders, and the same file must work in CI."""
    name = typed.replace("\\", "/")
    return Path.home() / name[2:] if name.startswith("~/") else root / name


def _typed(document: Document, node: Node | None, name: str) -> tuple[Typed, ...]:
    items = document.items(node)
    return tuple(Typed(document.text(item, f"an entry of {name}"), item.start_mark.line + 1) for item in items)


def _interests(document: Document, node: Node | None) -> tuple[str, ...]:
    interests = _phrases(document, node, "interests")
    for phrase in interests:
        if negated := re.fullmatch(r"(?:[-−–!] ?|(?:not|NOT|Not) )(.+)", phrase):
            document.complain(node, f'interests cannot rule out "{negated[1]}". List it under less: instead.')
    return interests


def _contact(document: Document, node: Node | None) -> str:
    address = document.text(node, "contact").removeprefix("mailto:")
    if address and not re.fullmatch(r"[\w.+'%-]+@[\w.-]+", address, re.ASCII):
        document.complain(node, "contact must be one e-mail address, such as editor@example.org.")
    return address


def _entries(document: Document, node: Node | None, name: str) -> tuple[str, ...]:
    return tuple(document.text(item, f"an entry of {name}") for item in document.items(node))


def _phrases(document: Document, node: Node | None, name: str) -> tuple[str, ...]:
    """A list whose entries hold no commas, so that one typed without its brackets is still a list."""
    parts = (part.strip() for entry in _entries(document, node, name) for part in entry.split(","))
    return tuple(dict.fromkeys(filter(None, parts)))


def _follow(document: Document, node: Node | None) -> FollowSettings:
    """`follow: [cs.SE]` can only mean arXiv."""
    is_list = isinstance(node, SequenceNode) or (isinstance(node, ScalarNode) and ":" not in node.value)
    values = {"arxiv": node} if is_list else document.mapping(node, "follow", (*_FOLLOWED, "papers"))
    papers = document.number(values.get("papers"), "follow.papers", FollowSettings.papers)
    return FollowSettings(
        papers=papers, **{key: _entries(document, values.get(key), f"follow.{key}") for key in _FOLLOWED}
    )


def _send(document: Document, node: Node) -> str:
    name = document.text(node, "an entry of send").removeprefix("$")
    # The value is not echoed: when it is wrong, it is usually the address, with its token.
    if not _VARIABLE.fullmatch(name):
        advice = "such as DIGEST_URL. Put the address in that variable, and never in this file."
        document.complain(node, f"send takes upper-case names of environment variables, {advice}")
    return name


def _address(document: Document, node: Node | None, name: str, text: str | None = None) -> str:
    text = document.text(node, name) if text is None else text
    try:
        return parse_address(text) if text else ""
    except ValueError as error:
        document.complain(node, f"{name} {error}")
        return ""


def _repository(document: Document, node: Node | None) -> str:
    text = re.sub(r"^git@([\w.-]+):", r"https://\1/", document.text(node, "repository"))
    return _address(document, node, "repository", text).rstrip("/").removesuffix(".git")


def _timezone(document: Document, node: Node | None) -> tzinfo:
    name = document.text(node, "timezone")
    if name.upper() in ("", "UTC"):
        return UTC
    # The list makes case behave the same on every disk. "localtime" would follow the builder's machine.
    zones = {zone.lower(): zone for zone in available_timezones() - {"localtime"}}
    wanted = name.lower().replace(" ", "_")
    if wanted in zones:
        return ZoneInfo(zones[wanted])
    # No "Etc/GMT+2" is offered for "GMT+2": it is two hours behind.
    places = [zone for zone in zones if "/" in zone and not zone.startswith("etc/")]
    close = sorted(zone for zone in places if zone.endswith(f"/{wanted}")) or get_close_matches(
        wanted[:60], places, n=1
    )
    hint = f'Did you mean "{zones[close[0]]}"?' if close else "Write one such as Europe/London."
    document.complain(node, f'timezone "{name}" is not a time zone. {hint}')
    return UTC


def _edition(document: Document, node: Node | None) -> EditionSettings:
    values, defaults = document.mapping(node, "edition", ("name", "stories", "briefs")), EditionSettings()
    return EditionSettings(
        name=document.text(values.get("name"), "edition.name") or defaults.name,
        stories=document.number(values.get("stories"), "edition.stories", defaults.stories),
        briefs=document.number(values.get("briefs"), "edition.briefs", defaults.briefs),
    )


def _sections(document: Document, node: Node | None) -> dict[str, str] | None:
    sections = {}
    for item in document.items(node):
        if isinstance(node, SequenceNode) and isinstance(item.value, str):
            sections[document.text(item, "a section")] = ""
            continue
        named = document.mapping(item, "sections")
        if "name" in named:
            named = document.mapping(item, "a section", ("name", "description"))
            pairs = [(document.text(named["name"], "a section's name"), named.get("description"))]
        else:
            pairs = list(named.items())
        for name, about in pairs:
            sections[name] = ", ".join(_entries(document, about, f"sections.{name}"))
    sections.pop("", None)
    return sections or None


def _model(document: Document, node: Node | None) -> ModelSettings | None:
    if node is None or is_blank(node):
        return None
    values = document.mapping(node, "model", ("url", "name", "key_env", "timeout", "use", "temperature"))
    for key in ("url", "name"):
        if key not in values or is_blank(values[key]):
            document.complain(node, f"model.{key} is missing. Add it, or remove model to use the built-in writer.")
    key_env = document.text(values.get("key_env"), "model.key_env").removeprefix("$")
    # The value is not echoed: when it is wrong, it is usually the key itself.
    if key_env and not _VARIABLE.fullmatch(key_env):
        advice = "must be the upper-case name of an environment variable, such as OPENAI_API_KEY, and not the key."
        document.complain(values["key_env"], f"model.key_env {advice}")
    url = _address(document, values.get("url"), "model.url").removesuffix("chat/completions/")
    timeout = document.number(values.get("timeout"), "model.timeout", ModelSettings.timeout)
    if not 1 <= timeout <= 86_400:
        document.complain(values["timeout"], f"model.timeout is {timeout}. Write seconds, from 1 to 86400.")
    use = tuple(word.lower() for word in _phrases(document, values.get("use"), "model.use"))
    if not set(use) <= set(_MODEL_USES):
        document.complain(values["use"], "model.use takes scans, stories or both, as in [scans, stories].")
    name = document.text(values.get("name"), "model.name")
    use = use if "use" in values and not is_blank(values["use"]) else _MODEL_USES
    return ModelSettings(url, name, key_env, timeout, use, _temperature(document, values.get("temperature")))


def _temperature(document: Document, node: Node | None) -> float | None:
    text = document.text(node, "model.temperature")
    if re.fullmatch(r"[0-9]*\.?[0-9]+", text) and float(text) <= 2:
        return float(text)
    if text:
        document.complain(node, f'model.temperature is "{text[:40]}". Write a number from 0 to 2, such as 0.2.')
    return None
