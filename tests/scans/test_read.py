"""One scan file, as people and models really write and save it."""

import json
import os
import tracemalloc

import pytest
from support.desk import is_citable

from generator.base.errors import BroadsheetError
from generator.scans.fields import resolve
from generator.scans.jsonfile import MAX_BYTES, MAX_DEPTH
from generator.scans.read import read_copy, read_scan, reread

TITLE = '{"paper": {"title": "Café Queues"}'


@pytest.fixture
def read(desk):
    return lambda paper=None, **fields: read_scan(desk.add_scan("one", "Owl Calls", paper=paper, **fields))


@pytest.fixture
def refusal(desk):
    """The one problem for which a file's content, or a scan with these fields, is refused."""

    def refuse(content=None, **fields):
        path = desk.add_scan("one", "Owl Calls", **fields) if content is None else desk.write("scan.json", content)
        with pytest.raises(BroadsheetError) as raised:
            read_scan(path)
        [problem] = raised.value.problems
        assert problem.path == path
        return problem

    return refuse


def asked(item):
    return {"artifacts": {"code_released": item}}


def test_a_title_is_all_that_a_scan_needs(desk):
    scan = read_scan(desk.write("scan.json", TITLE + "}"))
    assert (scan.paper.title, scan.paper.authors, scan.paper.score, scan.warnings) == ("Café Queues", (), None, ())


@pytest.mark.parametrize("empty", [None, "", []])
def test_an_empty_field_is_the_same_as_none(read, empty):
    about = dict.fromkeys(["authors", "year", "venue", "arxiv_id", "doi"], empty)
    fields = ["key_findings", "claims", "red_flags", "checklist", "type_checklist", "cited_papers", "methodology_tags"]
    scan = read(about, **dict.fromkeys(fields, empty))
    assert not any([*scan.paper[2:6], *scan.paper.recency, *scan.paper[7:14]])
    assert not any([scan.claims, scan.red_flags, scan.checks, scan.references, scan.warnings])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_is_read(desk, encoding):
    assert read_scan(desk.write("scan.json", f"{TITLE}\r\n}}\r\n".encode(encoding))).paper.title == "Café Queues"


@pytest.mark.parametrize("year", [2025, 2025.0, "2025", " 2025 ", "2025-06-01", "June 2025", "01/06/2025"])
def test_a_year_may_be_text(read, year):
    scan = read({"year": year})
    assert (scan.paper.year, scan.warnings) == (2025, ())


@pytest.mark.parametrize("year", [25, 20250, "2024/2025", "soon", -2025])
def test_a_doubtful_year_is_left_out_and_named(read, year):
    scan = read({"year": year})
    assert scan.paper.year is None
    assert f'paper.year "{year}"' in scan.warnings[0]


@pytest.mark.parametrize(
    ("item", "met"),
    [
        *[({"applies": yes, "answer": yes}, True) for yes in (True, "true", "True", "YES", " yes ", "y", 1, "1")],
        *[({"applies": True, "answer": no}, False) for no in (False, "false", "FALSE", "No", "n", 0, "0")],
        *[({"applies": no, "answer": True}, None) for no in (False, "false", "no", "N/A", 0)],
        ({"applies": False}, None),
        ({"answer": "yes"}, True),
        ({"answer": "na"}, None),
        ({"applies": None, "answer": False}, False),
        (True, True),
        ("no", False),
    ],
)
def test_an_answer_is_read_as_meant(read, item, met):
    scan = read(checklist=asked(item))
    assert ([check.met for check in scan.checks], scan.warnings) == ([met], ())


@pytest.mark.parametrize("answer", ["partly", 2, 0.5, [True], {"value": True}])
def test_an_answer_that_is_neither_yes_nor_no_is_never_guessed(refusal, answer):
    message = refusal(checklist=asked({"applies": True, "answer": answer})).message
    assert message.startswith("checklist.artifacts.code_released.answer is ")


@pytest.mark.parametrize(
    "checklist",
    [
        asked({"applicable": True, "met": False}),
        asked({"erfüllt": True}),
        asked({"answer": True, "relevant": False}),
        {"soil": {"type_stated": {"passed": False, "checked_by_hand": True}}},
        {"soil": {"type_stated": {"gilt": True}, "depth_stated": {"gilt": True}}},
    ],
)
def test_a_question_in_an_unknown_shape_is_refused_and_earns_a_copy_no_point(refusal, checklist):
    problem = refusal(checklist=checklist)
    assert problem.message.startswith("checklist.")
    assert read_copy(problem.path).paper.score is None


