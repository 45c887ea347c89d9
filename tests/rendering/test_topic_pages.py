"""Topics as readers meet them: standing text, pages, feeds and addresses."""

import re
import shutil

import feedparser
import pytest
from support.desk import snapshot
from support.rendered import BASE, add_story, broken_links, of_class, page, render, scan, text, texts

from generator.identity.slugs import topic_slug
from generator.language.sentences import split_sentences
from generator.topics.lexicon import entries
from generator.topics.standing import standing_texts

BARE = "# Headline of bare\n\n“We find that nothing changes,” it says. [@lee abstract]\n"
DEBATE = "topics/multi-agent-debate"


def claiming(title, rating, year=2026, surname="Lee", **fields):
    claims = [{"claim": f"{title} holds.", "evidence": "A table.", "supported": rating}]
    return scan(title, paper={"year": year, "authors": [f"Ann {surname}"]}, claims=claims, **fields)


def debate(desk, slug, paper=None, **front):
    return add_story(desk, slug, scans=paper and {"lee": paper}, **{"topic": "Multi-agent debate"} | front)


def in_format_2(desk, story):
    desk.edit(desk.content / story / "story.md", "format: 1", "format: 2")
    return story


def feed_titles(desk, path):
    return [item.title for item in feedparser.parse((desk.site / path / "feed.xml").read_bytes()).entries]


def titles_by_address(desk, kind):
    return {folder.name: text(page(desk, folder).find(".//h1")) for folder in desk.site.glob(f"{kind}/*/")}


def test_every_topic_that_can_be_a_storys_has_two_sentences_with_no_figures():
    assert set(standing_texts()) == {entry.topic.name for entry in entries() if entry.topic.breadth < 2}
    for name, words in standing_texts().items():
        assert len(split_sentences(words)) == 2, name
        assert not re.search(r"\d|per cent", words.replace(name, "")), name


def test_no_two_listed_topics_have_one_address():
    assert len({topic_slug(entry.topic.name) for entry in entries()}) == len(entries())


def test_a_topics_page_sets_beside_a_claim_the_catch_that_its_story_chose(desk):
    flags = [{"flag": "Costs are estimated"}, {"flag": "Only nine questions"}]
    body = "# Debate helps\n\nIt helps. [@lee claims.0]\n\n> **Only nine questions.** [@lee red_flags.1]\n"
    debate(desk, "helps", claiming("Debate helps", "strong", red_flags=flags), body=body)
    render(desk)
    assert "The catch: Only nine questions" in text(page(desk, DEBATE))


def test_a_topics_page_gives_each_papers_claim_rating_and_catch_and_who_disputes_whom(desk):
    flag = {"flag": "Small", "detail": "Only nine questions were used."}
    disputed = {"title": "Debate helps", "stance": "disputes", "relevance": "The gain vanishes at equal cost."}
    debate(desk, "helps", claiming("Debate helps", "weak", 2023, red_flags=[flag]), day="2026-06-01")
    debate(desk, "fails", claiming("Debate fails", "strong", surname="Kim", cited_papers=[disputed]))
    debate(desk, "bare", {"paper": {"title": "Debate again"}, "abstract": "We find that nothing changes."}, body=BARE)
    render(desk)
    topic = page(desk, DEBATE)
    assert standing_texts()["multi-agent debate"] in text(topic)
    assert "model-written" in text(topic.find(".//main/div/header"))
    first, second, third = texts(topic, '//*[@id="papers"]//li')
    assert first.startswith("Debate fails holds. Strong evidence Disputes Lee 2023.")
    assert second.startswith("Debate helps holds. Weak evidence The catch: Small. Only nine questions were used. Dis")
    assert "The authors write: “We find that nothing changes.”" in third
    assert "Not audited" in third
    assert texts(topic, '//*[@id="disputes"]//p')[:2] == ["Kim 2026 disputes Lee 2023", disputed["relevance"]]
    assert [texts(row, "*") for row in topic.xpath("//table//tr")] == [
        ["Evidence", "2023", "2026", "No year"],
        ["Strong", "0", "1", "0"],
        ["Moderate", "0", "0", "0"],
        ["Weak", "1", "0", "0"],
        ["Unsupported", "0", "0", "0"],
        ["Not rated", "0", "0", "1"],
    ]
    assert sorted(feed_titles(desk, DEBATE)) == [f"Headline of {slug}" for slug in ("bare", "fails", "helps")]
    assert texts(page(desk, "topics"), "//main//h3") == ["Multi-agent debate"]
    assert all(f"<loc>{BASE}{path}/</loc>" in (desk.site / "sitemap.xml").read_text() for path in ("topics", DEBATE))
    assert broken_links(desk.site, BASE) == []


def test_a_big_topic_paginates_and_its_picture_counts_every_paper(desk):
    for number in range(35):
        debate(desk, f"s{number}", claiming(f"Trial {number}", "moderate", 2000 + number % 25), position=number + 1)
    render(desk)
    pages = [page(desk, DEBATE), page(desk, f"{DEBATE}/page/2")]
    for part in ("papers", "stories"):
        assert len({item for shown in pages for item in texts(shown, f'//*[@id="{part}"]//li')}) == 35
    assert texts(pages[0], "//thead//th")[1:] == ["Up to 2020", "2021", "2022", "2023", "2024"]
    assert sum(map(int, texts(pages[0], "//table//td"))) == 35


def test_withdrawn_excluded_and_unsigned_papers_stay_out_and_the_address_lasts(desk):
    desk.configure("review: true\nexclude: [Paper gone]\n")
    debate(desk, "wrong", withdrawn="Wrong.")
    debate(desk, "gone", withdrawn="Asked.")
    debate(desk, "draft", folder="drafts/draft")
    render(desk)
    assert not re.search("wrong|gone|draft", text(page(desk, DEBATE).find(".//main")))
    assert feed_titles(desk, DEBATE) == []
    assert "Multi-agent" not in text(page(desk, "topics"))


