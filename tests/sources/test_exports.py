"""Bibliographies and lists, as reference managers, databases and people write them."""

import json
from dataclasses import replace

import pytest
from support.owl_audits import scans

from generator.auditing.shelf import scan_of
from generator.sources.arguments import entries_of

DOI, CITED = "10.5555/owls.12", "10.5555/bats.1998.63"


@pytest.fixture
def read(desk):
    return lambda text, name="a.txt": list(entries_of([str(desk.write(name, text))]))


def ids(*records):
    return [id.value for record in records for id in record.ids]


EXPORTS = {
    "ebsco.ris": "TY  - JOUR\nTI  - Owl calls at dusk\nAU  - Tawny, Ann\nAU  - Noctule, Bo\nPY  - 2024\n"
    f"JA  - Bird Study\nL3  - {DOI}\nAN  - 31234567\nDB  - a9h\nN1  - Comment on: {CITED}\nAB  - Owls called\n"
    "AB  - earlier.\nER  - \n",
    "savedrecs.txt": "FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nAU Tawny, A\n   Noctule, B\nAF Tawny, Ann\n"
    "   Noctule, Bo\nTI Owl calls\n   at dusk\nSO Bird Study\nAB Owls called earlier.\n"
    f"CR Pip C, 1998, DOI {CITED}\n   Pip C, 1999, DOI {CITED}9\nPY 2024\nDI {DOI}\nPM 31234567\nER\n\nEF",
    "tabs.txt": "PT\tAU\tAF\tTI\tSO\tAB\tCR\tPY\tDI\nJ\tTawny, A; Noctule, B\tTawny, Ann; Noctule, Bo\t"
    f'Owl calls at dusk\tBird Study\tOwls called earlier.\t"Pip C, DOI {CITED}\t2024\t{DOI}\n',
    "scopus.csv": 'Authors,Title,Year,Source title,DOI,Abstract,References\n"Tawny, Ann; Noctule, Bo",'
    f'Owl calls at dusk,2024,Bird Study,{DOI},Owls called earlier.,"Pip C., {CITED}"\n,,,\n',
    "pubmed.nbib": "\nPMID- 31234567\nDP  - 2024 Dec-2025 Jan\nTI  - Owl calls at \n      dusk.\nLID - e12 [pii]\n"
    f"LID - {DOI} [doi]\nAB  - Owls called \n      earlier.\nFAU - Tawny, Ann\nAU  - Tawny A\n"
    "AD  - The Wood,\n      UK.\nFAU - Noctule, Bo\nAU  - Noctule B\nJT  - Bird Study\n"
    f"CIN - Bats. doi: {CITED}. PMID: 31234568\nPMC - PMC7654321\n",
    "endnote.enw": "%0 Journal Article\n%T Owl calls at dusk\n%A Tawny, Ann\n%A Noctule, Bo\n%J Bird Study\n%D 2024\n"
    f"%@ 1234-5678\n%X Owls called\nearlier.\n%R {DOI}\n%Z See {CITED}\n%M 31234567\n%W NLM\n",
    "strings.bib": '@STRING{Bird = "Bird "}\n@string(bs = BIRD # {Study})\n@article{Van Dam 2024, '
    'title = "Owl calls" # { at dusk},\n% year = 1999,\n author = {Tawny, Ann AND\n Noctule, Bo}, % checked\n'
    f" journal = bs, month = mar, Early Access Date = {{2023}}, year = 2024, doi = {{{DOI}}}, pmid = 31234567,"
    " abstract = {Owls called earlier.}}",
    "crossref.bib": "@inproceedings{a, title={Owl calls at dusk}, author={Tawny, Ann and Noctule, Bo}, crossref={BS}, "
    f"number=20190123, doi={{{DOI}}}, abstract={{Owls called earlier.}}}}"
    f"@proceedings{{bs, title={{Bird Study}}, year=2024, doi={{{CITED}}}}}",
}


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_gives_its_own_record_and_nothing_that_it_cites(read, name):
    [record] = read(EXPORTS[name].replace("\n", "\r\n"), name)
    assert (record.title, record.authors) == ("Owl calls at dusk", ("Tawny, Ann", "Noctule, Bo"))
    assert (record.year, record.venue, record.abstract) == (2024, "Bird Study", "Owls called earlier.")
    pmids = ["31234567"] * (name in ("savedrecs.txt", "pubmed.nbib", "endnote.enw", "strings.bib"))
    assert ids(record) == [DOI, *pmids, *["PMC7654321"] * (name == "pubmed.nbib")]


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_that_was_pasted_under_a_caption_reads_the_same(read, name):
    [clean] = read(EXPORTS[name], name)
    [pasted] = read(f"My library\n\n\ufeff{EXPORTS[name]}\n  \n".replace(" ", "\xa0"), name)
    assert replace(pasted, name=clean.name) == clean


