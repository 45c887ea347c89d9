"""A mended scan is still its paper, two papers with one name are two, and nothing that was published moves."""

import json
import os
import shutil

import pytest
from support.desk import NOW, REPOSITORY, TOMORROW, snapshot

from generator.base.workers import Workers
from generator.scans import matching
from generator.scans.library import read_library

OLD = REPOSITORY / "tests/releases/fixtures/release-1-slips"
FINDINGS = "The authors recorded tawny owls on 40 evenings in one wood. Calling began 12 minutes earlier under cloud."
AUDIT = {"key_findings": FINDINGS, "claims": [{"claim": "Owls call earlier under cloud.", "supported": "moderate"}]}
OWLS = {"title": "Owl Calls at Dusk", "authors": ["Ann Tawney", "Bo Noctule"]}
ANN = {"title": "Statin Use and Dementia", "authors": ["Ann Tawny"], "year": 2026, "doi": "10.5555/j.1"}
LI = ANN | {"authors": ["Li Tawny"], "year": 2011, "doi": "10.5555/k.2"}


def add(desk, name, paper, fields=AUDIT):
    return desk.add_scan(name, "", paper=paper, **fields)


def count(desk):
    return len(read_library([desk.root / "scans"], Workers()).papers)


def pages(desk):
    """Each paper's slug, by its DOI."""
    texts = {path.parent.name: path.read_text(encoding="utf-8") for path in desk.site.glob("papers/*/index.html")}
    return {doi: slug for slug, text in texts.items() for doi in (ANN["doi"], LI["doi"]) if f"doi = {{{doi}" in text}


def test_mending_a_name_does_not_publish_a_withdrawn_story_again(desk):
    add(desk, "a", OWLS)
    desk.build()
    desk.add_front_matter(desk.stories()[0], "withdrawn: It was wrong.")
    add(desk, "a", OWLS | {"authors": ["Ann Tawny", "Bo Noctule"]})
    assert "1 published, 0 waiting" in desk.build(now=TOMORROW).output
    assert len(desk.stories()) == 1


@pytest.mark.parametrize(
    ("change", "fields"),
    [
        ({"title": "Owl Clals at Dusk"}, AUDIT),
        ({"title": "Owl Calls at at Dusk", "authors": ["Ann Tawny", "Bo Noctule"]}, AUDIT),
        ({"title": "Owl Calls at Dusk: A Field Study"}, AUDIT),
        ({"title": "Owl Call at Dusk"}, AUDIT | {"key_findings": FINDINGS.replace("recorded", "recroded")}),
        ({"authors": ["Bo Noctule", "Ann Tawney"]}, AUDIT),
        ({"authors": []}, AUDIT),
        ({"authors": ["Tawney AE"]}, {}),
    ],
)
def test_a_scan_that_is_all_but_the_same_is_the_same_paper(desk, change, fields):
    add(desk, "a", OWLS)
    add(desk, "b", OWLS | change, fields)
    assert count(desk) == 1


@pytest.mark.parametrize(
    ("one", "other", "fields"),
    [
        ({"title": "Owl Calls, Part I"}, {"title": "Owl Calls, Part II"}, AUDIT),
        ({"title": "Owl Calls in 2024"}, {"title": "Owl Calls in 2025"}, AUDIT),
        ({"title": "Owl Calls"}, {"title": "Owl Calls 2"}, AUDIT),
        ({"title": "Owl Calls"}, {"title": "Bat Calls"}, AUDIT),
        ({"title": "Growth in Mice"}, {"title": "Growth in Rice"}, {"abstract": "We measure growth."}),
        ({"authors": ["Li Wang"]}, {"authors": ["Li Yang"]}, {}),
        ({"authors": ["Ann Tawny"]}, {"authors": ["Cy Heron"]}, AUDIT),
        ({"arxiv_id": "2506.00001"}, {"title": "Owl Call at Dusk", "arxiv_id": "2506.00002"}, AUDIT),
        (ANN, LI, AUDIT),
    ],
)
def test_papers_that_only_look_alike_are_both_kept(desk, one, other, fields):
    add(desk, "a", OWLS | one, fields)
    add(desk, "b", OWLS | other, fields)
    assert count(desk) == 2


