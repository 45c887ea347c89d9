"""What an editor types into a story reaches readers as it was meant, or not at all."""

import re
import shutil
from urllib.parse import unquote

import pytest
from support.desk import TOMORROW, snapshot

from generator.stories.slips import is_a_name

CLAIM = "Owls called 25% earlier on cloudy evenings than on clear ones."


def add_owls(desk):
    desk.add_scan("owls", "Owl Calls at Dusk", key_findings=CLAIM)


def append(story, text):
    story.write_text(f"{story.read_text(encoding='utf-8')}\n{text}\n", encoding="utf-8")


def as_format_1(story):
    text = story.read_text(encoding="utf-8").replace("format: 3", "format: 1")
    story.write_text(re.sub("checksum: .*\n", "", text), encoding="utf-8")


@pytest.fixture
def story(desk):
    add_owls(desk)
    desk.build()
    return desk.stories()[0]


@pytest.fixture
def draft(desk):
    desk.configure("review: true")
    add_owls(desk)
    desk.build()
    return desk.drafts()[0]


def html_of(desk, story):
    desk.build()
    return desk.page_of(story).read_text(encoding="utf-8")


MISTYPED = f"{CLAIM.replace('25%', '52%')} [@author2026 key_findings]"


@pytest.mark.parametrize("mended", [MISTYPED.replace("52%", "25%"), "Owls called 52% earlier, we hear."])
def test_a_signed_draft_with_a_mistyped_figure_is_held_until_it_is_mended_or_uncited(desk, draft, mended):
    append(draft, MISTYPED)
    desk.add_front_matter(draft, "reviewed_by: Ada Quill")
    before = snapshot(desk.content)
    said = desk.build(now=TOMORROW)
    assert "is held" in said.stderr and '"52%"' in said.stderr and "(held" in said.stdout
    assert snapshot(desk.content) == before and desk.files_saying("52%") == []

    desk.edit(draft, MISTYPED, mended)
    assert "held" not in desk.build(now=TOMORROW).output
    assert len(desk.stories()) == 1 and desk.drafts() == []


@pytest.mark.parametrize("stored", [lambda story: None, as_format_1])
def test_a_published_story_with_a_mistyped_figure_is_built_with_a_warning(desk, story, stored):
    stored(story)
    assert "citation check" not in desk.build().output
    append(story, MISTYPED)
    line = story.read_text(encoding="utf-8").count("\n")
    assert f'story.md:{line}: citation check: the figure "52%"' in desk.build().stderr


def test_an_old_story_that_was_edited_is_checked_in_a_fresh_checkout_of_many(desk, story):
    for number in range(45):
        desk.add_scan(f"more{number}", f"Topic{number} Seen{number}", paper={"authors": [f"Writer{number}"]})
    desk.configure("edition: {stories: 0, briefs: 45}")
    desk.build(now=TOMORROW)
    append(story, MISTYPED)
    for other in desk.stories()[1:]:
        other.touch()
    assert len(desk.stories()) == 46 and '"52%"' in desk.build(now=TOMORROW).stderr


@pytest.mark.parametrize(
    "signature", ["none", "NAME", "<your name>", "N/A", "TBD", "'-'", "not yet", "pending Ada", "Ada?", "Nobody", "0"]
)
def test_a_signature_that_names_nobody_holds_the_draft(desk, draft, signature):
    desk.add_front_matter(draft, f"reviewed_by: {signature}")
    assert "so the draft is held" in desk.build().stderr
    assert desk.stories() == []


@pytest.mark.parametrize(
    "signature",
    [
        *("Ada Quill, Changes Requested", "Duplicate", "Fix First"),
        *("rejected", "DO NOT PUBLISH", "Ada Quill (rejected)", "Rejected by Ada", "Ada - don’t run", "Ada: NO"),
        *("Ada Quill, figures look off", "Ada (Held)", "Ada ❌", "SPIKED", "Ada Quill [Needs Work]", "Ada says no"),
    ],
)
def test_a_signature_that_says_no_is_no_approval(signature):
    assert not is_a_name(signature, True)


