"""The scan in `scans/` is the truth: a correction, a new rating or a retraction reaches every file of the site."""

import csv
import io
import json
import re
import shutil

import feedparser
import lxml.html
import pytest
from support.rendered import (
    ABSTRACT_ONLY,
    BATS,
    OWLS,
    OWLS_CLAIM,
    add_follow_up,
    add_owls,
    add_story,
    checklist,
    days,
    index_records,
    of_class,
    page,
    paper_page,
    render,
    scan,
    text,
    texts,
)

NOTICE, VERDICT = (f"//{of_class(name)}" for name in ("notice", "verdict"))
CORRECTION = [{"date": "2026-07-01", "note": "A figure was wrong."}]
FIRST, SECOND = OWLS["claims"]


def hold(desk, data, **about):
    desk.write(f"scans/{data['paper']['title']}/scan.json", json.dumps(data | {"paper": data["paper"] | about}))


def claims_csv(desk):
    return list(csv.DictReader(io.StringIO((desk.site / "papers/claims.csv").read_text("utf-8-sig"))))


def owls_saying(minutes):
    claim = f"Owls call {minutes} minutes earlier"
    return scan(
        "Owl Calls at Dusk",
        key_findings=f"We listened in one wood. {claim}.",
        claims=[{"claim": claim, "evidence": f"A mean of {minutes} minutes.", "supported": "strong"}],
        red_flags=[{"flag": f"{minutes} minutes is within the error", "detail": "Clocks drifted."}],
        terms=[{"term": "wood", "meaning": f"Trees, {minutes} minutes from town."}],
    )


@pytest.mark.parametrize(
    "headline", ["Owls call 12 minutes earlier", "Owls call 12 minutes earlier [@lee claims.0]", "Early owls"]
)
def test_a_corrected_figure_is_gone_from_the_whole_site(desk, headline):
    body = f"# {headline}\n\nIn one wood. [@lee key_findings] [@lee claims.0] [@lee red_flags.0]\n"
    path = add_story(desk, "owls", body, scans={"lee": owls_saying(87)}, topic="Owls", corrections=CORRECTION)
    hold(desk, owls_saying(12))
    render(desk)
    assert desk.files_saying("87 min") == []
    story = text(page(desk, path).get_element_by_id("main"))
    assert ("Strong evidence for the paper’s claim: Owls call 12" in story) == (headline == "Early owls")
    assert "Strong evidence" in story
    assert "Key findings (as it now stands)" in story


def test_with_no_correction_a_note_keeps_what_was_cited_but_not_its_rating(desk):
    body = "# Owls call 87 minutes earlier [@lee claims.0]\n\nThey do. [@lee claims.0]\n"
    path = add_story(desk, "owls", body, scans={"lee": owls_saying(87)})
    hold(desk, owls_saying(12))
    render(desk)
    story = page(desk, path)
    assert texts(story, '//*[@id="note-1"]//blockquote/p')[:2] == [
        "Claim (since changed)",
        "Owls call 87 minutes earlier",
    ]
    assert texts(story, VERDICT) == ["Strong evidence for the paper’s claim: Owls call 12 minutes earlier"]
    for where in (path, "", "sections/agents"):
        assert "The scan of Lee 2026 has changed since" in text(page(desk, where))


@pytest.mark.parametrize(
    ("current", "label", "changed"),
    [
        ({}, "Moderate evidence", False),
        ({"claims": [SECOND, FIRST], "summary": "Not cited."}, "Moderate evidence", False),
        ({"paper": OWLS["paper"] | {"venue": "Ibis"}}, "Moderate evidence", False),
        ({"claims": [SECOND, FIRST | {"supported": "weak"}]}, "Weak evidence", True),
        ({"claims": [SECOND]}, "Weak evidence for the paper’s claim: Cloud causes hunger in owls.", True),
        ({"claims": []}, None, True),
        ({"key_findings": "Something else."}, "Moderate evidence", True),
        (None, "Moderate evidence", False),
    ],
)
def test_a_story_says_so_only_when_what_it_cites_has_changed(desk, current, label, changed):
    body = f"# {OWLS_CLAIM} [@lee claims.0]\n\nAt dusk. [@lee key_findings] [@lee paper]\n"
    path = add_story(desk, "owls", body, scans={"lee": OWLS})
    if current is not None:
        hold(desk, OWLS | current)
    render(desk)
    story = page(desk, path)
    assert texts(story, VERDICT) == ([label] if label else [])
    assert bool(story.xpath(NOTICE)) == ("has changed since" in desk.feed_items()[0].content[0].value) == changed


