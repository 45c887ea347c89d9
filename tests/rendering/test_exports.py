"""The library's files for spreadsheets, programs and reference managers."""

import csv
import io
import json

import bibtexparser
from support.rendered import checklist

TITLE = 'Müller’s "Owls", 50% {of} 猫'


def table(desk, name):
    content = (desk.site / "papers" / name).read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def exported(desk):
    """The number of papers in each file."""
    library = bibtexparser.parse_file(desk.site / "papers/library.bib")
    assert library.failed_blocks == []
    papers = json.loads((desk.site / "papers/papers.json").read_bytes())
    return len(table(desk, "papers.csv")), len(table(desk, "claims.csv")), len(papers), len(library.entries)


def test_a_spreadsheet_gets_text_as_text_and_numbers_as_numbers(desk):
    claims = [{"claim": '=HYPERLINK("x")', "evidence": "-3 points;=1+1", "supported": "weak"}]
    about = {"arxiv_id": "2601.20530", "authors": ["Okafor AE", "Bo Two"], "venue": "@home"}
    desk.add_scan("a", TITLE, paper=about, claims=claims, checklist=checklist(code_released=True, data_released=False))
    desk.build("--base-url", "https://example.org/news/")
    [paper], [claim] = table(desk, "papers.csv"), table(desk, "claims.csv")
    assert (paper["title"], paper["authors"], paper["arxiv_id"]) == (TITLE, "Okafor AE; Bo Two", "arXiv:2601.20530")
    assert (paper["checks_met"], paper["checks_applicable"], paper["code_released"]) == ("1", "2", "yes")
    assert (paper["venue"], claim["claim"], claim["evidence"]) == ("'@home", '\'=HYPERLINK("x")', "'-3 points;'=1+1")
    assert claim["url"] == paper["url"]
    for url in (paper["url"], paper["story_url"]):
        assert (desk.site / url.removeprefix("https://example.org/news/") / "index.html").exists()
    [record] = json.loads((desk.site / "papers/papers.json").read_bytes())
    assert (record["arxiv_id"], record["claims"][0]["claim"]) == ("2601.20530", '=HYPERLINK("x")')
    [entry] = bibtexparser.parse_file(desk.site / "papers/library.bib").entries
    assert (entry["eprint"], entry["author"]) == ("2601.20530", "Okafor, A. E. and Two, Bo")
    library = (desk.site / "papers/index.html").read_text(encoding="utf-8")
    assert all(f'papers/{name}"' in library for name in ("papers.csv", "claims.csv", "papers.json", "library.bib"))


def test_bibtex_keys_are_distinct_and_stay_as_the_library_grows(desk):
    def keys():
        desk.build("--no-compose")
        return {entry.key for entry in bibtexparser.parse_file(desk.site / "papers/library.bib").entries}

    desk.add_scan("b", "Large Owls")
    first = keys()
    desk.add_scan("a", "Large Bats")
    assert first < keys()


def test_the_files_hold_only_what_the_site_shows(desk):
    for title in ("Owls", "Bats"):
        desk.add_scan(title, title, claims=["They fly."])
    desk.configure("exclude: [Bats]\n")
    desk.build("--no-compose")
    assert exported(desk) == (1, 1, 1, 1)
    desk.configure("review: true\n")
    desk.build()
    assert exported(desk) == (0, 0, 0, 0)