@pytest.mark.parametrize(
    "signature",
    ["Barbara Held", "Linh Do", "Jae No", "Will Read", "Ada Quill (science editor)", "Jan van der Berg", "a@no.org"],
)
def test_a_name_that_looks_like_a_word_is_still_a_name(signature):
    assert is_a_name(signature, True)


def test_a_rejected_draft_is_off_the_site_takes_no_room_and_is_not_drafted_again(desk, draft):
    desk.configure("review: true\nedition: {stories: 0, briefs: 1}")
    desk.add_front_matter(draft, "reviewed_by: Ada Quill\nrejected: Too thin.")
    append(draft, "Half an edit. [@nobody claims.9]")
    desk.add_scan("moths", "Moth Wings in Frost", paper={"authors": ["Mo Thorn"]})
    before = snapshot(draft.parent)
    desk.build(now=TOMORROW)
    assert desk.stories() == [] and snapshot(draft.parent) == before and desk.files_saying("Owl") == []
    assert [path.parent.name for path in desk.drafts() if path != draft] == ["moth-wings-in-frost"]
    desk.run("check")


@pytest.mark.parametrize(("line", "advice"), [("rejected:", "has no reason"), ("rejected: no", "takes a reason")])
def test_a_rejection_needs_a_reason(desk, draft, line, advice):
    desk.add_front_matter(draft, line)
    assert advice in desk.build(code=1).output


def test_a_rejection_in_the_wrong_place_is_never_passed_over(desk, draft):
    append(draft, "Rejected: Too thin.")
    assert "Move it into the front matter" in desk.build(code=1).output


def test_a_story_that_has_run_is_withdrawn_and_not_rejected(desk, story):
    desk.add_front_matter(story, "rejected: Too thin.")
    assert 'write "withdrawn:"' in desk.build(code=1).output


@pytest.mark.parametrize("name", ["Screen Shot.png", "Screenshot 2026-06-29 at 9.41.00\u202fAM (2).PNG"])
def test_an_image_may_have_spaces_in_its_name(desk, story, name):
    story.with_name(name).write_bytes(b"picture")
    append(story, f'![A chart]({name} "Calls") and `![]({name})`')
    html = html_of(desk, story)
    [address] = re.findall(r'<img src="([^"]+)" alt="A chart"', html)
    assert desk.page_of(story).with_name(unquote(address).rpartition("/")[2]).read_bytes() == b"picture"
    assert f"<code>![]({name})</code>" in html


def test_two_stories_in_one_position_earn_a_warning(desk, story):
    desk.add_scan("moths", "Moth Wings in Frost", paper={"authors": ["Mo Thorn"]})
    assert "position" not in desk.build().stderr
    [second] = [path for path in desk.stories() if path != story]
    desk.edit(second, "position: 2", "position: 1")
    assert "has position 1, as has" in desk.build().stderr


@pytest.mark.parametrize("signature", ["Na Li", "Nonette Todorov", "李娜", "JB", "The editors", "@ada"])
def test_a_name_of_any_kind_signs_a_draft(desk, draft, signature):
    desk.add_front_matter(draft, f"reviewed_by: '{signature}'")
    desk.build()
    assert signature in desk.page_of(desk.stories()[0]).read_text(encoding="utf-8")


def test_a_story_that_was_published_as_reviewed_by_nobody_no_longer_says_so(desk, story):
    desk.add_front_matter(story, "reviewed_by: NAME")
    assert "shown as unreviewed" in desk.build().stderr
    assert "NAME" not in desk.page_of(story).read_text(encoding="utf-8")


@pytest.mark.parametrize("line", ["withdrawn: Wrong paper", "Withdrawn: Wrong", "reviewed_by: Ada", "corrections:"])
def test_front_matter_at_the_foot_is_an_error_that_says_where_it_goes(desk, story, line):
    append(story, line)
    number = story.read_text(encoding="utf-8").count("\n")
    assert re.search(rf"story.md:{number}: .*Move it into the front matter", desk.build(code=1).output)

    as_format_1(story)  # which may have been built that way
    assert "Move it into the front matter" in desk.build().stderr
    desk.run("check", code=1)