@pytest.mark.parametrize("name", ["ebsco.ris", "savedrecs.txt", "pubmed.nbib", "endnote.enw", "strings.bib"])
def test_each_entry_is_named_by_its_line(read, name):
    text = f"{EXPORTS[name]}\n\n"
    first, second = (int(record.name.rpartition(":")[2]) for record in read(text * 2, name))
    assert second - first == text.count("\n")
    assert text.split("\n")[first - 1].startswith(("TY", "PT", "PMID", "%0", "@article"))


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"~12 min (~5%), p~0.05, 5~10 mg, {\textasciitilde}3, \~{}4", "~12 min (~5%), p~0.05, 5~10 mg, ~3, ~4"),
        (
            r"At https://example.org/~ann/a\_b, \url{https://a.org/~b}",
            "At https://example.org/~ann/a_b, https://a.org/~b",
        ),
        (r"Fig.~2 of van~Dam, at 10~mg", "Fig. 2 of van Dam, at 10 mg"),
        (r"\LaTeX{} and {\TeX} in \LaTeX", "LaTeX and TeX in LaTeX"),
        (r"Wro\ifmmode \acute{n}\else \'{n}\fi{}ski, \ifmmode \check{S}\else \v{S}\fi{}imon", "Wroński, Šimon"),
        (
            r"Stra\ss e, {\L}ukasz, Garc{\'\i}a, Fran\c cois, \'etude, Erd\H{o}s",
            "Straße, Łukasz, García, François, étude, Erdős",
        ),
        (
            r"$10^{6}$ or 10\textsuperscript{6} in {\em {E}. coli} at \textbf{37\textdegree C}",
            "10⁶ or 10⁶ in E. coli at 37°C",
        ),
        (r"p {\textless} 0.05, <a week or >3, <i>in vivo</i>", "p < 0.05, <a week or >3, in vivo"),
        (r"\$5 for {NASA} or $10, and \${\textbackslash}alpha\$", "$5 for NASA or $10, and α"),
        (r"\owlnet is ``new''---\mine{} too", "owlnet is “new”—Ours too"),
        (r"Nguy{\~{\^{e}}}n, Nguy{\~{\^e}}n, {\textbraceleft}a{\textbraceright}", "Nguyễn, Nguyễn, {a}"),
        (r"\textcolor{red}{Owls}\textquotesingle{} calls", "Owls' calls"),
        (r"\mnras", "Monthly Notices of the Royal Astronomical Society"),
    ],
)
def test_tex_keeps_its_words(read, tex, text):
    [record] = read(rf'@preamble{{"\newcommand{{\mine}}{{Ours}}"}} @misc{{k, title = {{{tex}}}}}', "a.bib")
    assert record.title == text


@pytest.mark.parametrize(
    ("note", "named"),
    [
        ("arXiv:2606.18293 [cs]", ["2606.18293"]),
        ("Publisher: Birds\narXiv: 2606.18293v2\nDOI: 10.5555/owls.12", ["2606.18293", DOI]),
        ("Available at https://arxiv.org/abs/2606.18293", ["2606.18293"]),
        ("Compare with arXiv:2606.18293", []),
        ("Compare with\narXiv:2606.18293", []),
        ("arXiv:2606.18293 disputes this", []),
        ("Comment: arXiv admin note: text overlap with arXiv:2606.18293", []),
        ("References: 10.5555/b.1;\n10.5555/b.2", []),
        ("Erratum: https://doi.org/10.5555/owls.12", []),
    ],
)
def test_only_a_note_that_is_an_id_names_the_entry(read, note, named):
    bib, ris = f"@misc{{k, title={{Owls}}, note={{{note}}}}}", f"TY  - JOUR\nTI  - Owls\nN1  - {note}\nER  -"
    for text in (bib, ris, json.dumps([{"title": "Owls", "note": note}])):
        assert ids(*read(text)) == named