def test_a_checklist_where_nothing_applies_gives_no_score(read):
    assert read(checklist=asked({"applies": False, "answer": False})).paper.score is None


def test_a_question_is_known_however_its_key_is_spelt(read):
    [check] = read(checklist={"Artifacts": {"Code-Released": True}}).checks
    assert (check.group, check.question) == ("artifacts", "code_released")


def test_a_question_in_both_checklists_counts_once(read):
    scan = read(checklist=asked(True), type_checklist={"empirical": asked(False)})
    assert scan.paper.score == (1, 1)
    assert "contradicts checklist.artifacts.code_released" in scan.warnings[0]


def test_a_path_that_can_be_cited_leads_to_its_field(read):
    scan = read(checklist={"g": {"plain": True, "v1.2": True, "two words": True, "": True}}, claims="Owls call.")
    citable = [part.path for part in (*scan.checks, *scan.claims) if is_citable(part.path)]
    assert [resolve(scan, path) for path in citable] == [True, "Owls call."]


@pytest.mark.parametrize(
    ("given", "rating"),
    [
        *[(word, "strong") for word in ("strong", " STRONG ", "strong.", "Well-supported", "Very strong evidence")],
        *[(word, "moderate") for word in ("Moderately supported", "medium", "partially_supported")],
        *[(word, "weak") for word in ("Weak (12 mice)", "weakly supported", "Low")],
        *[(word, "unsupported") for word in ("Not supported", "not_supported", "No evidence", "none", False)],
    ],
)
def test_a_rating_is_read_as_meant(read, given, rating):
    scan = read(claims=[{"claim": "Owls call.", "supported": given}])
    assert (scan.claims[0].rating, scan.warnings) == (rating, ())


@pytest.mark.parametrize("given", ["not strongly supported", "weak to moderate", "supported", "mixed", True, 3])
def test_a_rating_that_could_mean_several_is_never_guessed(read, given):
    scan = read(claims=[{"claim": "Owls call.", "supported": given}])
    assert scan.claims[0].rating == str(given).lower()
    assert scan.warnings[0].startswith("claims.0.supported")


@pytest.mark.parametrize(
    ("flag", "kept"),
    [
        ("None", False),
        ({"flag": "No red flags were found.", "detail": ""}, False),
        ({"flag": "None identified", "detail": "No red flags were found."}, False),
        ({"flag": "No major concerns", "detail": "The design is sound, but one site was used."}, True),
        ({"flag": "N/A", "detail": "Half of the owls were lost."}, True),
        ({"flag": "No control group"}, True),
    ],
)
def test_a_flag_that_says_there_is_none_is_no_flag(read, flag, kept):
    assert bool(read(red_flags=[flag]).red_flags) == kept


def test_an_abstract_may_stand_inside_paper(read):
    assert read({"abstract": "Owls call."}).paper.abstract == "Owls call."


def test_shorthand_for_lists_is_read_as_meant(read):
    scan = read(
        key_findings=["Owls call early", "Bats do not."],
        claims=[None, "Owls call."],
        red_flags={"flag": "One wood"},
        cited_papers=["Bats at Dawn"],
        methodology_tags="Case Study, benchmark_eval",
    )
    assert scan.paper.findings == "Owls call early. Bats do not."
    assert scan.claims == (("claims.1", "Owls call.", "", "", "", None, ""),)
    assert scan.red_flags == (("red_flags", "One wood", "", ""),)
    assert scan.references[0].title == "Bats at Dawn"
    assert scan.paper.methods == ("case-study", "benchmark-eval")


def test_an_arxiv_id_typed_as_a_number_keeps_its_last_zero(desk):
    path = desk.write("scan.json", '{"paper": {"title": "Owls", "arxiv_id": 2601.20530}}')
    assert read_scan(path).paper.arxiv_id == "2601.20530"


