"""The published editions, and what of them each address is still to get."""

from collections.abc import Iterable, Iterator

from generator.delivery.messages import Edition, Medium, Message, messages_for
from generator.delivery.pieces import news_of, piece_of
from generator.delivery.record import SentRecord
from generator.rendering.pages.layout import by_prominence
from generator.rendering.shared.site import Site
from generator.rendering.theme.files import Theme
from generator.scans.matching import PaperIndex
from generator.scans.paper import Paper


class Post:
    def __init__(self, site: Site, papers: Iterable[Paper]) -> None:
        self._site, self._theme = site, Theme(site.settings.templates)
        self.latest = site.standing[0].date if site.standing else max(site.editions, default=None)
        # A story that has since been withdrawn, and its paper excluded, was read all the same.
        marked = PaperIndex(paper for paper in papers if paper.status)
        self._news = [(story.id, piece) for story in reversed(site.stories) for piece in news_of(story, site, marked)]

    def unsent(self, record: SentRecord, reader: int, medium: Medium) -> Iterator[Message]:
        """News of papers that the reader has been sent, then the editions, oldest first."""
        site = self._site
        news = {piece.id: piece for story_id, piece in self._news if record.has(reader, story_id)}
        editions = [Edition(None, [piece for key, piece in news.items() if not record.has(reader, key)])]
        for day in sorted(day for day in site.editions if day >= record.since):
            if any(record.owes(reader, story.id) for story in site.editions[day]):
                stories = by_prominence(site.editions[day])
                pieces = [piece_of(story, site) for story in stories if record.owes(reader, story.id)]
                editions.append(Edition(day, pieces, is_top_up=len(pieces) < len(stories)))
        for edition in editions:
            yield from messages_for(edition, medium, site.settings, self._theme)