def test_a_retracted_paper_is_not_counted_as_evidence(desk):
    paper = claiming("Debate helps", "strong")
    debate(desk, "a", paper | {"paper": paper["paper"] | {"status": "retracted"}})
    render(desk)
    assert texts(page(desk, DEBATE), "//tbody/tr[.//i]") == ["Retracted or withdrawn 1"]
    assert "has been retracted" in text(page(desk, DEBATE))


@pytest.mark.parametrize(("topic", "section"), [("Language models", "Models"), ("Models", "Other"), ("Lab", "Lab")])
def test_a_vague_topic_has_no_page_and_links_no_stories(desk, topic, section):
    add_story(desk, "old", day="2026-06-01", topic=topic, section=section)
    new = add_story(desk, "new", topic=topic, section=section, scans={"lee": scan(f"On {topic}")})
    render(desk)
    assert titles_by_address(desk, "topics") == {}
    assert not page(desk, new).xpath(f"//{of_class('earlier')}")


def test_an_editors_own_topics_page_keeps_its_address(desk):
    debate(desk, "a")
    desk.write("content/pages/topics.md", "# What we cover\n")
    render(desk)
    assert texts(page(desk, "topics"), "//h1") == ["What we cover"]
    assert texts(page(desk, DEBATE), "//h1") == ["Multi-agent debate"]


@pytest.mark.parametrize(
    ("topic", "name"), [("RAG", "retrieval-augmented-generation"), ("RAG", "RAG"), ("Heat pumps", "heat pump")]
)
def test_an_editors_text_replaces_the_standing_text_of_any_topic(desk, topic, name):
    story = add_story(desk, "a", topic=topic)
    desk.write(f"content/topics/{name}.md", "\ufeffOur *own* words.\r\n\r\nAnd more.\r\n")
    assert "content/topics" not in render(desk).output
    [folder] = desk.site.glob("topics/*/")
    assert texts(page(desk, folder), f"//{of_class('prose')}/p") == ["Our own words.", "And more."]
    assert "explanation is model-written" not in text(page(desk, folder))
    assert "Our own words." in text(page(desk, story))
    assert "And more." not in text(page(desk, story))


@pytest.mark.parametrize(
    ("name", "content", "warning"),
    [
        ("multi-agent-debat.md", "Words.", 'matches no topic, so it is not shown. Did you mean "multi-agent-debate"?'),
        ("multi-agent-debate.md.txt", "Words.", "is not read"),
        ("multi-agent-debate.md", "Café.".encode("cp1252"), "is not UTF-8"),
    ],
)
def test_a_topic_file_that_is_not_used_gets_a_warning(desk, name, content, warning):
    debate(desk, "a")
    desk.write(f"content/topics/{name}", content)
    assert warning in " ".join(render(desk).output.split())
    assert standing_texts()["multi-agent debate"] in text(page(desk, DEBATE))


def test_a_topic_stays_text_and_any_name_gets_an_address_of_its_own(desk):
    names = ["<script>alert(1)</script>", "../../up", "Page", "C++", "C#", "C", "睡眠", "记忆"]
    for number, name in enumerate(names):
        add_story(desk, f"s{number}", topic=name)
    render(desk)
    assert sorted(titles_by_address(desk, "topics").values()) == sorted(names)
    assert [name for name in desk.files_saying("<script>alert") if not name.endswith(".js")] == []


def test_two_spellings_share_an_address_that_outlives_the_first(desk):
    old = add_story(desk, "old", day="2026-06-01", topic="Heat pumps")
    add_story(desk, "new", topic="heat-pump")
    render(desk)
    assert list(titles_by_address(desk, "topics")) == ["heat-pumps"]
    shutil.rmtree(desk.content / old)
    render(desk)
    assert feed_titles(desk, "topics/heat-pumps") == ["Headline of new"]


@pytest.mark.parametrize(
    ("stored", "addresses"),
    [(lambda desk, story: story, ["c", "c-2"]), (in_format_2, ["c-plus-plus", "c-sharp"])],
    ids=["format 1", "format 2"],
)
def test_a_sections_address_never_passes_to_another(desk, stored, addresses):
    plus = stored(desk, add_story(desk, "plus", section="C++"))
    stored(desk, add_story(desk, "sharp", section="C#", position=2))
    render(desk)
    published = dict(zip(addresses, ["C++", "C#"], strict=True))
    assert titles_by_address(desk, "sections") == published

    desk.edit(desk.content / plus / "story.md", "position: 1", "position: 3")
    render(desk)
    assert titles_by_address(desk, "sections") == published

    shutil.rmtree(desk.content / plus)
    in_format_2(desk, add_story(desk, "plain", section="C"))
    render(desk)
    now = titles_by_address(desk, "sections")
    assert sorted(now.values()) == ["C", "C#"]
    assert now[addresses[1]] == "C#"
    assert addresses[0] not in now


def test_a_section_keeps_its_page_and_feed_while_the_settings_name_it(desk):
    desk.configure("sections: [Agents, Quiet]\n")
    add_story(desk, "a")
    before = snapshot(desk.content)
    render(desk)
    assert titles_by_address(desk, "sections") == {"agents": "Agents", "quiet": "Quiet"}
    assert (desk.site / "sections/quiet/feed.xml").is_file()
    assert snapshot(desk.content) == before


def test_a_recorded_address_cannot_lead_out_of_its_folder(desk):
    add_story(desk, "a")
    desk.write("content/addresses.yaml", "sections:\n  Agents: ../../up\n")
    assert "addresses.yaml:2" in desk.build("--no-compose", code=1).output
