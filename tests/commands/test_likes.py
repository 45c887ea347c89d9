"""What `fetch` chooses for a reader, and what it keeps to itself."""

import json

import pytest
from support.desk import NOW, snapshot
from support.owl_audits import scans

pytestmark = pytest.mark.usefixtures("services", "with_model")

WEEK = {
    "Fuzzing Compilers with Grammars": "Grammar fuzzing finds compiler crashes. Our fuzzer mutates grammars.",
    "Fuzzing Compilers by Mutation": "Mutation fuzzing finds compiler crashes that a grammar fuzzer misses.",
    "Fuzzing for Quantum Computing": "We fuzz compilers for quantum computing, and find crashes in quantum circuits.",
    "Licences in Package Registries": "Many packages in registries declare open-source licences that conflict.",
    "Human Review of AI Agent Code": "Reviewers approve ever more of the pull requests that agents write.",
    "Sleep and Marks at School": "Pupils who sleep longer get better marks. Our code is open to review.",
}
SECRET = "Zyzzyva"
FUZZING = [
    (f"{SECRET} Fuzzing of Compilers", "A fuzzer makes programs from a grammar, and finds compiler crashes."),
    (f"Mutation Fuzzing for Compilers, by {SECRET}", "Mutated programs crash compilers."),
    (f"{SECRET}: A Grammar Fuzzer", "Grammar fuzzing finds crashes in three compilers."),
]
LICENCES = [(f"Conflicts Between Open-Source Licences in {SECRET} Packages", "")]


@pytest.fixture(autouse=True)
def week(services):
    for number, (title, abstract) in enumerate(WEEK.items(), 1):
        services.publish(f"2606.0000{number}", title, abstract)


def bib(entries):
    private = f"note = {{{SECRET} is wrong}}, file = {{/home/{SECRET}/a.pdf}}"
    return "".join(
        f"@article{{{SECRET}{n},\n title = {{{t}}}, abstract = {{{a}}}, {private}}}\n"
        for n, (t, a) in enumerate(entries)
    )


def choice(desk, settings, papers=5):
    desk.configure(f"follow: {{arxiv: [cs.SE], papers: {papers}}}\n{settings}")
    result = desk.run("fetch", "--dry-run", "--json", "--now", NOW)
    return json.loads(result.stdout), result


def chosen(desk, settings, papers=5):
    return [int(paper["id"][-1]) for paper in choice(desk, settings, papers)[0]["chosen"]]


def test_there_is_no_filler_and_the_near_misses_say_why(desk):
    printed, _ = choice(desk, "interests: [code review]")
    reasons = ['it is on "code review"']
    assert printed["chosen"] == [{"id": "2606.00005", "title": "Human Review of AI Agent Code", "reasons": reasons}]
    assert {reason for paper in printed["passed"] for reason in paper["reasons"]} == {
        'it is not close enough to "code review"'
    }
    assert "Near misses" in desk.run("fetch", "--dry-run", "--now", NOW).stdout
    assert list(snapshot(desk.root)) in (["broadsheet.yaml"], [".broadsheet.lock", "broadsheet.yaml"])


def test_a_first_fetch_that_chooses_nothing_says_what_to_try_and_so_does_the_build(desk):
    desk.configure("follow: {arxiv: [cs.SE]}\ninterests: [volcanic eruptions]")
    assert "widen interests" in desk.run("fetch", "--now", NOW).stdout
    assert "if that chose nothing" in desk.build().stderr


def test_past_picks_do_not_pull_a_newspaper_away(desk):
    desk.add_scan("old", "Fuzzing a Compiler", key_findings="Grammar fuzzing finds compiler crashes.")
    desk.build(now="2026-06-01T06:00:00Z")
    assert chosen(desk, "interests: [code review]") == [5]


def test_interests_take_turns(desk):
    assert chosen(desk, "interests: [fuzzing, software licences]", papers=2)[1] == 4


def test_a_library_serves_each_taste_in_turn_and_a_title_is_enough(desk):
    desk.write("library.bib", bib(FUZZING + LICENCES))
    picks = chosen(desk, "like: [library.bib]")
    assert (picks[1], sorted(picks)) == (4, [1, 2, 3, 4])


@pytest.mark.parametrize("less", ["quantum computing", "2605.00009"])
def test_less_takes_phrases_and_papers(desk, services, less):
    abstract = "Tools for quantum computing crash on some quantum circuits."
    services.publish("2605.00009", "Bugs in Quantum Computing", abstract, "2026-05-01T00:00:00Z")
    assert sorted(chosen(desk, f"interests: [grammar fuzzing]\nless: [{less}]")) == [1, 2]


def test_an_id_is_looked_up_once_and_its_own_paper_is_not_fetched(desk, services):
    assert sorted(chosen(desk, "like: [2606.00001]")) == [2, 3]
    chosen(desk, "like: [2606.00001]")
    assert sum("id_list" in path for path in services.paths) <= 1


def test_bad_entries_are_named_by_line_and_nothing_of_the_library_gets_out(desk):
    desk.write(
        "library.bib", f"{bib(FUZZING)}@article{{{SECRET}, year = 2020}}\n@article{{x, title = {{{SECRET} broken\n"
    )
    desk.write("ids.txt", f"{SECRET} is no id\n2605.99999 2605.99998\n")
    desk.configure("follow: [cs.SE]\nlike:\n- library.bib\n- missing.bib\n- 2605.99997\n- ids.txt")
    said = desk.run("fetch", "--dry-run", "--now", NOW).output + desk.run("fetch", "--now", NOW).output
    for place in ("library.bib:7", "library.bib:8", "broadsheet.yaml:4", "broadsheet.yaml:5", "ids.txt:1"):
        assert f"warning: {place}: " in said
    said += desk.build().output
    assert len(scans(desk)) == 3
    assert SECRET not in said
    assert "2605." not in said
    assert [name for name, content in snapshot(desk.root).items() if SECRET.encode() in content] == [
        "ids.txt",
        "library.bib",
    ]


