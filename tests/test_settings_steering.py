"""The settings that choose papers, and say where editions go."""

import pytest

from generator.base.errors import BroadsheetError
from generator.base.settings import FollowSettings, read_settings

MODEL = "model:\n  url: http://127.0.0.1:1/v1\n  name: m\n"


def test_they_are_read_as_typed(desk):
    desk.configure(
        "interests: prompt injection, RAG\nfirst: [2601.20530]\nsend: [$DIGEST_URL]\n"
        f"follow:\n  arxiv: [cs.SE, 'abs:\"code review\"']\n  papers: 3\n{MODEL}  use: scans\n  temperature: 0\n"
    )
    settings = read_settings(desk.root)
    assert settings.interests == ("prompt injection", "RAG")
    assert (settings.first, settings.send) == (("2601.20530",), ("DIGEST_URL",))
    assert settings.follow == FollowSettings(("cs.SE", 'abs:"code review"'), 3)
    assert settings.model_for("scans").temperature == 0
    assert settings.model_for("stories") is None


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("send: [slack://secret-token/room]", "names of environment variables"),
        ("follow:\narxiv: [cs.SE]", 'belongs under "follow:"'),
        (f"{MODEL}  use: [audits]", "scans, stories or both"),
        (f"{MODEL}  temperature: 0,2", "such as 0.2"),
    ],
)
def test_a_slip_is_named_and_no_secret_is_echoed(desk, text, advice):
    desk.configure(text)
    with pytest.raises(BroadsheetError) as caught:
        read_settings(desk.root)
    assert advice in str(caught.value)
    assert "secret-token" not in str(caught.value)