@pytest.mark.parametrize("status", ["retracted", "withdrawn"])
def test_a_paper_that_is_struck_has_no_rating_or_score_anywhere(desk, status):
    body = f"# {OWLS_CLAIM} [@lee claims.0]\n\nOwls may get peckish. [@lee claims.1] [@lee claims.0.supported]\n"
    add_story(desk, "owls", body, scans={"lee": OWLS}, topic="Owls", day="2026-06-28")
    add_follow_up(desk, "again", OWLS, topic="Owls")
    hold(desk, OWLS, status=status)
    render(desk)
    for file in desk.site.rglob("*"):
        if file.suffix in (".html", ".xml", ".csv", ".json") or file.parent.name == "search":
            said = re.sub(r'(?s)<table class="strengths">.*?</table>|as strong, moderate', "", file.read_text("utf-8"))
            assert "editorial" in str(file) or not re.search(
                r"(?i)moderate|weak evid|rated weak|1 of 2(?! had)", said
            ), file
    assert {(row["rating"], row["status"]) for row in claims_csv(desk)} == {("", status)}
    assert [record["score"] for record in index_records(desk) if record["title"] == "Owl Calls at Dusk"] == [None]
    assert texts(page(desk, ""), VERDICT)[0] == f"Lee 2026b has been {status}."
    assert f"Lee 2026 has been {status}. Do not rely on it." in texts(page(desk, "topics/owls"), NOTICE)


def test_a_concern_is_told_by_name_and_leaves_the_rating(desk):
    path = add_owls(desk, topic="Owls")
    hold(desk, BATS, status="concern")
    render(desk)
    said = "Kim 2026 is under an expression of concern."
    for tree in (paper_page(desk, "bat"), *(page(desk, at) for at in (path, "", "editions", "topics/owls"))):
        assert said in text(tree)
    assert desk.feed_items()[0].summary.startswith(said)
    assert texts(page(desk, path), VERDICT) == [
        "Moderate evidence for the headline, which is from Lee 2026",
        "Strong evidence",
    ]


def test_a_late_retraction_brings_an_old_item_back_under_its_guid(desk):
    first, *later = days(12)
    add_owls(desk, day=first)
    for day in later:
        add_story(desk, f"on-{day}", day=day)
    render(desk)
    assert "urn:test:owls" not in [item.id for item in desk.feed_items()]
    hold(desk, OWLS, status="retracted")
    render(desk)
    item = feedparser.parse((desk.site / "atom.xml").read_bytes()).entries[-1]
    assert (item.id, item.updated > item.published) == ("urn:test:owls", True)
    assert "Lee 2026 has been retracted." in item.content[0].value


def test_a_withdrawn_story_is_told_of_wherever_its_paper_is_shown(desk):
    add_owls(desk, day="2026-06-28", withdrawn="The audit was wrong.")
    add_follow_up(desk, "again", OWLS)
    render(desk)
    assert texts(paper_page(desk, "owl"), NOTICE)[0].startswith("Our story on Lee 2026 has been withdrawn.")
    assert all("has been withdrawn" in row["notice"] for row in claims_csv(desk))
    assert "Our story on Lee 2026b has been withdrawn." in text(page(desk, ""))
    assert desk.feed_items()[0].summary.startswith("Our story on Lee 2026b has been withdrawn.")


def test_a_scan_that_has_left_is_known_by_its_latest_copy(desk):
    add_owls(desk, day="2026-06-28")
    add_follow_up(desk, "again", OWLS | {"paper": OWLS["paper"] | {"status": "retracted"}})
    render(desk)
    assert "has been retracted" in texts(paper_page(desk, "owl"), NOTICE)[0]


def test_a_later_dispute_names_the_paper(desk):
    old = add_owls(desk, day="2026-06-28")
    against = [{"title": "Bat Calls at Dusk", "stance": "disputes"}]
    add_story(desk, "no", scans={"lee": scan("Bats do mind", paper={"authors": ["Di Ng"]}, cited_papers=against)})
    render(desk)
    assert texts(page(desk, old), NOTICE)[0].startswith("Kim 2026 has since been disputed by Ng 2026.")


def test_an_audit_that_comes_later_rates_the_story_and_check_stays_quiet(desk):
    path = add_story(desk, "moths", "# Moths\n\nThey fly. [@wu abstract]\n", scans={"wu": ABSTRACT_ONLY})
    hold(desk, ABSTRACT_ONLY | {"claims": [{"claim": "Moths fly early.", "supported": "weak"}]})
    render(desk)
    story = page(desk, path)
    assert texts(story, NOTICE)[0].startswith("Wu 2026 has been audited since")
    assert texts(story, VERDICT) == ["Weak evidence for the paper’s claim: Moths fly early."]
    assert "from a scan of its paper, which had not been audited" in text(story)
    assert "has changed since" not in desk.run("check").stderr


def test_check_names_a_follow_up_that_cites_what_has_since_been_mended(desk):
    add_story(desk, "owls", "# Owls\n\nMended, and uncited.\n", scans={"lee": owls_saying(87)}, day="2026-06-28")
    add_follow_up(desk, "again", owls_saying(87))
    hold(desk, owls_saying(12))
    [warning] = [line for line in desk.run("check").stderr.splitlines() if "has changed since" in line]
    assert "again" in warning