def test_front_matter_in_code_and_sentences_that_resemble_it_are_left_alone(desk, story):
    append(story, "```\nwithdrawn: An example\n```\n\nCorrections: write to us.")
    assert "Corrections: write to us." in html_of(desk, story)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("See [1].\n\n[1]: Smith", "<p>See [1].</p> <p>[1]: Smith</p>"),
        ("[2]: https://example.org/unused", "<p>[2]: https://example.org/unused</p>"),
        ("- [3]: Jones", "<li>[3]: Jones</li>"),
        ("See [it][1].\n\n[1]: https://example.org/a\n\nEnd.", '<a href="https://example.org/a">it</a>.</p> <p>End.'),
        ("One.\n\n[//]: # (private)\n\nTwo.", "<p>One.</p> <p>Two.</p>"),
        ("One.\xa0[@author2026 key_findings]", "<p>One.<sup"),
        ("One.\n<!-- note -->\nTwo.", "<p>One. Two.</p>"),
        ("One.\n  <!-- a\n\nb --> <!-- c -->\nTwo.", "<p>One. Two.</p>"),
        ("One.\n\n<!-- note -->\n\nTwo.", "<p>One.</p> <p>Two.</p>"),
        ("> One.\n> <!-- note -->\n> Two.", "<p>One. Two.</p>"),
        ("- One\n<!-- note -->\n- Two", "<li>One </li> <li>Two</li>"),
        ("## Head\n<!-- note -->\n- One", "Head</h2> <ul>"),
        ("| a |\n|---|\n| One |\n<!-- note -->\n| Two |", "<td>One</td> </tr> <tr> <td>Two</td>"),
    ],
)
def test_text_stays_as_it_was_typed(desk, story, typed, shown):
    append(story, typed)
    assert shown in " ".join(html_of(desk, story).split())


def test_a_mistake_below_a_comment_is_named_by_its_own_line(desk, story):
    append(story, "One.\n<!-- a\nb -->\nTwo. [@gone2020 claims.0]")
    assert f"story.md:{story.read_text(encoding='utf-8').count(chr(10))}: [@gone" in desk.build(code=1).output


def test_the_images_that_a_story_or_page_uses_are_published_and_no_others(desk, story):
    for name in ("fig 1.PNG", "charts/é.svg", "unused.png", "noted.png"):
        desk.write(story.parent / name, name)
    desk.write("content/pages/team.jpg", "team")
    desk.write("content/pages/team.md", "# Team\n\n![Us](./team.jpg)")
    append(story, "![One](<fig 1.PNG>) ![Two][two] <!-- ![](noted.png) -->\n\n[two]: charts/é.svg")
    desk.build("--base-url", "https://example.org/owls/")
    folder = desk.page_of(story).parent
    assert set(snapshot(folder)) == {"index.html", "fig 1.PNG", "charts/é.svg"}
    assert (desk.site / "team/team.jpg").read_text() == "team"
    address = f"https://example.org/owls/{folder.relative_to(desk.site).as_posix()}/fig%201.PNG"
    assert f'src="{address}"' in desk.feed_items()[0].content[0].value
    assert "0 warnings" in desk.run("check").output

    desk.add_front_matter(story, "withdrawn: Wrong figure.")
    desk.build()
    assert set(snapshot(folder)) == {"index.html"}


def test_nothing_but_an_image_in_the_storys_own_folder_can_be_published(desk, story):
    outside = desk.write("content/editions/2026-06-29/outside.png", "not for readers")
    desk.write(story.parent / "notes.txt", "not for readers")
    desk.write(story.parent / ".hidden.png", "not for readers")
    (story.parent / "link.png").symlink_to(outside)
    (story.parent / "notes.png").symlink_to("notes.txt")
    targets = ("../outside.png", "..%2Foutside.png", str(outside), "link.png", "notes.txt", "notes.png", ".hidden.png")
    append(story, " ".join(f"![]({target})" for target in targets))
    desk.build()
    assert desk.files_saying("not for readers") == []
    assert desk.run("check").output.count("which is not on the site") == len(targets)


