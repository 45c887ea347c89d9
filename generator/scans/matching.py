"""When two scans are one paper. A paper's identity never depends on its folder."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter

from generator.identity.folding import fold_title
from generator.identity.slugs import slug_of
from generator.language.cleaning import clean
from generator.scans.identifiers import ARXIV, Id, parse_ids
from generator.scans.likeness import all_but_same, are_namesakes, titles_overlap
from generator.scans.paper import Paper

# Of papers with one title, text or list of authors, only so many are compared. That keeps a large library linear.
_MOST_ALIKE = 8


def as_namesake(paper: Paper) -> Paper:
    """A paper that has another's title and surname, with its DOI (or another id, or its year) in its slug."""
    identity = f"{paper.identity}|{paper.named_doi or (paper.ids[0].value if paper.ids else paper.year)}"
    return paper._replace(identity=identity, slug=slug_of(paper.slug.rpartition("-")[0], identity))


def named_apart(papers: Iterable[Paper], covered: Iterable[Paper]) -> Iterator[Paper]:
    """The papers, each with a slug of its own. Those that stories cover keep theirs, and then the first does."""
    holders = {copy.identity: copy for copy in covered}
    for paper in papers:
        holder = holders.setdefault(paper.identity, paper)
        yield as_namesake(paper) if are_namesakes(holder, paper) else paper


class NamedPapers:
    """The ids and titles by which an editor names papers, as in `exclude` and `first`."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._entries: dict[Id | str, str] = {
            next(iter(parse_ids(entry)), None) or fold_title(clean(entry)).replace(" ", ""): entry for entry in entries
        }

    def names(self, paper: Paper) -> list[str]:
        """The entries that mean this paper."""
        keys = (*paper.ids, paper.folded_title.replace(" ", "")) if self._entries else ()
        return [self._entries[key] for key in keys if key and key in self._entries]


class _Table:
    """A growing list of papers by their keys. It catches up when it is asked, and most tables never are."""

    def __init__(self, papers: list[Paper], keys_of: Callable[[Paper], Iterable[Hashable]]) -> None:
        self._papers, self._keys_of, self._filed = papers, keys_of, 0
        self._table: dict[Hashable, list[Paper]] = {}

    def get(self, key: Hashable) -> Sequence[Paper]:
        if self._filed < len(self._papers):
            for paper in self._papers[self._filed :]:
                for its in self._keys_of(paper):
                    self._table.setdefault(its, []).append(paper)
            self._filed = len(self._papers)
        return self._table.get(key, ())


class PaperIndex:
    """Papers, found again by another scan of them or by a reference to them. The first added wins."""

    def __init__(self, papers: Iterable[Paper] = ()) -> None:
        self._papers = list(papers)
        self._by_identity = _Table(self._papers, lambda paper: (paper.identity,))
        self._by_id = _Table(self._papers, attrgetter("ids"))
        self._by_part = _Table(self._papers, _parts)

    def add(self, paper: Paper) -> None:
        self._papers.append(paper)
        vars(self).pop("_by_title", None)

    @cached_property
    def _by_title(self) -> dict[str, Paper]:
        return {paper.folded_title: paper for paper in reversed(self._papers)}

    def find(self, paper: Paper) -> Paper | None:
        """The same paper, even if a slip in its title or names has been mended."""
        if named := self.find_by_name(paper):
            return named
        for part in _parts(paper):
            for other in self._by_part.get(part)[:_MOST_ALIKE]:
                if all_but_same(paper, other):
                    return other
        return None

    def find_by_name(self, paper: Paper) -> Paper | None:
        """By title and surname, or by id. Real files hold wrong ids, so an id counts only beside a similar title."""
        for other in self._by_identity.get(paper.identity):
            if not are_namesakes(paper, other):
                return other
        return self._by_id_and_title(paper.folded_title, *paper.ids)

    def find_cited(self, paper: Paper) -> list[Paper | None]:
        """The paper that each of its references means. References garble authors, so the title is enough."""
        titles = paper.cites
        found = list(map(self._by_title.get, titles))
        for place, arxiv_id in enumerate(paper.cited_ids.split("\n") if paper.cited_ids.strip() else ()):
            if arxiv_id and not found[place]:
                found[place] = self._by_id_and_title(titles[place], Id(ARXIV, arxiv_id))
        return found

    def sharing_an_id(self, paper: Paper) -> Paper | None:
        """A paper with the same id, whatever its title."""
        return next((other for key in paper.ids for other in self._by_id.get(key)), None)

    def _by_id_and_title(self, folded_title: str, *identifiers: Id) -> Paper | None:
        for identifier in identifiers:
            for paper in self._by_id.get(identifier):
                if titles_overlap(folded_title, paper.folded_title):
                    return paper
        return None


def index_of(papers: Iterable[Paper]) -> PaperIndex:
    """Several steps want an index of the same large list, so it is shared. Add nothing to it."""
    return _index(tuple(papers))


@lru_cache(maxsize=8)
def matches(papers: tuple[Paper, ...], among: tuple[Paper, ...]) -> tuple[Paper | None, ...]:
    """What each paper is found as."""
    return tuple(map(_index(among).find, papers)) if among else (None,) * len(papers)


_index = lru_cache(maxsize=8)(PaperIndex)


def _parts(paper: Paper) -> Iterator[Hashable]:
    """Mending a slip leaves at least one of these as it was."""
    return filter(None, (paper.folded_title, paper.findings or paper.abstract, paper.authors[:3]))