@pytest.mark.parametrize(
    "comment",
    [
        "% @article{old, title={Gone}}",
        "%@article{old,\n  title={Gone},\n}",
        "%% @article{old,\n%   title={Gone}\n% }",
        "@comment{\n@article{old, title={Gone}}\n}",
        "@Comment{jabref-meta: databaseType:bibtex;} Write to ann@example.org.",
    ],
)
def test_an_entry_in_a_comment_is_not_read(read, comment):
    entry = "@article{a, title={Owls at 50\n% cloud}}"
    assert [record.title for record in read(f"{comment}\n{entry} {comment}", "a.bib")] == ["Owls at 50 % cloud"]


@pytest.mark.parametrize(
    "rest",
    ["  # do NOT run 2606.15828", "\t#2606.15828", " // 2606.15828", "\n% 2606.15828", "\n<!-- not\n2606.15828 -->"],
)
def test_an_id_in_a_comment_is_not_read(read, rest):
    assert ids(*read(f"Paper #1: https://arxiv.org/abs/2606.18293#top{rest}")) == ["2606.18293"]


@pytest.mark.parametrize(("title", "family"), [("Moth Wings", "Heron"), ("Bird Study", "Tawny")])
def test_an_entry_does_not_become_its_book_or_a_paper_by_another_ann(desk, services, title, family):
    services.works[DOI] = {"title": [title], "author": [{"given": "Ann", "family": family}]}
    assert f"{DOI} was left out" in desk.run("add", desk.write("a.bib", EXPORTS["crossref.bib"])).stdout
    assert scans(desk)[0]["paper"]["title"] == "Owl calls at dusk"


def test_xml_is_refused_so_that_no_cited_work_is_taken_for_a_paper(read):
    [problem] = read(f'<?xml version="1.0"?>\n<Reference>{CITED}</Reference>')
    assert "Export it again as RIS" in problem.message


def people(record):
    return list(scan_of(record).paper.authors)


@pytest.mark.parametrize(
    ("given", "family"),
    [
        ("Lucía", "Ortega Salcedo"),
        ("Lucía María", "Ortega Salcedo"),
        ("Yann", "Le Cun"),
        ("Hal", "Daumé III"),
        ("Xiaoming", "WANG"),
        ("Helena", "Bonham Carter"),
        ("Thi Le", "Nguyen"),
        ("J. P.", "de la Rosa"),
    ],
)
def test_a_family_name_that_the_source_gives_is_kept_whole(read, given, family):
    for text in (
        json.dumps([{"title": "Owls", "author": [{"given": given, "family": family}]}]),
        f"@misc{{k, title={{Owls}}, author={{{given} {{{family}}}}}}}",
        f"@misc{{k, title={{Owls}}, author={{{family}, {given}}}}}",
        f"TY  - JOUR\nTI  - Owls\nAU  - {family}, {given}\nER  -",
    ):
        assert people(*read(text)) == [(f"{given} {family}", family)]


def test_a_generation_follows_the_family_name(read):
    for text in (
        json.dumps([{"title": "Owls", "author": [{"given": "Hal", "family": "Ortega Daumé", "suffix": "III"}]}]),
        "@misc{k, title={Owls}, author={Ortega Daumé, III, Hal}}",
        "TY  - JOUR\nTI  - Owls\nAU  - Ortega Daumé, Hal, III\nER  -",
    ):
        [(name, surname)] = people(*read(text))
        assert (name.replace(",", ""), surname) == ("Hal Ortega Daumé III", "Ortega Daumé")


@pytest.mark.parametrize("title", ["RETRACTED: Owl calls", "Owl calls (Retracted article. See vol. 3, pg. 4, 2020)"])
def test_an_export_s_own_mark_of_a_retraction_is_kept(read, title):
    [record] = read(f"TY  - JOUR\nTI  - {title}\nER  - \n")
    assert (record.title, record.status) == ("Owl calls", "retracted")


def test_a_macro_s_two_numbers_do_not_become_one(read):
    [record] = read(r"@article{a, title={\nicefrac{1}{2} of owls at \numrange{5}{10} lux}}")
    assert record.title == r"1/2 of owls at \numrange{5}{10} lux"