def test_ids_in_each_others_fields_are_still_found(read):
    paper = read({"arxiv_id": "https://doi.org/10.1145/3597503", "doi": "arXiv:2506.22316"}).paper
    assert (paper.arxiv_id, paper.doi) == ("2506.22316", "10.1145/3597503")


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"keyFindings": "Owls call."}, 'keyFindings is not read. Did you mean "key_findings"?'),
        ({"paper": {"arxivId": "2506.22316"}}, 'paper.arxivId is not read. Did you mean "arxiv_id"?'),
        ({"claims": [{"claim": "A.", "support": "weak"}]}, 'claims.0.support is not read. Did you mean "supported"?'),
        ({"concerns": [{"flag": "One wood"}]}, 'concerns is not read. Did you mean "red_flags"?'),
        ({"kritik": ["All owls came from one wood."]}, 'kritik is not read, and there is no "red_flags" or'),
        ({"claims": [{"claim": "A.", "grade": "weak"}]}, 'claims.0.grade is not read, and there is no "supported"'),
        ({"red_flags": [{"flag": "A", "why": "One wood was used."}]}, "red_flags.0.why is not read"),
        ({"paper": {"authors": None, "creators": ["A. One"]}}, "paper.creators is not read"),
        ({"checklist": asked({"answer": True, "because": "It links to the code."})}, "because is not read"),
        ({"claims": [{"evidence": "Table 1."}]}, 'claims.0 has no "claim"'),
        ({"claims": [{"claim": "A.", "supported": "fair"}]}, 'claims.0.supported "fair" is shown as it is'),
        ({"paper": {"arxiv_id": "javascript:alert(1)"}}, 'paper.arxiv_id "javascript:alert(1)" is not an id'),
        ({"paper": {"authors": "Wei, Jason, Wang, Xuezhi"}}, "paper.authors is one line that could be split two ways"),
        ({"checklist": asked({"applies": True})}, "code_released applies but has no answer"),
        ({"checklist": asked({"result": "maybe"})}, "code_released.result is not a question"),
    ],
)
def test_what_is_left_out_is_named(read, fields, warning):
    [found] = read(**fields).warnings
    assert warning in found


def test_unknown_keys_are_passed_over_quietly(read):
    assert read({"abstract": "Owls."}, hn_data={"threads": []}, scan_version=9, scanned_by="a model").warnings == ()


