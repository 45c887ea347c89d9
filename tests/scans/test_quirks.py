"""The quirks of real scan files, each with its right result."""

import pytest
from support.desk import QUIRKS, REPOSITORY, SAMPLES

from generator.base.workers import Workers
from generator.scans.library import read_library
from generator.scans.questions import question_label
from generator.scans.read import read_scan, reread

REAL = REPOSITORY.parent / "shared" / "scans" / "real"


@pytest.fixture(scope="module")
def library():
    return read_library([QUIRKS], Workers())


@pytest.fixture(scope="module")
def papers(library):
    return {paper.path.parent.name: paper for paper in library.papers}


def warnings_about(library, folder):
    return [str(warning) for warning in library.warnings if warning.path.parent.name == folder]


def test_fifteen_folders_give_twelve_papers_one_duplicate_and_two_skipped_files(library):
    assert (len(library.papers), len(library.duplicates), len(library.skipped)) == (12, 1, 2)
    assert sorted(warning.path.parent.name for warning in library.warnings) == ["same-paper-b", "wrong-arxiv-id"]


def test_null_ids_and_a_guessed_venue_give_no_link_and_no_status(papers):
    paper = papers["no-version-null-ids"]
    assert (paper.arxiv_id, paper.doi, paper.venue, paper.on_arxiv) == ("", "", "", False)


def test_a_placeholder_doi_is_neither_a_link_nor_an_identity(papers):
    one, other = papers["placeholder-doi-a"], papers["placeholder-doi-b"]
    assert (one.doi, other.doi) == ("", "")
    assert (one.venue, other.venue) == ("arXiv", "MSR '26")


def test_one_paper_in_two_folders_is_read_once_and_both_files_are_named(library, papers):
    assert library.duplicates == [QUIRKS / "same-paper-b" / "scan.json"]
    [warning] = warnings_about(library, "same-paper-b")
    assert str(papers["same-paper-a"].path) in warning


def test_a_repeated_id_under_another_title_is_its_own_paper_and_both_files_are_named(library, papers):
    assert papers["wrong-arxiv-id"].arxiv_id == papers["same-paper-a"].arxiv_id
    [warning] = warnings_about(library, "wrong-arxiv-id")
    assert str(papers["same-paper-a"].path) in warning


def test_author_forms(papers):
    paper = papers["author-forms"]
    assert [author.surname for author in paper.authors] == ["Tester", "de Prøve", "Example Institute"]
    assert paper.more_authors


def test_markup_stays_as_typed_but_for_the_control_character_and_the_maths(papers):
    scan = reread(papers["markup-in-text"])
    assert scan.paper.title == 'Earn $1 Million with <think> & "Q&A": τ-bench at 50%'
    assert scan.paper.findings == scan.claims[0].text == scan.data["key_findings"].removesuffix("\v")
    assert scan.red_flags[0][1:3] == ("# of runs", "1. Only one run. [link](javascript:alert(1))")


@pytest.mark.parametrize("folder", ["v5-only-nested", "v4-only-flat"])
def test_a_type_checklist_counts_at_any_depth(papers, folder):
    scan = reread(papers[folder])
    assert scan.paper.score == (1, 4)
    assert scan.check("code_released").group == "artifacts"
    assert question_label(scan.check("some_new_question").question) == "Some new question"


def test_scan_json_wins_over_its_siblings(library, papers):
    assert (papers["siblings"].path.name, papers["siblings"].score) == ("scan.json", (1, 2))
    assert library.superseded == [QUIRKS / "siblings" / "scan-v5.json"]


def test_a_scan_with_no_checklist_has_no_score(papers):
    assert papers["findings-only"].score is None


def test_a_scan_saved_on_windows_keeps_its_accents(papers):
    assert papers["saved-on-windows"].title == "Café Queues and Crème Prices"


def test_a_skipped_file_is_named_with_its_line_or_its_missing_field(library):
    cut, untitled = library.skipped
    assert (cut.path, cut.line) == (QUIRKS / "cut-short" / "scan.json", len(cut.path.read_bytes().splitlines()))
    assert untitled.path == QUIRKS / "no-title" / "scan.json"
    assert "paper.title is missing" in untitled.message


def test_the_samples_read_without_a_warning():
    library = read_library([SAMPLES], Workers())
    assert (len(library.papers), library.skipped, library.warnings) == (20, [], [])
    assert all(reread(paper) == read_scan(paper.path) for paper in library.papers)


@pytest.mark.skipif(not REAL.is_dir(), reason="needs the real scans in ../shared")
def test_the_real_scans_score_as_counted_independently():
    library = read_library([REAL], Workers())
    assert {paper.arxiv_id: paper.score for paper in library.papers} == {"2601.20538": (20, 46), "2512.08743": (12, 51)}
    assert library.warnings == []