def test_the_same_audit_under_one_doi_is_one_paper_whatever_its_title(desk):
    add(desk, "a", ANN)
    add(desk, "b", ANN | {"title": "Cholesterol Drugs in Old Age"})
    assert count(desk) == 1


def test_a_preprint_and_its_journal_version_are_one(desk):
    add(desk, "a", ANN | {"doi": "10.1101/2024.01.01.1", "year": 2024, "authors": ["Tawny AE"]})
    add(desk, "b", ANN, {})
    assert count(desk) == 1


LARGE, NONE = ({"abstract": f"We found that exercise had {size} effect on depression."} for size in ("a large", "no"))


@pytest.mark.parametrize(
    ("one", "other", "fields", "papers"),
    [
        ({"doi": "10.5555/c.pub5", "year": 2013}, {"doi": "10.5555/c.pub6"}, NONE, 2),
        ({"doi": "10.5555/spring"}, {"doi": "10.5555/autumn"}, NONE, 2),
        ({"doi": "10.5555/2025", "year": 2025}, {"doi": "10.5555/2026"}, LARGE, 2),
        ({"pmid": "20000001", "year": 2025}, {"pmid": "30000001"}, NONE, 2),
        ({"arxiv_id": "2506.00001"}, {"arxiv_id": "2606.00001"}, NONE, 2),
        ({"year": 2013}, {}, NONE, 2),
        ({"year": 2025, "venue": "Bees"}, {"venue": "Bees"}, NONE, 2),
        ({"doi": "10.5555/c.pub5", "year": 2013}, {"doi": "10.1101/2026.01.01.1"}, NONE, 2),
        ({"doi": "10.5555/english"}, {"doi": "10.5555/german"}, LARGE, 1),
        ({"year": 2013}, {}, LARGE, 1),
        ({"doi": "10.21203/rs.3.rs-1/v1", "year": 2021}, {"doi": "10.5555/j.1"}, NONE, 1),
        ({"doi": "10.21203/rs.3.rs-1/v1"}, {"doi": "10.21203/rs.3.rs-1/v2"}, NONE, 1),
        ({"doi": "10.5555/p.1", "venue": "EarthArXiv"}, {"doi": "10.5555/j.1"}, NONE, 1),
        ({"arxiv_id": "2106.00001", "year": 2021}, {"doi": "10.5555/j.1"}, NONE, 1),
        ({"authors": ["Ana Ortega Salcedo"], "venue": "arXiv"}, {"authors": ["Ortega Salcedo, Ana"]}, NONE, 1),
    ],
)
def test_works_with_one_title_and_author_are_two_when_they_differ(desk, one, other, fields, papers):
    add(desk, "a", OWLS | one, LARGE)
    add(desk, "b", OWLS | other, fields)
    assert count(desk) == papers


def test_each_edition_of_a_yearly_report_keeps_a_page_of_its_own(desk):
    for year in (2024, 2025, 2026):
        add(desk, str(-year), OWLS | {"year": year, "venue": "Owls"}, {"abstract": f"We counted {year % 7} owls."})
        before = set(desk.site.glob("papers/*/index.html"))
        desk.build("--all")
        assert before < set(desk.site.glob("papers/*/index.html"))
    assert "3 published, 0 waiting" in desk.build("--strict", now=TOMORROW).output


@pytest.mark.parametrize("text", ["Owls call early.", "Owls called 12 minutes earlier under cloud."])
@pytest.mark.parametrize(
    "slip", [{"title": "Owl Cals at Dusk"}, {"title": "Owl Calls at at Dusk"}, {"doi": "10.5555/x"}]
)
def test_a_slip_that_is_mended_in_a_short_scan_does_not_publish_it_again(desk, slip, text):
    add(desk, "a", OWLS | {"doi": "10.5555/j.1"} | slip, {"abstract": text})
    desk.build()
    add(desk, "a", OWLS | {"doi": "10.5555/j.1"}, {"abstract": text})
    assert "1 published, 0 waiting" in desk.build(now=TOMORROW).output
    assert len(desk.feed_items()) == 1


