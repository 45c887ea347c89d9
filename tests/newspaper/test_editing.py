"""The editor's desk: review, corrections, withdrawal, exclusion, picked stories and edits."""

import shutil

import pytest
from support.desk import JUDGES, LATER_TODAY, LONERS, SAMPLES, THOUGHT, TOMORROW, snapshot, title_of

IN_TWO_DAYS = "2026-07-01T06:00:00+00:00"
OWN_WORDS = "Marmalade was not among the variables."


def append(story, text):
    story.write_text(f"{story.read_text('utf-8')}\n{text}\n", "utf-8")


@pytest.fixture
def story(desk):
    """A published story on two papers, beside a brief."""
    desk.add_samples(*THOUGHT, LONERS[0])
    desk.build()
    return desk.story_of(THOUGHT[0])


def test_under_review_neither_a_draft_nor_any_audit_is_on_the_site(desk):
    desk.configure("review: true\nedition: {briefs: 0}")
    desk.add_samples(*THOUGHT, LONERS[0])
    said = desk.build().stdout
    [draft] = desk.drafts()
    assert str(draft.relative_to(desk.root)) in said and "reviewed_by" in said
    assert not desk.stories() and not desk.feed_items()
    assert not desk.files_saying("Turpin") and not desk.files_saying("Improbable Bigrams")


def test_a_signed_draft_runs_in_the_edition_of_the_next_compose_as_the_editor_left_it(desk):
    desk.configure("review: true")
    desk.add_samples(*THOUGHT, LONERS[0])
    desk.build()
    draft = desk.story_of(THOUGHT[0])
    append(draft, OWN_WORDS)
    desk.add_front_matter(draft, "reviewed_by: Ada Quill")
    body = draft.read_text("utf-8").partition("\n---\n")[2]

    assert "(signed)" in desk.build("--no-compose", now=LATER_TODAY).stdout
    assert not desk.files_saying("Turpin")

    desk.build(now=TOMORROW)
    [story] = desk.stories()
    assert story.parent == desk.content / "editions/2026-06-30" / draft.parent.name
    assert story.read_text("utf-8").endswith(f"\n---\n{body}")
    assert "Ada Quill" in desk.page_of(story).read_text("utf-8")
    assert [item.published_parsed[:4] for item in desk.feed_items()] == [(2026, 6, 30, 6)]
    assert len(desk.drafts()) == 1 and not desk.files_saying("Improbable Bigrams")


def test_unsigned_drafts_do_not_pile_up(desk):
    desk.configure("review: true\nedition: {stories: 1, briefs: 1}")
    desk.add_samples(*JUDGES, *THOUGHT, *LONERS)
    desk.build()
    first = snapshot(desk.content)
    assert "Unsigned drafts fill the edition" in desk.build(now=TOMORROW).stdout
    assert len(desk.drafts()) == 2
    assert snapshot(desk.content) == first


def test_an_editor_who_signs_every_day_has_an_edition_every_morning(desk):
    desk.configure("review: true\nedition: {briefs: 1}")
    desk.add_samples(*LONERS)
    for now in ("2026-06-29T06:00:00Z", TOMORROW, IN_TWO_DAYS):
        desk.build(now=now)
        [draft] = desk.drafts()
        desk.add_front_matter(draft, "reviewed_by: Ada Quill")
    assert [story.parent.parent.name for story in desk.stories()] == ["2026-06-30", "2026-07-01"]


def test_a_draft_whose_story_md_is_deleted_is_rejected_for_good_and_frees_its_place(desk):
    desk.configure("review: true\nedition: {briefs: 1}")
    desk.add_samples(*LONERS[:2])
    desk.build()
    [rejected] = desk.drafts()
    rejected.unlink()
    desk.build(now=TOMORROW)
    [draft] = desk.drafts()
    assert draft != rejected
    assert not list(desk.site.glob("papers/*/index.html"))


