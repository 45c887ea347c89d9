"""A new paper is told against those that the newspaper has covered."""

import json
import random
from datetime import date, timedelta
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from support.desk import JUDGES, LONERS, SAMPLES, THOUGHT, title_of
from support.planning import write_scan

from generator.meaning.measure import BAR, Measure
from generator.planning.covered import Coverage
from generator.planning.follow_ups import find_links

DEBATE = ("improving-factuality-reasoning-2023", "should-we-be-going-mad-2024", "why-multiagent-llm-2025")
ASSISTANTS = ("effects-generative-ai-2025", "measuring-impact-early-2025", "speed-cost-quality-2026")
REEFS = "Coral bleaching spreads on warm reefs. Bleaching kills coral where reefs stay warm."


def day(number, hour=6):
    return f"{date(2026, 7, 1) + timedelta(days=number)}T{hour:02}:00:00+00:00"


def publish(desk, *names):
    """One sample a day."""
    for number, name in enumerate(names):
        desk.add_samples(name)
        desk.build(now=day(number))


def titles(folder):
    return {json.loads(copy.read_bytes())["paper"]["title"] for copy in folder.glob("*.json")}


def earlier_of(story):
    return titles(story.parent / "earlier")


def follow_ups(desk, now=None):
    """For each planned follow-up, the folders of its earlier papers by the folder of its first paper."""
    planned = desk.plan(now=now or day(20))["follow_ups"]
    return {item["papers"][0].split("/")[1]: [path.split("/")[1] for path in item["earlier"]] for item in planned}


def add_reef(desk, name, **fields):
    fields = {"key_findings": REEFS} | fields
    return desk.add_scan(name, f"Coral Bleaching on Warm Reefs: {name}", **fields)


def citing(title, stance):
    return [{"title": title, "stance": stance}]


def test_a_follow_up_holds_the_scan_as_it_is_now_and_joins_its_topic(desk):
    publish(desk, THOUGHT[0])
    [first] = desk.stories()
    desk.edit(desk.root / "scans" / THOUGHT[0] / "scan.json", '"strong"', '"weak"')
    desk.edit(
        first, next(line for line in first.read_text().splitlines() if line.startswith("topic:")), "topic: Candour"
    )
    desk.add_samples(THOUGHT[1], LONERS[0])
    desk.build(now=day(1))
    story = desk.story_of(THOUGHT[1])
    [copy] = story.parent.glob("earlier/*")
    assert copy.read_bytes() == (desk.root / "scans" / THOUGHT[0] / "scan.json").read_bytes()
    assert copy.read_bytes() != (SAMPLES / THOUGHT[0] / "scan.json").read_bytes()
    assert "\ntopic: Candour\n" in story.read_text()
    assert earlier_of(desk.story_of(LONERS[0])) == set()


def test_plan_counts_a_follow_up_of_one_paper_as_a_brief_and_says_why_it_is_one(desk):
    publish(desk, THOUGHT[0])
    desk.add_samples(THOUGHT[1])
    plan, (old, new) = desk.plan(now=day(1)), (f"scans/{name}/scan.json" for name in THOUGHT)
    [item] = plan["follow_ups"]
    assert (plan["stories"], plan["briefs"], item["papers"], item["earlier"]) == ([], [new], [new], [old])
    [reason] = item["reasons"]
    assert reason.startswith(
        f'Follows up "{title_of(THOUGHT[0])}", covered on 2026-07-01; Chen 2025 builds on Turpin 2023'
    )
    assert reason in desk.run("plan", "--now", day(1)).stdout


def test_an_old_paper_that_arrives_late_follows_up_the_one_that_cites_it(desk):
    publish(desk, THOUGHT[1])
    desk.add_samples(THOUGHT[0])
    assert "Chen 2025 builds on Turpin 2023" in desk.plan(now=day(1))["follow_ups"][0]["reasons"][0]


