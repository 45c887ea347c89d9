"""What holds for any input at all."""

import json
import re
import shutil
from datetime import datetime

from hypothesis import given, reject, settings
from hypothesis import strategies as st
from support.desk import NOW, REPOSITORY, Desk, is_citable, snapshot

from generator.base.errors import BroadsheetError
from generator.base.settings import read_settings
from generator.language.cleaning import clean
from generator.scans.fields import Citation, resolves
from generator.scans.read import read_scan, reread
from generator.stories.article import Article, Block, Sentence
from generator.stories.markdown import citation_of, parser, plain_text
from generator.stories.read import read_story
from generator.stories.serialise import serialise

STORY = REPOSITORY / "tests/releases/fixtures/story-format-1" / "editions" / "2026-06-29" / "owls-call-early"
DAY = datetime.fromisoformat(NOW).date()

PIECES = [
    *"\\`*_[]()<>&#!|~=+-:;@$^{}%'\"., \n\t\r\x00\xa0\u2028\u202e\u0301\ud800İß猫",
    *[
        "---",
        "```",
        "1.",
        "2)",
        "&amp;",
        "&#35;",
        "<!--",
        "-->",
        "<b>",
        "<<<<<<< ",
        "](x)",
        "[1]: x",
        "{{ 7*7 }}",
        "../",
    ],
    *["[@tawny2026 claims.0]", "@tawny2026 ", "[tawny2026]", "[@", "https://example.org/a_b", r"$\tau$", "$x^2$"],
    *["Owls ", "call ", "The paper proposes ", "et al. ", " and ", "12% ", ". ", "CON", "page", "null"],
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | texts
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3), max_leaves=5
)


def scans_of(field):
    """Scans of the right outline, with a `field` at each of its ends."""

    def record(*required, **optional):
        return st.fixed_dictionaries(dict.fromkeys(required, field), optional=optional)

    def some(item):
        return st.lists(item, max_size=3)

    question = record("justification", applies=st.booleans(), answer=st.booleans())
    keys = st.sampled_from(["code_released", "generalization_bounded", "significance_tests"]) | texts
    ids = field | st.sampled_from(["2506.22316", "10.1234/../../x"])
    return st.fixed_dictionaries(
        {"paper": record("title", authors=some(field), year=field | st.just(2026), venue=field, arxiv_id=ids, doi=ids)},
        optional={
            "key_findings": field,
            "paper_type": field,
            "methodology_tags": some(field),
            "claims": some(record("claim", evidence=field, supported=field | st.sampled_from(["strong", "weak"]))),
            "red_flags": some(record("flag", detail=field)),
            "cited_papers": some(record("title", authors=some(field), relevance=field)),
            "checklist": st.dictionaries(keys, st.dictionaries(keys, question, max_size=3), max_size=2),
        },
    )


def with_an_insertion(text):
    spots = st.integers(0, len(text))
    return st.builds(lambda at, cut, new: text[:at] + new + text[at + cut :], spots, st.integers(0, 9), texts)


@settings(max_examples=300)
@given(texts.map(clean).filter(bool), st.booleans())
def test_any_text_comes_through_the_story_file_as_the_same_inert_text(tmp_path_factory, text, cited):
    citations = (Citation("tawny2026", "claims.0"),) * cited
    one = (Sentence(text, citations),)
    blocks = Block("paragraph", one * 2), Block("heading", one), Block("bullet", one * 2), Block("paragraph", one, text)
    folder = shutil.copytree(STORY, tmp_path_factory.getbasetemp() / "inert", dirs_exist_ok=True)
    dating = f"published: {NOW}\n"
    written = serialise(Article(*one, blocks, text), story_id="1", dating=dating, section=text, topic=text)
    (folder / "story.md").write_bytes(written.encode())

    story, twice = read_story(folder, "published", DAY), f"{text} {text}"
    assert (story.headline, story.standfirst, story.section, story.topic, story.writer) == (text, twice, *[text] * 3)
    tokens = parser().parse(story.body)
    assert [token.tag for token in tokens if token.nesting == 1] == ["h1", "p", "h2", "ul", "li", "p", "p"]
    inlines = [token.children for token in tokens if token.type == "inline"]
    assert [plain_text(inline) for inline in inlines] == [text, twice, text, twice, twice]
    marks = [token.type for inline in inlines for token in inline if token.type not in ("text", "softbreak")]
    assert sorted(marks) == ["citation"] * 7 * cited + ["strong_close", "strong_open"]