@pytest.mark.parametrize(
    ("content", "line", "advice"),
    [
        ("", 1, "The file is empty"),
        (TITLE + ',\n"key_findings": "Que', 2, "stops part-way"),
        ("I cannot help with that.", None, 'only text that starts "I cannot help'),
        (TITLE + ',\n\xa0"claims": []}', 2, "invisible no-break space"),
        (TITLE + ', "claims": N/A}', 1, "Put N/A in double quotes"),
        (TITLE + ", claims: []}", 1, "Put claims in double quotes"),
        (TITLE + ', "claims": [...]}', 1, "dots in its place"),
        (TITLE + ', "claims": }', 1, "A value is missing"),
        ('{"audit": ' + TITLE + "}}", None, 'inside "audit"'),
        (TITLE + ",}", 1, "Remove the comma"),
        ("```json\n" + TITLE + "}\n```", 1, "Remove the ``` lines"),
        (TITLE + "\n// checked\n}", 2, "Remove the comment"),
        ("{“paper”: {}}", 1, "straight double quotes"),
        ("{'paper': {}}", 1, "straight double quotes"),
        (TITLE + ',\n"key_findings": "$\\alpha$"}', 2, "backslash"),
        (TITLE + ',\n"key_findings": "One\nTwo"}', 2, "line break"),
        (TITLE + ',\n"checklist": {"code_released": True}}', 2, "true, false and null"),
        (TITLE + ',\n"key_findings": "A."\n"claims": []}', 3, "comma"),
        (TITLE + ', "key_findings": "A "big" owl."}', 1, "quotation mark inside text"),
        ("Here is the audit:\n" + TITLE + "}", 1, "before the first {"),
        (TITLE + "}\nI hope that this helps.", 2, "after the last }"),
        (f"\n{TITLE}}}".encode("cp1252"), 2, "Save it as UTF-8"),
        (f"[{TITLE}}}]", None, "holds a list"),
        (TITLE + ', "claims": [], "claims": []}', None, '"claims" twice'),
        ('{"title": "Owls"}', None, "paper.title is missing"),
        ('{"paper": {"title": " \\u200b"}}', None, "paper.title is missing"),
        ('{"Paper": {"title": "Owls"}}', None, 'Did you mean "paper"?'),
        (TITLE + ', "key_findings": {"a": 1}}', None, "key_findings is an object"),
        (TITLE + ', "claims": [7]}', None, "claims.0 is a number"),
        (TITLE + ', "checklist": [{"answer": true}]}', None, "checklist is a list"),
        (TITLE + ', "checklist": {"q": {"Answer": true}}}', None, 'must be spelt "answer"'),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(refusal, content, line, advice):
    problem = refusal(content)
    assert advice in problem.message
    assert problem.line == line


@pytest.mark.parametrize(
    ("limit", "fields", "named"),
    [
        (1_000, lambda n: {"paper": {"title": "a" * n}}, "paper.title"),
        (300, lambda n: {"paper": {"authors": ["A One", "a" * n]}}, "paper.authors.1"),
        (5_000, lambda n: {"paper": {"authors": ["A One"] * n}}, "paper.authors"),
        (20_000, lambda n: {"key_findings": "a" * n}, "key_findings"),
        (20_000, lambda n: {"checklist": asked({"answer": True, "justification": "a" * n})}, "code_released"),
        (1_000, lambda n: {"claims": ["A."] * n}, "claims"),
        (1_000, lambda n: {"red_flags": ["A"] * n}, "red_flags"),
        (1_000, lambda n: {"cited_papers": ["A"] * n}, "cited_papers"),
        (1_000, lambda n: {"checklist": {f"q{i}": True for i in range(n)}}, "checklist"),
        (MAX_DEPTH, lambda n: {"extra": json.loads("[" * (n - 1) + "1" + "]" * (n - 1))}, "nested"),
    ],
)
def test_a_limit_is_exact_and_named(read, refusal, limit, fields, named):
    assert read(**fields(limit)).paper.title
    message = refusal(**fields(limit + 1)).message
    assert named in message
    assert f"{limit:,}" in message


def test_bottomless_nesting_and_endless_numbers_are_refused(refusal):
    assert "nested" in refusal("[" * 1_000_000).message
    assert "digits" in refusal(f'{TITLE}, "n": {"9" * 100_000}}}').message


def test_a_huge_file_is_refused_without_being_read(desk):
    path = desk.write("scan.json", "")
    os.truncate(path, 50 * MAX_BYTES)
    tracemalloc.start()
    with pytest.raises(BroadsheetError, match="the limit is 2,000,000"):
        read_scan(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < MAX_BYTES


def test_a_scan_that_changed_after_its_card_was_made_is_validated_again(read, desk):
    paper = read().paper
    desk.add_scan("one", "Owl Calls", claims=[7])
    with pytest.raises(BroadsheetError, match=r"claims\.0 is a number"):
        reread(paper)


@pytest.mark.parametrize(
    ("year", "arxiv_id", "recency"),
    [(2025, "2506.22316", (2025, 6)), (None, "2506.22316", (2025, 6)), (2026, "2511.04427", (2026, 0))],
)
def test_the_arxiv_month_dates_a_paper_only_within_its_year(read, year, arxiv_id, recency):
    assert read({"year": year, "arxiv_id": arxiv_id}).paper.recency == recency


@pytest.mark.parametrize(
    ("about", "recency", "year"),
    [
        ({"year": 2026, "published": "2026-03-15T09:00:00Z"}, (2026, 3), 2026),
        ({"year": 2027, "published": "2026-12"}, (2026, 12), 2027),
        ({"year": None, "published": 2025, "arxiv_id": "2506.22316"}, (2025, 6), 2025),
        ({"year": 2026, "doi": "10.64898/2026.04.02.715001"}, (2026, 4), 2026),
    ],
)
def test_a_paper_from_any_source_is_dated_by_when_it_appeared(read, about, recency, year):
    paper = read(about).paper
    assert (paper.recency, paper.known_year) == (recency, year)


@pytest.mark.parametrize(
    ("about", "ids"),
    [
        ({"pmid": 1234, "pmcid": 77}, {"pmid": "1234", "pmcid": "PMC77"}),
        ({"doi": "https://pubmed.ncbi.nlm.nih.gov/29778325/"}, {"pmid": "29778325"}),
        ({"pmid": "https://www.ncbi.nlm.nih.gov/pmc/articles/PMC5976950/pdf/main.pdf"}, {"pmcid": "PMC5976950"}),
        ({"doi": "29778325", "arxiv_id": 25062231}, {}),
    ],
)
def test_a_bare_number_is_a_pmid_only_under_that_key(read, about, ids):
    assert dict(read(about).paper.ids) == ids


def test_a_study_a_section_and_a_concern_are_read(read):
    claims = [{"claim": "Owls call.", "section": "Results"}]
    scan = read({"status": "concern"}, study={"design": "cohort study", "size": 40}, claims=claims)
    assert scan.study == ("cohort study", "", "40", "", "")
    assert (scan.paper.status, scan.claims[0].section, scan.warnings) == ("concern", "Results", ())


def test_a_scan_that_uses_the_optional_keys_otherwise_still_opens(read):
    about = {"published": True, "pmid": {"a": 1}, "pmcid": [1], "publisher": "Owl Press"}
    scan = read(about, study="The second of three", claims=[{"claim": "Owls call.", "section": {"n": 4}}])
    assert (scan.paper.published, scan.paper.ids, scan.study, len(scan.claims)) == ("", (), None, 1)
    assert len(scan.warnings) == 5