def test_a_citation_alone_is_no_link(desk):
    publish(desk, LONERS[0])
    add_reef(desk, "new", cited_papers=citing(title_of(LONERS[0]), "background"))
    assert follow_ups(desk) == {}


@pytest.mark.parametrize("field", ["abstract", "summary"])
def test_scans_without_findings_are_grouped_and_followed_up(desk, field):
    for name in ("Fiji", "Palau"):
        desk.add_scan(name, f"A Season in {name}", **{field: REEFS})
    desk.build(now=day(0))
    assert len(desk.stories()) == 1
    desk.add_scan("Tonga", "Notes from Tonga", **{field: REEFS})
    assert sorted(follow_ups(desk)["Tonga"]) == ["Fiji", "Palau"]


def test_a_second_build_follows_up_the_mornings_story(desk):
    publish(desk, THOUGHT[0])
    desk.add_samples(THOUGHT[1])
    desk.build(now=day(0, hour=15))
    assert earlier_of(desk.story_of(THOUGHT[1])) == {title_of(THOUGHT[0])}


def test_a_story_that_the_editor_picks_is_a_follow_up_too(desk):
    publish(desk, JUDGES[0])
    desk.add_samples(*JUDGES[1:])
    desk.run("story", *(f"scans/{name}" for name in JUDGES[1:]), "--now", day(1))
    assert earlier_of(desk.story_of(JUDGES[1])) == {title_of(JUDGES[0])}


@pytest.mark.parametrize("fate", ["withdrawn", "spiked", "excluded", "in draft"])
def test_a_paper_that_readers_cannot_see_is_never_earlier(desk, fate):
    desk.configure(f"review: {str(fate == 'in draft').lower()}")
    publish(desk, THOUGHT[0])
    story = desk.story_of(THOUGHT[0])
    if fate == "withdrawn":
        desk.add_front_matter(story, "withdrawn: We erred.")
    elif fate != "in draft":
        story.unlink()
    if fate == "excluded":
        desk.configure(f"exclude: [{json.dumps(title_of(THOUGHT[0]))}]")
    desk.add_samples(THOUGHT[1])
    desk.build(now=day(1))
    assert earlier_of(desk.story_of(THOUGHT[1])) == set()


def test_under_review_a_signed_story_is_followed_up_as_plan_foretold(desk):
    desk.configure("review: true")
    publish(desk, THOUGHT[0])
    desk.add_front_matter(desk.story_of(THOUGHT[0]), "reviewed_by: Sam")
    desk.add_samples(THOUGHT[1])
    assert follow_ups(desk, day(1)) == {THOUGHT[1]: [THOUGHT[0]]}
    desk.build(now=day(1))
    [draft] = desk.drafts()
    desk.add_front_matter(draft, "reviewed_by: Sam")
    desk.build(now=day(2))
    assert (desk.drafts(), earlier_of(desk.stories()[-1])) == ([], {title_of(THOUGHT[0])})


def test_a_signed_follow_up_is_held_when_its_earlier_story_has_been_withdrawn(desk):
    publish(desk, THOUGHT[0])
    desk.configure("review: true")
    desk.add_samples(THOUGHT[1])
    desk.build(now=day(1))
    desk.add_front_matter(desk.story_of(THOUGHT[0]), "withdrawn: We erred.")
    desk.add_front_matter(desk.story_of(THOUGHT[1]), "reviewed_by: Sam")
    assert "has been withdrawn. Delete the draft's folder" in " ".join(desk.build(now=day(2)).output.split())
    assert (len(desk.stories()), len(desk.drafts())) == (1, 1)


@pytest.mark.parametrize("known_when_covered", [True, False])
def test_a_retracted_paper_is_retold_only_when_it_is_disputed(desk, known_when_covered):
    add_reef(desk, "old", paper={"status": "retracted"} if known_when_covered else None)
    desk.build(now=day(0))
    add_reef(desk, "old", paper={"status": "retracted"})
    add_reef(desk, "new")
    assert follow_ups(desk) == {}
    add_reef(desk, "new", cited_papers=citing("Coral Bleaching on Warm Reefs: old", "disputes"))
    desk.build(now=day(1))
    [copy] = desk.content.glob("editions/*/*/earlier/*")
    assert json.loads(copy.read_bytes())["paper"]["status"] == "retracted"