@settings(max_examples=300)
@given(with_an_insertion((STORY / "story.md").read_text(encoding="utf-8")))
def test_an_edited_story_is_refused_with_a_line_or_has_only_sound_citations(tmp_path_factory, text):
    folder = shutil.copytree(STORY, tmp_path_factory.getbasetemp() / "edited", dirs_exist_ok=True)
    (folder / "story.md").write_bytes(text.encode(errors="surrogatepass"))
    try:
        story = read_story(folder, "published", DAY)
    except BroadsheetError as error:
        assert error.problems
        assert all(problem.line for problem in error.problems)
    else:
        tokens = parser().parse(story.body.strip())
        assert story.headline == plain_text(tokens[1].children)
        assert story.standfirst in ("", plain_text(tokens[4].children or []))
        inlines = [child for token in tokens for child in token.children or []]
        assert {citation_of(token).key for token in inlines if token.type == "citation"} <= set(story.sources)


@given(scans_of(texts))
def test_a_field_that_a_scan_vouches_for_is_in_its_file(tmp_path_factory, data):
    path = Desk(tmp_path_factory.getbasetemp() / "paths").write("scan.json", json.dumps(data))
    try:
        scan = read_scan(path)
    except BroadsheetError:
        reject()
    assert [field for field in scan.paths if is_citable(field) and not resolves(scan, field)] == []


@given(with_an_insertion("title: A\nbase_url: https://example.org/\ntimezone: UTC\nscans: [a]\nsections: {A: b}\n"))
def test_any_settings_are_read_or_refused_with_a_line(tmp_path_factory, text):
    desk = Desk(tmp_path_factory.getbasetemp() / "settings")
    desk.configure(text.encode(errors="surrogatepass"))
    try:
        assert read_settings(desk.root).title
    except BroadsheetError as error:
        assert all(problem.line for problem in error.problems)


@given(scans_of(texts | values) | values)
def test_any_json_is_read_or_refused_by_name(tmp_path_factory, data):
    path = Desk(tmp_path_factory.getbasetemp() / "json").write("scan.json", json.dumps(data))
    try:
        scan = read_scan(path)
    except BroadsheetError as error:
        assert [problem.path for problem in error.problems] == [path]
    else:
        assert re.fullmatch("[a-z0-9][a-z0-9-]{0,59}-[0-9a-f]{6}", scan.paper.slug)
        assert reread(scan.paper).checks == scan.checks


@settings(max_examples=15)
@given(st.lists(scans_of(texts), min_size=4, max_size=8))
def test_any_scans_build_a_site_with_a_page_each_and_nothing_outside_it(tmp_path_factory, scans):
    outer = tmp_path_factory.mktemp("build")
    desk = Desk(outer / "a" / "b" / "newspaper")
    desk.add_scan("sound", "Owl Calls")
    for number, scan in enumerate(scans):
        desk.write(f"scans/{number}/scan.json", json.dumps(scan))
    before = snapshot(outer)
    desk.build("--all")

    written = [name for name in snapshot(outer) if name not in before]
    assert all(re.fullmatch(r"a/b/newspaper/(\.broadsheet\.lock|(site|content)/[a-z0-9_./-]+)", n) for n in written)
    plan = desk.plan()
    pages = [name for name in written if re.search(r"/site/papers/[^/]+-[0-9a-f]{6}(-\d+)?/index\.html", name)]
    assert len(pages) == len(plan["published"]) == len(scans) + 1 - len(plan["skipped"]) - len(plan["duplicates"])
