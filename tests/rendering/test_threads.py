"""Old stories learn of new ones, and follow-ups learn what became of the stories that they follow."""

from support.rendered import add_story, of_class, page, render, texts

SINCE = '//*[@id="since"]//li//a'


def follow_up(desk, slug, earlier, **front):
    path = add_story(desk, slug, **front)
    desk.edit(desk.content / path / "story.md", "format: 1", "format: 2")
    desk.write(f"content/{path}earlier/old.json", (desk.content / earlier / "lee.json").read_bytes())
    return path


def test_a_story_lists_its_follow_ups_then_theirs_then_its_topic(desk):
    first = add_story(desk, "first", day="2026-06-01", topic="Statins")
    second = follow_up(desk, "second", first, day="2026-06-02")
    follow_up(desk, "third", second, day="2026-06-03")
    follow_up(desk, "withdrawn", first, day="2026-06-04", withdrawn="Wrong.")
    add_story(desk, "same", day="2026-06-05", topic="Statins")
    add_story(desk, "unrelated", day="2026-06-06", topic="Sleep")
    render(desk)
    assert texts(page(desk, first), SINCE) == [f"Headline of {slug}" for slug in ("second", "third", "same")]
    assert not page(desk, second).xpath(f"//{of_class('earlier')}")


def test_a_story_with_no_topic_joins_that_of_its_follow_up(desk):
    first = add_story(desk, "first", day="2026-06-01")
    follow_up(desk, "second", first, topic="Statins")
    render(desk)
    assert texts(page(desk, "topics/statins"), '//*[@id="stories"]//li//a') == [
        "Headline of second",
        "Headline of first",
    ]


def test_a_follow_up_says_when_its_earlier_story_is_withdrawn_or_the_paper_excluded(desk):
    first = add_story(desk, "first", day="2026-06-01")
    second = follow_up(desk, "second", first)

    def notices():
        render(desk)
        return " ".join(texts(page(desk, second), f"//{of_class('notice')}"))

    assert notices() == ""
    desk.add_front_matter(desk.content / first / "story.md", "withdrawn: Wrong.")
    withdrawn = notices()
    assert "withdrawn" in withdrawn
    desk.configure("exclude: [Paper first]\n")
    assert notices() not in ("", withdrawn)


def test_a_story_lists_the_next_on_its_topic_and_so_stays_as_it_is_when_more_come(desk):
    first, *_ = [add_story(desk, f"day-{day}", day=f"2026-06-0{day}", topic="Statins") for day in range(1, 8)]
    render(desk)
    assert texts(page(desk, first), SINCE) == [f"Headline of day-{day}" for day in (5, 4, 3, 2)]
