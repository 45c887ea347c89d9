"""A topic that a published story names keeps its address, whatever becomes of the list of topics."""

import json

from support.desk import REPOSITORY

from generator.identity.slugs import topic_slug
from generator.topics.names import stored_topic

# Every name, synonym, section, cue and vague word of the second release's list. A name with no page has no slug.
PROMISED = json.loads((REPOSITORY / "tests/releases/fixtures/topic-addresses.json").read_bytes())


def test_every_name_has_the_address_that_it_had():
    topics = {name: stored_topic(name, "General").name for name in PROMISED}
    assert {name: topic and topic_slug(topic) for name, topic in topics.items()} == PROMISED
