"""A stored story after an editor has been in it: each slip is read as meant, or named by file and line."""

import shutil
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from support.desk import NOW, REPOSITORY

from generator.base.workers import Workers
from generator.scans.read import read_scan
from generator.stories.archive import read_archive
from generator.stories.cited import cited_sentences
from generator.stories.markdown import parser
from generator.stories.pages import read_pages

BATS = "Bats did not. [@noctule2025 key_findings]"
WRITER = "writer: built-in"


@pytest.fixture
def path(desk):
    shutil.copytree(REPOSITORY / "tests/releases/fixtures/story-format-1", desk.content)
    return desk.stories()[0]


def archive_of(desk):
    return read_archive(desk.content, datetime.fromisoformat(NOW), Workers())


def story_of(desk):
    archive = archive_of(desk)
    assert archive.problems == []
    return archive.stories[0]


def meaning(story):
    blocks = [token.tag for token in parser().parse(story.body)]
    return replace(story, body="", body_line=0), blocks, [sentence for _, sentence in cited_sentences(story)]


def test_a_story_in_format_1_is_read(desk, path):
    story = story_of(desk)
    assert (story.date, story.slug, story.position) == (date(2026, 6, 29), "owls-call-early", 2)
    assert story.id == "urn:uuid:0b6f2c1e-52d7-5c0a-9f0e-6a1d3b7c8e90"
    assert story.published == datetime(2026, 6, 29, 6, tzinfo=UTC)
    assert (story.section, story.topic, story.writer) == ("Wildlife", "Calls at dusk", "built-in")
    assert story.headline == "Owls call early on dull evenings"
    assert story.standfirst == "Two papers time the calls of night animals."
    assert list(story.sources) == ["tawny2026", "noctule2025"]


def test_sentences_come_back_with_their_lines_and_without_an_editors_own(desk, path):
    desk.edit(path, BATS, "We asked.\nBats did\n*not*. [@noctule2025 key_findings] We agree.")
    assert [(line, sentence.text, len(sentence.citations)) for line, sentence in cited_sentences(story_of(desk))] == [
        (10, "Owls call early on dull evenings", 1),
        (12, "Two papers time the calls of night animals.", 2),
        (14, "Owls called 12 minutes earlier under cloud.", 1),
        (17, "Bats did not.", 1),
        (21, "The owls were heard in one wood.", 1),
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n"),
        (" ", "\xa0"),
        ("---\nformat", "\ufeff---\nformat"),
        ("---\nformat", "\n\n---\nformat"),
        ("---\n#", "---\n\n\n#"),
        ("claims.0]\n\n", "claims.0]\n"),
        ("2026-06-29T06:00:00+00:00", "'2026-06-29 07:00:00+01:00'"),
        ("+00:00", ".000Z"),
        ("position: 2", 'position: "2"  # second'),
        (WRITER, f"{WRITER}\nreviewed_by:\ncorrections: []"),
        ("\nOwls called", "\n    Owls called"),
        (" [@", "[@"),
        (BATS, f"{BATS} <!-- ask Sam -->"),
        ("---\n#", "---\n<!-- Cut for now.\n\n[@gone2020 claims.9] -->\n#"),
    ],
)
def test_an_ordinary_variant_is_the_same_story(desk, path, old, new):
    before, text = meaning(story_of(desk)), path.read_text(encoding="utf-8")
    assert old in text
    path.write_bytes(text.replace(old, new).encode())
    assert meaning(story_of(desk)) == before


@pytest.mark.parametrize(
    "addition",
    [
        "Write to tawny2026@example.org or @desk [sic].",
        "See [@desk](https://example.org/@tawny2026) and [tawny2026](https://example.org/).",
        r"We write `[@key]`, `<!--` and \[\@key path\].",
        "\n---\n",
    ],
)
def test_an_editors_own_text_is_not_taken_for_a_slip(desk, path, addition):
    desk.edit(path, BATS, f"{BATS}\n{addition}")
    assert addition in story_of(desk).body


