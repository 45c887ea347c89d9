"""Finding scans, and telling which of them are one paper."""

import json
import os
from contextlib import suppress

import pytest
from support.desk import LONERS

from generator.base.workers import Workers
from generator.scans.library import read_library
from generator.scans.matching import NamedPapers
from generator.scans.read import read_scan

SCAN = '{"paper": {"title": "Owl Calls"}}'

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")


@pytest.fixture
def library(desk):
    return lambda *folders: read_library([desk.root / folder for folder in folders or ["scans"]], Workers())


def titles(library):
    return [paper.title for paper in library.papers]


def test_scans_are_found_at_any_depth_but_not_in_hidden_folders(desk, library):
    for folder, title in {".": "Top", "a/b/c": "Deep", "a/[é] 1": "Odd", ".git/x": "Hidden"}.items():
        desk.add_scan(folder, title)
    assert titles(library()) == ["Top", "Odd", "Deep"]


def test_the_highest_version_wins_when_there_is_no_plain_scan(desk, library):
    for name in ("scan-v4.json", "Scan-V10.JSON", "scan-v5.json"):
        desk.write(f"scans/owls/{name}", SCAN)
    assert [paper.path.name for paper in library().papers] == ["Scan-V10.JSON"]


def test_the_first_folder_named_wins_and_one_named_twice_is_read_once(desk, library):
    desk.write("a/owls/scan.json", SCAN)
    first = desk.write("b/owls/scan.json", SCAN)
    found = library("b", "a", "b/owls")
    assert ([paper.path for paper in found.papers], len(found.duplicates)) == ([first], 1)


@pytest.mark.parametrize("name", ["owls.json", "scan.json.txt", "bats/scan (1).json"])
def test_a_scan_under_another_name_is_pointed_out_and_read_when_named(desk, library, name):
    desk.add_scan("bats", "Bats")
    path = desk.write(f"scans/{name}", SCAN)
    [warning] = library().warnings
    assert (warning.path, "Name it scan.json" in warning.message) == (path, True)
    assert titles(library(path)) == ["Owl Calls"]


def test_files_that_are_no_scans_raise_no_warning(desk, library):
    desk.write("scans/owls/triage.json", SCAN)
    desk.write("scans/owls/metadata.json", '{"title": "Owl Calls"}')
    desk.write("scans/story/author2026.json", SCAN)
    desk.write("scans/story/story.md", "")
    assert (library().papers, library().warnings) == ([], [])


@on_posix
def test_link_loops_pipes_and_a_folder_named_scan_json_stop_nothing(desk, library):
    desk.add_scan("scan.json", "Inside")
    desk.add_scan("../elsewhere", "Linked")
    scans = desk.root / "scans"
    for name, target in {"up": ".", "self": "self", "out": "../elsewhere", "a/scan.json": "scan.json"}.items():
        (scans / name).parent.mkdir(exist_ok=True)
        (scans / name).symlink_to(target)
    (scans / "b").mkdir()
    os.mkfifo(scans / "b" / "scan.json")
    os.mkfifo(scans / "b" / "other.json")
    assert titles(library()) == ["Linked", "Inside"]
    assert [problem.path.parent.name for problem in library().skipped] == ["a", "b"]
    desk.build()


def test_what_cannot_be_opened_is_named_and_the_rest_is_read(desk, library):
    file, folder = desk.add_scan("a", "Shut"), desk.add_scan("b", "Shut too").parent
    desk.add_scan("c", "Open")
    file.chmod(0)
    with suppress(PermissionError), file.open():
        pytest.skip("this user can read everything")
    folder.chmod(0)
    found = library()
    folder.chmod(0o700)
    assert (titles(found), found.skipped[0].path, found.warnings[0].path) == (["Open"], file, folder)