def test_no_error_of_a_file_or_a_service_quotes_the_library(desk, services):
    files = {
        "a.ris": f"TY  - JOUR\nTI  - {SECRET} Fuzzing of Compilers\nER  -\nTY  - JOUR\nTI  - {SECRET}\n",
        "b.json": json.dumps([{"DOI": f"10.1234/{SECRET}"}, SECRET, {"note": SECRET}]),
        "c.json": f'[{{"title": "{SECRET}", }} {SECRET}',
        "d/scan.json": f'{{"paper": {SECRET}}}',
    }
    for name, text in files.items():
        desk.write(name, text)
    desk.configure(f"follow: [cs.SE]\nlike: [{', '.join(files)}]")
    services.failing = {"/rest/search": (400, json.dumps({"errCode": 400, "errMsg": SECRET}).encode(), {})}
    said = desk.run("fetch", "--json", "--now", NOW, code=75).output
    said += "".join(desk.run(*words).output for words in (["build"], ["plan"], ["check"], ["send", "--dry-run"]))
    written = [content.decode(errors="replace") for name, content in snapshot(desk.root).items() if name not in files]
    assert scans(desk)
    assert SECRET.lower() not in "".join([said, *written]).lower()


def test_with_no_usable_entry_nothing_is_fetched(desk):
    desk.configure("follow: [cs.SE]\nlike: [missing.bib]")
    assert "no entry of like can be used" in desk.run("fetch", "--now", NOW, code=1).stderr
    assert not scans(desk)


def test_a_library_past_the_limit_is_refused_unread(desk, monkeypatch):
    monkeypatch.delattr("generator.sources.likes.entries_of")
    desk.write("library.bib", bib(LICENCES * 10_001))
    desk.configure("follow: [cs.SE]\nlike: [library.bib]")
    assert "10,001 papers, and the limit is 10,000" in desk.run("fetch", "--now", NOW, code=1).stderr


def test_init_keeps_only_titles_abstracts_and_ids_and_says_who_can_see_them(desk, tmp_path):
    export = tmp_path / "My Library.bib"
    export.write_text(bib(FUZZING).replace("note =", "author = {Ann Tawny}, doi = {10.5555/owl.1}, note =", 1))
    assert "everyone, if it is public" in desk.run("init", ".", "--follow", "cs.SE", "--like", export).stdout
    entries = [{"title": title, "abstract": abstract} for title, abstract in FUZZING]
    assert json.loads((desk.root / "like.json").read_bytes()) == [entries[0] | {"DOI": "10.5555/owl.1"}, *entries[1:]]
    desk.run("fetch", "--now", NOW)
    assert all("Fuzzing" in scan["paper"]["title"] for scan in scans(desk))
    assert scans(desk)


def test_a_slip_in_an_interest_is_pointed_out(desk):
    printed, result = choice(desk, "interests: [promt injection]")
    assert not printed["chosen"]
    assert 'No new paper matches "promt injection"' in result.stderr
    desk.add_scan("owls", "Owl Calls")
    assert 'Did you mean "prompt injection"?' in desk.run("check").stderr


def test_a_paper_in_first_is_fetched_though_it_is_not_listed(desk, services):
    services.publish("2501.00007", submitted="2025-01-01T00:00:00Z")
    settings = "interests: [code review]\nfirst: [2501.00007, Sleep and marks at school]"
    assert chosen(desk, settings) == [7, 6, 5]
    desk.run("fetch", "--now", NOW)
    assert chosen(desk, settings) == []


@pytest.mark.parametrize(("last", "found"), [("06-28", []), ("06-10", [7]), ("01-01", [7, 8])])
def test_it_looks_back_to_its_last_success_up_to_a_month(desk, services, last, found):
    for number, day in ((7, "06-08"), (8, "06-01"), (9, "05-20")):
        services.publish(f"2605.0000{number}", f"Owl Calls, Part {number}", submitted=f"2026-{day}T12:00:00Z")
    desk.write("content/fetched.yaml", f"listed: 2026-{last}T06:00:00Z\n")
    assert sorted(chosen(desk, "interests: [owl calls]")) == found


def test_only_a_whole_run_counts_as_a_success(desk, services):
    desk.configure("follow: {arxiv: [cs.SE], papers: 1}")
    memory = desk.write("content/fetched.yaml", "listed: 2026-06-20T06:00:00Z\n")
    services.script = [(403, b"", {})]
    desk.run("fetch", "--now", NOW, code=75)
    assert "listed: 2026-06-20" in memory.read_text()
    desk.run("fetch", "--now", NOW)
    assert "listed: 2026-06-29" in memory.read_text()
    memory.write_text("listed: yesterday")
    assert "fetched.yaml:1: listed must be a time" in desk.run("fetch", code=1).stderr


def test_without_the_model_words_choose(desk, without_model):
    desk.write("library.bib", bib(LICENCES))
    assert sorted(chosen(desk, "interests: [fuzzing]\nlike: [library.bib]\nless: [quantum computing]")) == [1, 2, 4]