def test_a_dispute_takes_the_only_place_from_a_newer_paper(desk):
    publish(desk, LONERS[0])
    desk.configure("edition: {briefs: 1}")
    desk.add_samples(LONERS[1])
    add_reef(desk, "new", paper={"year": 2020}, cited_papers=citing(title_of(LONERS[0]), "disputes"))
    [item] = desk.plan(now=day(1))["follow_ups"]
    assert "Author 2020 disputes" in item["reasons"][0]


def test_a_dispute_of_one_paper_leads_an_edition_that_has_a_story(desk):
    publish(desk, DEBATE[0])
    desk.add_samples(*JUDGES)
    add_reef(desk, "new", cited_papers=citing(title_of(DEBATE[0]), "disputes"))
    desk.build(now=day(1))
    [lead] = [story for story in desk.stories()[1:] if "\nposition: 1\n" in story.read_text()]
    assert earlier_of(lead) == {title_of(DEBATE[0])}


def test_a_busy_topic_goes_on_without_retelling_a_paper_two_days_running(desk):
    told = []
    for number in range(6):
        add_reef(desk, f"n{number}", cited_papers=citing("Coral Bleaching on Warm Reefs: n0", "builds on"))
        desk.build(now=day(number))
        told.append(earlier_of(desk.stories()[-1]))
    assert all(1 <= len(earlier) <= 3 for earlier in told[1:])
    assert all(one.isdisjoint(other) for one, other in pairwise(told))


def test_a_subscribers_fortnight_tells_each_subject_as_one_running_story(desk):
    names = sorted(path.parent.name for path in SAMPLES.glob("*/scan.json"))
    random.Random(0).shuffle(names)
    items = {}
    for number in range(14):
        desk.add_samples(*names[number::14])
        desk.build(now=day(number))
        items |= {item.id: item.content[0].value for item in desk.feed_items() if item.id not in items}
    for subject in (DEBATE, ASSISTANTS):
        marks = {name: title_of(name) for name in subject}
        told = [{name for name, mark in marks.items() if mark in text} for text in items.values()]
        first, *later = filter(None, told)
        assert later
        for papers in later:
            assert papers & first, "an item that does not look back"
            first |= papers
        assert first == set(subject)


@pytest.mark.parametrize(("second", "followed"), [(BAR + 0.01, True), (BAR - 0.01, False)])
def test_an_earlier_paper_must_be_close_to_every_paper_of_a_story(tmp_path, second, followed):
    class Fixed(Measure):
        def nearest(self, ours, theirs, count):
            return [0]

        def closeness(self, new, usual, near):
            return np.array([[0, 0, 2 * BAR], [0, 0, second]])

    old, *new = (write_scan(tmp_path, title, REEFS).paper for title in ("Fiji", "Palau", "Tonga"))
    story = SimpleNamespace(withdrawn="", corrections=(), date=date.min, sources={"a": old}, earlier={})
    [links] = find_links([tuple(new)], Coverage([story]), Fixed())
    assert bool(links) == followed


@pytest.mark.parametrize("corrected", [False, True])
def test_a_copy_stands_in_for_a_deleted_scan_unless_its_story_was_corrected(desk, corrected):
    publish(desk, THOUGHT[0])
    (desk.root / "scans" / THOUGHT[0] / "scan.json").unlink()
    if corrected:
        desk.add_front_matter(desk.stories()[0], "corrections: [{date: 2026-07-02, note: A figure was wrong.}]")
    desk.add_samples(THOUGHT[1])
    assert bool(follow_ups(desk)) != corrected