def test_switching_review_off_publishes_no_unsigned_draft(desk):
    desk.configure("review: true")
    desk.add_samples(LONERS[0])
    desk.build()
    desk.configure("review: false")
    desk.build(now=TOMORROW)
    assert (len(desk.drafts()), len(desk.stories())) == (1, 0)


def test_a_correction_is_a_dated_note_and_updates_the_feed_item_under_its_guid(desk, story):
    guids = [item.id for item in desk.feed_items()]
    desk.add_front_matter(story, "corrections:\n  - date: 2026-06-30\n    note: We misread Table 2, twice.")
    desk.build(now=TOMORROW)
    page = desk.page_of(story).read_text("utf-8")
    assert "We misread Table 2, twice." in page and "2026-06-30" in page
    assert sorted(item.id for item in desk.feed_items()) == sorted(guids)
    [item] = [item for item in desk.feed_items() if story.parent.name in item.link]
    assert "We misread Table 2, twice." in item.content[0].value


def test_a_withdrawn_story_leaves_a_notice_and_its_text_is_nowhere(desk, story):
    desk.edit(story, "\n# ", f"\n# Marmalade headline\n\n{OWN_WORDS}\n\n")
    desk.build()
    assert {"index.html", "feed.xml"} < set(desk.files_saying("Marmalade"))
    files = set(snapshot(desk.site))

    desk.add_front_matter(story, "withdrawn: The audit was of another paper.")
    desk.build(now=TOMORROW)
    assert "The audit was of another paper." in desk.page_of(story).read_text("utf-8")
    assert not desk.files_saying(OWN_WORDS)
    assert set(desk.files_saying("Marmalade")) <= {desk.page_of(story).relative_to(desk.site).as_posix()}
    assert {name for name in files if name.endswith(("index.html", ".xml"))} <= set(snapshot(desk.site))
    assert len(desk.stories()) == 2


@pytest.mark.parametrize(
    "entry", ["2601.20530", "arXiv:2601.20530v2", "https://doi.org/10.5555/owls.12", "owl calls, at DUSK"]
)
def test_an_excluded_paper_gets_no_page_and_no_story(desk, entry):
    desk.add_samples(LONERS[0])
    desk.add_scan("owls", "Owl Calls at Dusk", paper={"arxiv_id": "2601.20530", "doi": "10.5555/owls.12"})
    desk.build("--no-compose")
    assert desk.files_saying("Owl Calls")
    desk.configure(f"exclude:\n  - {entry}")
    result = desk.build("--strict")
    assert not desk.files_saying("Owl Calls")
    assert len(desk.stories()) == 1
    assert result.stderr == ""


def test_an_exclusion_that_matches_nothing_is_pointed_out(desk):
    desk.add_scan("owls", "Owl Calls at Dusk")
    desk.configure("exclude: [Owl Calls]")
    assert 'exclude has "Owl Calls"' in desk.build().stderr


def test_a_covered_paper_can_be_excluded_only_once_its_story_is_withdrawn(desk, story):
    [page] = desk.site.glob("papers/language-models-don*/index.html")
    desk.configure(f'exclude: ["{title_of(THOUGHT[0])}"]')
    message = desk.build(code=1).stderr
    assert str(story.relative_to(desk.root)) in message and "withdrawn: REASON" in message
    desk.add_front_matter(story, "withdrawn: An author asked.")
    desk.build()
    assert not page.exists() and not desk.files_saying(page.parent.name)


def test_with_a_repository_a_story_links_to_edit_and_to_report_an_error(desk, story):
    assert not desk.files_saying("Report an error")
    desk.configure("repository: https://github.com/example/paper")
    desk.build()
    page = desk.page_of(story).read_text("utf-8")
    assert "Report an error" in page and "https://github.com/example/paper/issues/new" in page
    assert f"/{story.relative_to(desk.root).as_posix()}" in page


