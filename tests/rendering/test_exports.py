"""The library's files for spreadsheets, programs and reference managers."""

import csv
import io
import json
import shutil
import subprocess

import bibtexparser
import pytest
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


def awkward_library(desk):
    about = {
        "authors": ["Đức Nguyễn", "Ánh Trương", "Łucja Dąb", "Иван Петров", "Þór Ægisson"],
        "arxiv_id": "2406.12045",
    }
    desk.add_scan("a", r"$\tau$-bench: “TNF-α” at ≤5 µg, 10⁶ ± 3 °C → ℝ² ≲ ⊏ ⅓ «x» 🦉", paper=about)
    desk.add_scan("b", TITLE + " Ελληνικά a_b ~^\\ <#&$>", paper={"authors": ["王小明"], "doi": "10.1101/2026.01.02.5"})
    desk.build("--no-compose")
    return desk.site / "papers/library.bib"


def test_bibtex_spells_accents_and_symbols_in_tex_and_names_a_preprints_source(desk):
    text = awkward_library(desk).read_text("utf-8")
    wanted = (r"{$\tau$}-bench", r"Nguy{\~{\^{e}}}n", "arXiv preprint arXiv:2406.12045", "DOI 10.1101/", "{王小明}")
    assert [part for part in wanted if part not in text] == []
    assert "10{$^{6}$}" in text and r"{⅓}\endcsname{?}" in text
    assert len(bibtexparser.parse_string(text).entries) == 2


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_library_compiles_with_pdflatex_and_no_package(desk):
    folder = awkward_library(desk).parent
    body = r"\nocite{*}\bibliographystyle{abbrv}\bibliography{library}"
    (folder / "a.tex").write_text(rf"\documentclass{{article}}\begin{{document}}See{body}\end{{document}}")
    for command in ("pdflatex -halt-on-error a", "bibtex a", "pdflatex -halt-on-error a"):
        result = subprocess.run(command.split(), cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
        assert result.returncode == 0, result.stdout.decode(errors="replace")


def test_the_files_hold_only_what_the_site_shows(desk):
    for title in ("Owls", "Bats"):
        desk.add_scan(title, title, claims=["They fly."])
    desk.configure("exclude: [Bats]\n")
    desk.build("--no-compose")
    assert exported(desk) == (1, 1, 1, 1)
    desk.configure("review: true\n")
    desk.build()
    assert exported(desk) == (0, 0, 0, 0)
