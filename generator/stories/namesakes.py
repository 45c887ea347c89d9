"""A paper that shares its title and surname with another takes its DOI into its slug. Its story's id records that."""

from collections.abc import Mapping

from generator.identity.slugs import id_from_slugs
from generator.scans.matching import as_namesake
from generator.scans.paper import Paper


def as_published(copies: Mapping[str, Paper], story_id: str) -> dict[str, Paper]:
    """The copies, with the slugs that they had when the story was written."""
    if id_from_slugs(copy.slug for copy in copies.values()) != story_id:
        namesakes = {key: as_namesake(copy) for key, copy in copies.items()}
        # One of them, all but one, or all.
        guesses = [{**copies, key: namesakes[key]} for key in copies] + [
            {**namesakes, key: copies[key]} for key in copies
        ]
        for guess in [*guesses, namesakes]:
            if id_from_slugs(copy.slug for copy in guess.values()) == story_id:
                return guess
    return dict(copies)