def test_story_joins_the_picked_papers_even_in_a_full_edition(desk):
    desk.configure("edition: {stories: 0, briefs: 0}")
    desk.add_samples(*LONERS[:2])
    picks = [f"scans/{LONERS[0]}", f"scans/{LONERS[1]}/scan.json", SAMPLES / LONERS[2], f"scans/{LONERS[0]}/scan.json"]
    said = desk.run("story", *picks, "--now", TOMORROW).stdout
    [story] = desk.stories()
    assert str(story.relative_to(desk.root)) in said
    assert [desk.story_of(name) for name in LONERS] == [story] * 3
    desk.build(now=TOMORROW)
    assert len(desk.feed_items()) == 1
    desk.run("check")


def test_under_review_story_writes_a_draft(desk):
    desk.configure("review: true")
    desk.add_samples(LONERS[0])
    assert "reviewed_by" in desk.run("story", "scans").stdout
    assert (len(desk.drafts()), len(desk.stories())) == (1, 0)


def test_story_names_every_pick_that_it_cannot_use_and_writes_nothing(desk, story):
    desk.add_scan("owls", "Owl Calls at Dusk")
    desk.add_samples(LONERS[1])
    desk.write("scans/bad/scan.json", "{")
    desk.write("scans/empty/notes.txt", "")
    desk.configure("exclude: [Owl Calls at Dusk]")
    before = snapshot(desk.root)
    message = desk.run("story", *(f"scans/{name}" for name in (THOUGHT[0], LONERS[1], "owls", "bad", "empty")), code=1)
    for expected in (f"delete {story.parent.relative_to(desk.root)}", "is excluded", "scans/bad", "holds no scan.json"):
        assert expected in message.stderr
    assert "at most 8" in desk.run("story", SAMPLES, code=1).stderr
    assert snapshot(desk.root) == before

    shutil.rmtree(story.parent)
    desk.run("story", f"scans/{THOUGHT[0]}", f"scans/{LONERS[1]}")
    assert desk.story_of(THOUGHT[0]) == desk.story_of(LONERS[1])


def test_an_edited_story_is_never_rewritten_and_keeps_its_url_and_guid(desk, story):
    items = {item.id: item.link for item in desk.feed_items()}
    desk.edit(story, "\n# ", "\n# A new headline: ")
    append(story, OWN_WORDS)
    edited = story.read_bytes()
    desk.build("--all", now=TOMORROW)
    assert story.read_bytes() == edited
    assert OWN_WORDS in desk.page_of(story).read_text("utf-8")
    assert {item.id: item.link for item in desk.feed_items()} == items
    desk.run("check")


def test_a_story_saved_on_windows_gives_the_same_site(desk, story):
    before = snapshot(desk.site)
    saved = b"\xef\xbb\xbf" + story.read_bytes().replace(b"\n", b"\r\n")
    story.write_bytes(saved)
    desk.build(now=TOMORROW)
    assert snapshot(desk.site) == before
    assert story.read_bytes() == saved


def test_a_draft_signed_on_windows_is_published(desk):
    desk.configure("review: true")
    desk.add_samples(LONERS[0])
    desk.build()
    [draft] = desk.drafts()
    desk.add_front_matter(draft, "reviewed_by: Zoë Quill")
    draft.write_bytes(b"\xef\xbb\xbf" + draft.read_bytes().replace(b"\n", b"\r\n"))
    desk.build(now=TOMORROW)
    assert "Zoë Quill" in desk.page_of(desk.stories()[0]).read_text("utf-8")


@pytest.mark.parametrize("citation", ["[@chen2052 claims.0]", "[@chen2025 claim.0]", "[@chen2025]"])
def test_a_mistyped_citation_is_named_by_file_and_line(desk, story, citation):
    append(story, f"A sentence. {citation}")
    line = story.read_text("utf-8").count("\n")
    assert f"{story.relative_to(desk.root)}:{line}: " in desk.build(code=1).stderr
