"""What a story tells search engines about itself."""

from typing import Any

from generator.base.settings import Settings
from generator.rendering.shared.cards import StoryCard
from generator.rendering.shared.story_text import StoryText
from generator.rendering.shared.urls import absolute_links


def news_article(card: StoryCard, article: StoryText, settings: Settings) -> dict[str, Any]:
    """The story in schema.org's terms."""
    url = absolute_links(settings)
    newspaper = {"@type": "Organization", "name": settings.title} | ({"url": url()} if settings.base_url else {})
    data = {
        "@context": "https://schema.org",
        "@type": "NewsArticle",
        "headline": card.headline,
        "description": " ".join([*card.notices, card.standfirst]).strip(),
        "articleSection": card.section.title,
        "datePublished": article.published.isoformat(),
        "dateModified": article.updated.isoformat(),
        "url": settings.base_url and url(card.path),
        "author": newspaper,
        "publisher": newspaper,
        "editor": article.reviewed_by and {"@type": "Person", "name": article.reviewed_by},
        "citation": [
            {"@type": "ScholarlyArticle", "name": source.card.title}
            | ({"url": source.addresses[0].url} if source.addresses else {})
            | ({"creativeWorkStatus": source.card.status} if source.card.status else {})
            for source in article.sources + article.earlier_sources
        ],
    }
    return {key: value for key, value in data.items() if value}