@pytest.mark.parametrize("fields", [{}, {"summary": "Owls call."}, {"key_findings": "Owls call early."}, AUDIT])
@pytest.mark.parametrize(
    ("title", "papers"),
    [
        *((f"Owl Calls{more}", 1) for more in (": A Field Study", ": Evidence from 40 Woods", " — One Wood’s Story")),
        *((f"Owl Calls{more}", 2) for more in (": Part 2", ": 2026 Update", " (II)", ". Part Two: The Woods")),
    ],
)
def test_a_subtitle_makes_no_new_paper_unless_it_numbers_a_series(desk, title, papers, fields):
    for name, typed in (("a", "Owl Calls"), ("b", title)):
        add(desk, name, OWLS | {"title": typed}, fields)
    assert count(desk) == papers


@pytest.mark.parametrize("step", [1, -1])
def test_a_subtitle_that_is_added_or_dropped_does_not_publish_a_paper_again(desk, step):
    for title, now in zip(["Owl Calls", "Owl Calls: Evidence from 40 Woods"][::step], (NOW, TOMORROW), strict=True):
        add(desk, "a", OWLS | {"title": title})
        assert "1 published, 0 waiting" in desk.build(now=now).output
    assert len(desk.feed_items()) == 1


def test_each_scan_is_compared_with_only_a_few_others(desk, monkeypatch):
    compared = []
    monkeypatch.setattr(matching, "all_but_same", lambda *pair: compared.append(pair))
    for number in range(100):
        add(desk, str(number), OWLS | {"title": f"Owl {number}"})
    assert count(desk) == 100
    assert 100 < len(compared) < 100 * 20


@pytest.mark.parametrize("folder", ["a", "z"])
def test_the_covered_namesake_keeps_its_slug_and_guid(desk, folder):
    add(desk, "m", ANN)
    desk.build()
    before, [item] = pages(desk), desk.feed_items()
    add(desk, folder, LI)
    desk.build("--no-compose")
    waiting = pages(desk)
    desk.build(now=TOMORROW)
    assert pages(desk) == waiting == before | {LI["doi"]: waiting[LI["doi"]]}
    assert len({item.id, *(new.id for new in desk.feed_items())}) == len(desk.stories()) == 2
    shutil.rmtree(desk.root / "scans" / "m")
    shutil.rmtree(desk.stories()[0].parent)
    desk.build(now=TOMORROW)
    assert pages(desk) == {LI["doi"]: waiting[LI["doi"]]}


def test_what_the_first_release_published_from_such_scans_stays_where_it_is(desk):
    shutil.copytree(OLD, desk.root, dirs_exist_ok=True)
    then = json.loads((OLD / "published.json").read_bytes())
    desk.build("--strict", "--all", now=TOMORROW)
    assert set(then["pages"]) <= set(snapshot(desk.site))
    guids = {item.id for item in desk.feed_items()}
    assert set(then["guids"]) < guids
    [added] = desk.content.glob("editions/2026-06-30/*/*.json")
    assert added.name == "tawny2011.json"
    assert snapshot(OLD / "content").items() <= snapshot(desk.content).items()
    assert desk.files_saying("\u202e") == []
    shutil.rmtree(desk.root / "scans")
    desk.build("--strict", now=TOMORROW)
    assert {item.id for item in desk.feed_items()} == guids
    assert "0 problems" in desk.run("check").output


def test_scans_are_found_on_a_drive_that_numbers_every_file_0(desk, monkeypatch):
    add(desk, "a", OWLS)
    add(desk, "b", ANN)
    stat = os.stat
    monkeypatch.setattr(os, "stat", lambda *a, **k: os.stat_result((*(s := stat(*a, **k))[:1], 0, *s[2:])))
    assert count(desk) == 2


def test_check_says_which_version_of_a_scan_is_used(desk):
    path = add(desk, "a", OWLS)
    shutil.copy(path, path.with_name("scan-v6.json"))
    assert "scan-v6.json: is not read, because scan.json beside it is used" in desk.run("check").output