def test_a_link_to_a_markdown_file_leads_to_its_page(desk, story):
    path = story.parent.relative_to(desk.content).as_posix()
    desk.write("content/pages/Our Lab.md", f"# Lab\n\n[about](about.md#top) [owls](../{path}/story.md)")
    append(story, "[lab](<../../../pages/Our Lab.md>) [gone](gone.md)")
    desk.build("--base-url", "https://example.org/")
    lab = (desk.site / "our-lab/index.html").read_text(encoding="utf-8")
    assert '<a href="../about/#top">about' in lab and f'<a href="../{path}/">owls' in lab
    assert '<a href="../../../our-lab/">lab' in desk.page_of(story).read_text(encoding="utf-8")
    assert re.findall('links to "(.*?)"', desk.run("check").output) == ["gone.md"]


@pytest.fixture
def follow_up(desk, story):
    """A story that cites the owls' paper as an earlier one."""
    desk.add_scan("moths", "Moth Wings in Rain", paper={"authors": ["Bo Moth"]})
    desk.build(now=TOMORROW)
    later = desk.stories()[1]
    desk.write(later.parent / "earlier/author2026.json", story.with_name("author2026.json").read_bytes())
    append(later, f"{CLAIM} [@author2026 key_findings]")
    assert "0 problems, 0 warnings" in desk.run("check").output
    return later


@pytest.mark.parametrize(
    ("moved_to", "advice"),
    [
        ("earlier/author2026.json.txt", "Rename earlier/author2026.json.txt to"),
        ("earlier/author2026 (1).json", "Rename earlier/author2026 (1).json to"),
        ("previous/author2026.json", "or to earlier/author2026.json"),
        ("author2026.json", "move the copy to earlier/"),
    ],
)
def test_an_earlier_copy_in_the_wrong_place_is_pointed_out(desk, follow_up, moved_to, advice):
    copy = follow_up.parent / "earlier/author2026.json"
    desk.write(follow_up.parent / moved_to, copy.read_bytes())
    copy.unlink()
    assert advice in desk.build(code=1).output


def test_other_slips_among_earlier_copies_are_explained(desk, follow_up):
    earlier = follow_up.parent / "earlier"
    shutil.copy(follow_up.with_name("moth2026.json"), earlier / "again.json")
    desk.write(earlier / "bats/scan.json", "{}")
    for name in "ab":
        desk.write(earlier / f"{name}.json", f'{{"paper": {{"title": "Paper {name}"}}}}')
    said = desk.run("check", code=1).output
    assert "again.json: is the same paper as" in said and "scan.json: is not read" in said and "holds 4 papers" in said

    as_format_1(follow_up)
    assert 'only in a story that says "format: 2"' in desk.build(code=1).output


def test_check_names_a_follow_up_whose_earlier_paper_has_since_been_taken_down(desk, story, follow_up):
    def warning():
        [line] = [line for line in desk.run("check").output.splitlines() if "follows up" in line]
        assert str(follow_up.relative_to(desk.root)) in line and "Owl Calls at Dusk" in line
        return line

    desk.add_front_matter(story, "withdrawn: Wrong paper.")
    assert "has been withdrawn" in warning()
    desk.configure("exclude: [Owl Calls at Dusk]")
    assert "excludes" in warning()
    desk.configure("")
    shutil.rmtree(story.parent)
    assert "no published story covers" in warning()


def test_a_newspaper_that_follows_arxiv_builds_before_its_first_scan(desk):
    desk.configure("follow: {arxiv: [cs.SE]}")
    assert "broadsheet fetch" in desk.build("--strict").stderr
    assert (desk.site / "index.html").exists()
    desk.configure("")
    assert "broadsheet add" in desk.build(code=1).output
