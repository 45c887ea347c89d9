"""A new story's folder, and the names that it keeps."""

from datetime import datetime

import pytest
import yaml
from support.desk import NOW, snapshot

from generator.scans.fields import Citation
from generator.scans.read import read_scan
from generator.stories.article import Article, Assignment, Block, Sentence
from generator.stories.keys import assign_keys, story_id
from generator.stories.read import read_story
from generator.stories.story import CHECKS, Dispute
from generator.stories.write import publish_draft, write_story

MOMENT = datetime.fromisoformat(NOW)
CITED = (Citation("author2026", "paper.title"),)


@pytest.fixture
def scan(desk):
    return lambda title="Owl Calls", **paper: read_scan(desk.add_scan(title, title, paper=paper))


@pytest.fixture
def write(desk, scan):
    def write(headline="Owls call", blocks=(), published=MOMENT, section="Wildlife"):
        assignment = Assignment(assign_keys([scan()]), "owl calls", section)
        return write_story(
            desk.content, assignment, Article(Sentence(headline, CITED), blocks, "built-in"), 3, published
        )

    return write


def test_a_folder_holds_the_story_a_sentence_a_line_and_a_copy_of_its_scan(desk, scan, write):
    one, two = Sentence("It is 2*3.", CITED * 2), Sentence("So we say.")
    write(blocks=(Block("paragraph", (one, two), "The audit:"), Block("bullet", (two, two)), Block("bullet", (two,))))
    text = f"""\
---
format: 3
id: {story_id([scan()])}
published: 2026-06-29T06:00:00+00:00
position: 3
section: Wildlife
topic: Owl calls
writer: built-in
checksum: 'a0f3f991'
---
# Owls call [@author2026 paper.title]

**The audit:** It is 2\\*3. [@author2026 paper.title]
So we say.

- So we say.
  So we say.
- So we say.
"""
    assert snapshot(desk.content) == {
        "editions/2026-06-29/owls-call/author2026.json": scan().content,
        "editions/2026-06-29/owls-call/story.md": text.encode(),
    }


def test_a_slug_is_never_taken_reserved_or_empty(write):
    slugs = [write(headline).name for headline in ("Owls", "OWLS!", "Page", "NUL", "猫头鹰", "../..")]
    assert slugs == ["owls", "owls-2", "page-2", "nul-2", "owl-calls-0b144d", "owl-calls-0b144d-2"]


@pytest.mark.parametrize("section", ["No", "null", "2026", "A: b", "Rank #1", "It's", "- x", "!x", "研究"])
def test_any_yaml_reader_gets_the_front_matter_back(write, section):
    assert next(yaml.safe_load_all((write(section=section) / "story.md").read_bytes()))["section"] == section


def test_keys_are_surname_and_year_in_ascii_and_never_clash(scan):
    authors = ["Qi Li", "Bo Li", "Li, C.", "Ånna de Prøve", "Ann O'Neil-Day", "张伟"]
    scans = [scan(authors=[name]) for name in authors] + [scan(authors=["Al Con"], year=None), scan(authors=[])]
    keys = ["li2026", "li2026b", "li2026c", "deprove2026", "oneilday2026", "paper2026", "conb", "paper2026b"]
    assert list(assign_keys(scans)) == keys
    assert len(assign_keys(scans[:1] * 60)) == 60


def test_an_id_depends_on_the_papers_alone_and_never_moves(scan):
    owls, bats = scan(), scan("Bat Calls")
    assert story_id([owls, bats]) == story_id([bats, scan("OWL CALLS", year=2027)]) != story_id([owls])
    assert story_id([owls]) == "urn:uuid:53ec973f-0dea-53c0-ac95-4a1d7ec6961c"


@pytest.mark.parametrize("left_by_a_crash", ["", "published: 2026-06-01T00:00:00+00:00\n"])
def test_a_draft_is_published_as_its_editor_left_it(desk, write, left_by_a_crash):
    folder = write(published=None)
    desk.add_front_matter(folder / "story.md", f"{left_by_a_crash}reviewed_by: Sam  # read twice")
    desk.edit(folder / "story.md", "# Owls call", "<!-- ok -->\n# Owls hoot")
    moved = publish_draft(desk.content, read_story(folder, "draft", MOMENT.date(), MOMENT), 7, MOMENT)
    story = read_story(moved, "published", MOMENT.date())
    assert (story.published, story.position, story.headline) == (MOMENT, 7, "Owls hoot")
    assert all(kept in story.path.read_text(encoding="utf-8") for kept in ("# read twice", "<!-- ok -->"))
    assert (desk.stories(), desk.drafts()) == ([story.path], [])


def test_disputes_and_checks_are_read_back_without_a_paper_that_has_been_taken_out(desk, scan):
    sources = assign_keys([scan(), scan("Bat Calls", authors=["Cy Bat"])])
    article = Article(Sentence("Owls call", CITED), (), "a-model", (Dispute("bat2026", "author2026"),), CHECKS)
    folder = write_story(desk.content, Assignment(sources, "", "Wildlife"), article, 1, MOMENT)
    story = read_story(folder, "published", MOMENT.date())
    assert (story.disputes, story.checks) == (article.disputes, CHECKS)
    (folder / "bat2026.json").unlink()
    assert read_story(folder, "published", MOMENT.date()).disputes == ()
