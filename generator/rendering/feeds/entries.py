"""A story as the feeds take it."""

from collections import defaultdict
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import NamedTuple

from generator.rendering.pages.layout import by_prominence
from generator.rendering.pages.threads import Followed, Threads
from generator.rendering.shared.cards import StoryCard
from generator.rendering.shared.site import Site
from generator.rendering.shared.story_text import last_changed
from generator.rendering.shared.topics import Subject
from generator.scans.paper import Paper
from generator.stories.story import Story


class FeedStory(NamedTuple):
    story: Story
    current: dict[str, Paper]
    card: StoryCard
    subject: Subject | None
    follows: list[Followed]
    published: datetime
    updated: datetime


def feed_entries(site: Site) -> dict[Path, FeedStory]:
    """By folder. Drafts and the next edition, which only the preview holds, are in no feed.

    Readers sort by time, so stories that were published together are dated a second apart, the lead last.
    A withdrawn story keeps its second, so that no other's time moves. A status or a new rating has no date,
    and adds seconds, so that feed readers see the item change.
    """
    together: dict[datetime, list[Story]] = defaultdict(list)
    for story in site.stories:
        if story.status == "published":
            together[story.published].append(story)
    entries = {}
    for when, stories in together.items():
        local = when.astimezone(site.settings.timezone)
        # None of them may slip into the day before.
        lead = max(local, datetime.combine(local, time(), local.tzinfo) + timedelta(seconds=len(stories) - 1))
        for place, story in enumerate(by_prominence(stories)):
            card, published = site.cards[story.folder], lead - timedelta(seconds=place)
            updated = last_changed(story, site.settings) if story.corrections else published
            news = len(card.rerated) + sum(1 + paper.struck for paper in card.retracted)
            entries[story.folder] = FeedStory(
                story=story,
                current=site.current(story),
                card=card,
                subject=site.topics.subject_of(story),
                follows=site.derived(Threads).follows(story) if story.earlier else [],
                published=published,
                updated=updated + timedelta(seconds=news),
            )
    return entries
