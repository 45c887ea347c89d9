"""What is asked of a service for each way of writing `follow`."""

from urllib.parse import unquote_plus

import pytest
from support.desk import NOW


@pytest.mark.parametrize(
    ("follow", "asked"),
    [
        ("cs.SE", ["cat:cs.SE"]),
        ("[cs.se, cs.SE]", ["cat:cs.SE"]),
        ("{arxiv: 'cs.SE, cs.ai'}", ["cat:cs.SE", "cat:cs.AI"]),
        ("{arxiv: [RAG, owl calls, Node.js]}", ['all:"RAG"', 'all:"owl calls"', 'all:"Node.js"']),
        ("{arxiv: [Math, quant-ph, cs.ZZ]}", ["(cat:math OR cat:math.*)", "cat:quant-ph", "cat:cs.ZZ"]),
    ],
)
def test_follow_is_read_as_it_was_meant(desk, services, follow, asked):
    desk.configure(f"follow: {follow}")
    desk.run("fetch", "--now", NOW)
    assert [unquote_plus(path).partition("=(")[2].partition(") AND")[0] for path in services.paths] == asked