def test_a_missing_folder_is_named(desk, library):
    assert [warning.path for warning in library("typo").warnings] == [desk.root / "typo"]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ({"title": "Multi-Agent Owls: A Study"}, {"title": "multiagent owls — a study."}, True),
        ({"title": "Café Owls"}, {"title": "Cafe\u0301 owls"}, True),
        ({"title": "The $\\tau$ Owl"}, {"title": "The τ Owl"}, True),
        ({"authors": ["Jason Wei", "Bo Two"]}, {"authors": ["Wei, J.", "et al."]}, True),
        ({"authors": ["Jason Wei"]}, {"authors": ["Jason Wang"]}, False),
        ({"title": "Owls in C"}, {"title": "Owls in C++"}, False),
        ({"title": "猫头鹰的叫声"}, {"title": "蝙蝠的叫声"}, False),
        ({"title": "???"}, {"title": "!!!"}, False),
        ({"arxiv_id": "2506.22316v1"}, {"title": "Owl Hoots Revisited", "arxiv_id": "2506.22316v2"}, True),
        ({"doi": "10.1109/TSE.1"}, {"title": "Owl Hoots", "doi": "https://doi.org/10.1109/tse.1"}, True),
        ({"arxiv_id": "2506.22316"}, {"title": "Owl Hoots", "doi": "10.48550/arXiv.2506.22316"}, True),
        ({"arxiv_id": "2506.22316"}, {"title": "Bat Squeaks", "arxiv_id": "2506.22316"}, False),
        ({"doi": "10.1145/nnnnnnn"}, {"title": "Owl Hoots", "doi": "10.1145/nnnnnnn"}, False),
    ],
)
def test_when_two_scans_are_one_paper(desk, library, one, other, same):
    desk.add_scan("a", "Owl Calls", paper=one)
    desk.add_scan("b", "Owl Calls", paper=other)
    assert len({paper.slug for paper in library().papers}) == len(library().papers) == (1 if same else 2)


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        ("LLMs Can’t Jump", "llms-cant-jump-"),
        ("Łódź & Straße: Æon", "lodz-strasse-aeon-"),
        ("../../etc/passwd", "etc-passwd-"),
        ("猫头鹰", "paper-"),
        ("Owls " * 40, "owls-" * 12),
        ("a" * 200, "a" * 60 + "-"),
    ],
)
def test_a_slug_is_short_ascii_and_six_digits_of_a_hash(desk, title, slug):
    assert read_scan(desk.add_scan("a", title)).paper.slug[:-6] == slug


def test_a_published_slug_never_moves(desk):
    """The digits are those of `printf 'owlcalls|author' | sha256sum`."""
    assert read_scan(desk.add_scan("any/where", "Owl Calls")).paper.slug == "owl-calls-0b144d"


@pytest.mark.parametrize(
    ("entry", "excluded"),
    [
        ("https://arxiv.org/abs/2506.22316v2", True),
        ("doi:10.1109/TSE.1", True),
        ("“owl calls”", True),
        ("Owl", False),
        ("2506.22317", False),
    ],
)
def test_an_exclusion_names_a_paper_by_id_or_whole_title(desk, entry, excluded):
    path = desk.add_scan("a", "Owl Calls", paper={"arxiv_id": "2506.22316", "doi": "10.1109/tse.1"})
    assert NamedPapers([entry]).names(read_scan(path).paper) == ([entry] if excluded else [])


def test_exclude_reaches_a_paper_whose_id_is_only_on_its_duplicate(desk):
    desk.add_scan("a", "Owls at Dusk")
    desk.add_scan("b", "Owls at Dusk", paper={"arxiv_id": "2501.00001"})
    desk.add_scan("c", "Bats at Dawn")
    desk.configure("exclude: ['2501.00001']")
    assert "no paper's" not in desk.build().output
    assert desk.files_saying("Owls at Dusk") == []
    assert desk.files_saying("Bats at Dawn")


@pytest.mark.parametrize(
    ("scan", "code", "message"),
    [
        ({"paper": {"title": "Owls", "claims": []}}, 1, 'paper.claims belongs beside "paper"'),
        ({"paper": {"title": "Owls", "paper_type": "survey"}}, 0, 'paper.paper_type belongs beside "paper"'),
        ({"year": 2025}, 0, 'year is not read where it is. Move it inside "paper"'),
        ({"checklist": {"a": {"b": {"applicable": False, "answer": False}}}}, 1, 'must be spelt "applies"'),
        ({"red_flags": [{"flag": "Tiny", "description": "Two owls."}]}, 0, 'Did you mean "detail"?'),
    ],
)
def test_a_key_in_the_wrong_place_or_under_another_name_is_named(desk, scan, code, message):
    desk.add_scan("sound", "Bats at Dawn")
    desk.write("scans/slip/scan.json", json.dumps({"paper": {"title": "Owls"}} | scan))
    assert message in desk.run("check", code=code).output


def test_none_is_not_a_red_flag(desk):
    desk.add_scan("a", "Owls at Dusk", key_findings="Owls call.", red_flags="None")
    desk.build()
    assert "None" not in desk.stories()[0].read_text(encoding="utf-8")


def test_an_organisation_and_a_publishers_doi_address_are_read_as_meant(desk):
    name = "Centers for Disease Control and Prevention"
    desk.add_scan("a", "Owls", paper={"authors": [name], "doi": "https://dl.acm.org/doi/10.1145/3597503.3639187"})
    desk.build()
    assert desk.files_saying(f"{{{{{name}}}}}")
    assert desk.files_saying("https://doi.org/10.1145/3597503.3639187")


@pytest.mark.parametrize("folders", ["scnas", "[scans, scnas]"])
def test_a_strict_build_fails_on_a_scan_folder_that_it_cannot_open(desk, folders):
    desk.add_samples(LONERS[0])
    desk.build()
    desk.configure(f"scans: {folders}")
    assert "scnas" in desk.build().stderr
    assert "scnas" in desk.build("--strict", code=1).stderr