@pytest.mark.parametrize(
    "corrections",
    [
        "corrections: [{date: 2026-07-01, note: Was 21.}]",
        "corrections: {date: 2026/7/1, note: 'Was 21.'}",
        "corrections:\n- date: '2026-07-01'\n  note: >\n    Was\n    21.",
    ],
)
def test_an_editors_keys_are_read(desk, path, corrections):
    desk.add_front_matter(path, f"reviewed_by: Zoë O'Neil\nwithdrawn: The paper was retracted.\n{corrections}")
    story = story_of(desk)
    assert (story.reviewed_by, story.withdrawn) == ("Zoë O'Neil", "The paper was retracted.")
    assert story.corrections == ((date(2026, 7, 1), "Was 21."),)


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("---\nformat", "format", 1, 'must start with a "---" line'),
        ("---\n#", "#", 1, 'no "---" line after'),
        ("format: 1", "format: 4", 2, "Upgrade Broadsheet"),
        ("section: Wildlife\n", "", 2, "section is missing"),
        ("+00:00", "", 4, "with its zone"),
        ("position: 2", "position: second", 5, "whole number"),
        ("Calls at dusk", "Calls: dusk", 7, "needs quotes"),
        *[
            (WRITER, f"{WRITER}\n{lines}", 9 + lines.count("\n"), advice)
            for lines, advice in [
                ("reviewed-by: Sam", 'Did you mean "reviewed_by"?'),
                ("reviewed_by: yes", "the reviewer's name"),
                ("reviewed_by:Sam", "a space after the colon"),
                ("withdrawn: false", "remove the line"),
                ("withdrawn:", "has no reason"),
                ("withdrawn: See issue #4", 'cut short at "#"'),
                ("corrections: Was 21.", "needs a date and a note"),
                ("corrections: [{date: 01/07/2026, note: A}]", "year-month-day"),
                ("corrections: [{date: 2026-02-30, note: A}]", "year-month-day"),
                ("corrections: [{date: 2026-07-01}]", "has no note"),
                ("corrections: [{date: 2026-07-01, note: It was 21, not 12}]", "quote a note that has commas"),
                ("corrections:\nnote: A", 'belongs under "corrections:"'),
            ]
        ],
        ("# Owls", "\n#Owls", 11, "must open with a headline"),
        (BATS, f"<<<<<<< HEAD\n{BATS}\n=======\n>>>>>>> main", 15, "merge conflict"),
        (BATS, f"<!-- {BATS}", 15, "comment that never ends"),
        *[
            (BATS, f"Bats did not. {typed}", 15, advice)
            for typed, advice in [
                ("[@noctule2026 key_findings]", 'Did you mean "noctule2025"?'),
                ("[@noctule2025 keyfindings]", 'Did you mean "key_findings"?'),
                ("[@tawny2026 claims.1]", "numbered from 0 to 0"),
                ("[sic] [@tawny2026 claims.1]", "numbered from 0 to 0"),
                ("says @desk [@tawny2026 claims.1]", "numbered from 0 to 0"),
                ("``a` [@tawny2026 claims.1] `", "numbered from 0 to 0"),
                ("[@tawny2026]", "like [@tawny2026 claims.0]"),
                ("[@tawny2026 claims.0", "is not a citation"),
                ("[@tawny2026\nclaims.0]", "on one line"),
                ("[@tawny2026, claims.0]", "is not a citation"),
                ("[@tawny2026 claims[0]]", "is not a citation"),
                ("[@tawny2026 claims.0; @noctule2025 paper]", "is not a citation"),
                ("[tawny2026 claims.0]", "is not a citation"),
                ("(@tawny2026 claims.0)", "is not a citation"),
                (r"\[@tawny2026 claims.0\]", "is not a citation"),
            ]
        ],
    ],
)
def test_a_mistake_is_named_by_file_and_line(desk, path, old, new, line, advice):
    desk.edit(path, old, new)
    [problem] = archive_of(desk).problems
    assert advice in problem.message
    assert (problem.path, problem.line) == (path, line)


def test_mistakes_in_front_matter_and_text_are_reported_together(desk, path):
    desk.edit(path, "position: 2", "position: top")
    desk.edit(path, "red_flags.0", "red_flags.1")
    assert [problem.line for problem in archive_of(desk).problems] == [5, 19]


def test_a_story_saved_in_a_windows_code_page_is_named(desk, path):
    path.write_bytes(path.read_bytes().replace(b"Bats", "Bâts".encode("cp1252")))
    [problem] = archive_of(desk).problems
    assert (problem.line, problem.message) == (15, "is not UTF-8 text. Save it as UTF-8.")


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("2026-06-29", "2026-6-29", "is not an edition"),
        ("2026-06-29/owls-call-early", "owls-call-early", "is not an edition"),
        ("2026-06-29/owls-call-early", "2026-06-29/Owls Call", "a-z, 0-9 and hyphens"),
        ("2026-06-29/owls-call-early/story.md", "2026-06-29/owls-call-early/story.md.txt", "Rename it story.md"),
    ],
)
def test_a_misnamed_file_or_folder_is_named(desk, path, old, new, advice):
    moved = (desk.content / "editions" / old).rename(desk.content / "editions" / new)
    [problem] = archive_of(desk).problems
    assert (problem.path, advice in problem.message) == (moved, True)


def test_a_copied_folder_is_named_beside_its_original(desk, path):
    copy = shutil.copytree(path.parent, path.parent.with_name("owls-copy"))
    problems = archive_of(desk).problems
    assert [(problem.path.parent, str(path.parent) in problem.message) for problem in problems] == [(copy, True)] * 2


def test_a_folder_with_no_story_keeps_its_papers_out(desk, path):
    path.unlink()
    archive = archive_of(desk)
    assert (archive.stories, archive.problems, len(archive.spiked)) == ([], [], 2)


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("our-lab.md", "# The *Owl* Lab\n\nHello.", "The Owl Lab"),
        ("Our Lab.MD", "\ufeff\r\n<!-- draft -->\r\n#\xa0The Owl Lab\r\n", "The Owl Lab"),
        ("our-lab.md", "Hello.", "Our lab"),
    ],
)
def test_a_page_takes_its_url_from_its_name_and_its_title_from_its_heading(desk, name, text, title):
    desk.write(f"content/pages/{name}", text)
    pages, problems = read_pages(desk.content)
    assert ([page.slug for page in pages], problems) == (["about", "editorial-process", "our-lab"], [])
    assert pages[-1].title == title


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("papers.md", "# A", "the site needs for itself"),
        ("关于.md", "# A", "needs Latin letters"),
        ("our lab.md", "# A", "Rename one"),
        ("team.md.txt", "# A", 'End the name with ".md"'),
        ("team.md", "---\ntitle: A\n---\n", "has front matter"),
    ],
)
def test_a_page_that_cannot_be_published_is_named(desk, name, text, advice):
    desk.write("content/pages/our-lab.md", "# Our lab")
    path = desk.write(f"content/pages/{name}", text)
    [problem] = read_pages(desk.content)[1]
    assert advice in problem.message
    assert str(path) in str(problem)


def test_a_copy_of_a_paper_in_the_library_reads_as_any_other(desk, path):
    original = desk.write("scans/owls/scan.json", path.with_name("tawny2026.json").read_bytes())
    papers = [read_scan(original).paper]
    assert read_archive(desk.content, datetime.fromisoformat(NOW), Workers(), papers) == archive_of(desk)