@pytest.mark.parametrize("front", [{}, {"corrections": CORRECTION}])
@pytest.mark.parametrize(
    ("said", "now", "change", "is_marked"),
    [
        ("The audit rates this strong. [@kim claims.0]", "weak", "is now rated weak", True),
        ("The evidence for it is solid. [@kim claims.0.supported]", "unsupported", "is now rated unsupported", True),
        ("It is strongly backed. [@kim claims.0]", "", "no longer has a rating", True),
        ("The audit rates this strong. [@kim claims.0]", None, "no longer has a rating", True),
        ("The audit rates this strong.", "weak", "is now rated weak", False),
    ],
)
def test_a_rating_in_a_story_s_own_words_is_never_left_to_stand(desk, front, said, now, change, is_marked):
    body = f"# Bats\n\n{said}\n\nAt dusk. [@kim key_findings]\n"
    path = add_story(desk, "bats", body, scans={"kim": BATS}, **front)
    hold(desk, BATS | {"claims": [] if now is None else [BATS["claims"][0] | {"supported": now}]})
    render(desk)
    desk.run("send", "--dry-run")
    notice, words = f"A claim of Kim 2026 that was rated strong {change}.", said.partition(" [")[0]
    assert set(desk.files_saying(words)) <= set(desk.files_saying(notice)) > set()
    assert any(each.startswith(notice) for each in texts(page(desk, path), NOTICE))
    [item] = feedparser.parse((desk.site / "atom.xml").read_bytes()).entries
    assert item.updated_parsed > item.published_parsed
    for full in (text(page(desk, path)), text(lxml.html.fromstring(item.content[0].value))):
        assert (f"{words} (This claim {change}.)" in full) == is_marked
    mails = [file.read_text("utf-8") for file in desk.root.glob("outbox/*.message.*")]
    assert [(notice in mail, words in mail) for mail in mails] == [(True, False)] * 2


def test_a_new_rating_of_a_claim_that_a_story_does_not_tell_is_no_news(desk):
    add_story(desk, "owls", f"# {OWLS_CLAIM} [@lee claims.0]\n", scans={"lee": OWLS})
    hold(desk, OWLS | {"claims": [FIRST, SECOND | {"supported": "strong"}]})
    render(desk)
    assert desk.files_saying("that was rated") == []


@pytest.mark.parametrize("followed", [None, 87, 86])
def test_a_corrected_figure_does_not_come_back_when_the_mended_scan_is_deleted(desk, followed):
    body = "# Early owls [@lee claims.0]\n\nIn one wood. [@lee key_findings] [@lee claims.0.evidence] [@lee terms]\n"
    wrong = owls_saying(87) | {"abstract": "By 87 minutes.", "checklist": checklist(code_released=True)}
    path = add_story(desk, "owls", body, scans={"lee": wrong}, topic="Owls", day="2026-06-28", corrections=CORRECTION)
    if followed:
        add_follow_up(desk, "again", wrong | {"topic": f"Owls {followed}"} if followed == 86 else wrong)
    hold(desk, owls_saying(12))
    render(desk)
    addresses = set(desk.site.glob("*/**/index.html"))
    shutil.rmtree(desk.root / "scans")
    assert "Put the mended scan back" in render(desk).stderr
    assert set(desk.site.glob("*/**/index.html")) == addresses
    assert desk.files_saying("87 min") == desk.files_saying("Strong evidence") == []
    for tree in (page(desk, path), paper_page(desk, "owl"), page(desk, "editions/2026-06-28")):
        assert "The scan of Lee 2026 is not shown, since it predates a correction." in text(tree)
        assert not re.search(r"No claim here has|Its claims have not", text(tree))


def test_a_copy_that_was_made_after_the_correction_stands_in_for_the_mended_scan(desk):
    add_story(desk, "owls", scans={"lee": owls_saying(87)}, day="2026-06-28", corrections=CORRECTION)
    add_follow_up(desk, "again", owls_saying(12), day="2026-07-02")
    render(desk)
    assert desk.files_saying("87 min") == []
    assert "Owls call 12 minutes earlier" in text(paper_page(desk, "owl"))


@pytest.mark.parametrize(("story_format", "is_shown"), [(1, True), (3, False)])
def test_a_correction_that_names_no_cause_leaves_the_copy_only_of_a_story_in_an_older_format(
    desk, story_format, is_shown
):
    path = add_owls(desk, corrections=[{"date": "2026-07-01", "note": "We erred."}])
    desk.edit(desk.content / path / "story.md", "format: 1", f"format: {story_format}")
    assert ("shows this story's copy" in render(desk).stderr) == is_shown
    assert bool(desk.files_saying("Moderate evidence")) == is_shown
