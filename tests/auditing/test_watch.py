"""The retraction watch, from a service's word to the scan."""

import json
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest
from support.desk import LATER_TODAY, NOW, TOMORROW, snapshot
from support.inboxes import webhook
from support.medicine import article, preprint
from support.owl_audits import DOI, WORK, scans

from generator.auditing.shelf import with_status
from generator.auditing.watch import share_of
from generator.scans.identifiers import Id

pytestmark = pytest.mark.usefixtures("services")

RETRACTED = WORK | {"updated-by": [{"type": "retraction"}]}


def woods(desk, **about):
    return desk.add_scan("woods", "Owls of Old Woods", paper={"authors": ["Ann Tawny"], "doi": DOI} | about)


def statuses(desk):
    return {scan["paper"]["title"]: scan["paper"].get("status") for scan in scans(desk)}


def test_each_service_s_word_reaches_the_scan_with_nothing_followed(desk, services):
    services.publish("2606.00001", comment="This paper has been withdrawn.")
    services.works |= {f"10.1234/p{n}": {"title": [f"Paper {n}"]} for n in range(6)}
    services.works["10.1234/p0"]["updated-by"] = [{"type": "expression_of_concern"}, {"type": "retraction"}]
    services.works["10.1234/p1"]["updated-by"] = [{"type": "partial_retraction"}]
    services.works["10.1234/p2"]["updated-by"] = [{"type": "correction"}]
    services.articles += [
        article(links=[{"type": "Expression of concern in"}]),
        preprint(title="Tea for Gout", types=["Preprint-Withdrawal"]),
    ]
    for n in range(6):
        desk.add_scan(f"p{n}", f"Paper {n}", paper={"doi": f"10.1234/p{n}"})
    desk.add_scan("owls", "Owl Calls at Dusk", paper={"arxiv_id": "2606.00001"})
    desk.add_scan("tea", "Willow Tea for Headache", paper={"pmid": 30000001})
    desk.add_scan("gout", "Tea for Gout", paper={"doi": "10.64898/2026.06.20.1"})
    assert '"Paper 0" has been retracted' in desk.run("fetch", "--now", NOW).stdout
    assert {title: status for title, status in statuses(desk).items() if status} == {
        **{"Paper 0": "retracted", "Paper 1": "concern", "Owl Calls at Dusk": "withdrawn"},
        **{"Willow Tea for Headache": "concern", "Tea for Gout": "withdrawn"},
    }
    assert len(services.paths) == 3


@pytest.mark.parametrize(("notice", "said"), [("Retraction in", "retracted"), ("Expression of concern in", "concern")])
def test_the_news_reaches_the_pages_the_feed_and_those_who_were_sent_the_story(
    desk, services, monkeypatch, notice, said
):
    desk.configure("follow: {europepmc: [tea]}\nbase_url: https://example.org/\nsend: [DIGEST_URL]")
    services.articles.append(article())
    with webhook() as hook:
        monkeypatch.setenv("DIGEST_URL", hook.url)
        for now in (NOW, TOMORROW, TOMORROW):
            desk.run("fetch", "--now", now)
            desk.build(now=now)
            desk.run("send")
            services.articles = [article(firstIndexDate="2025-01-01", links=[{"type": notice}])]
    assert [said in body.lower() for body in hook.bodies()] == [False, True]
    site = desk.root / "site"
    pages = [site / "index.html", site / "feed.xml", desk.page_of(desk.stories()[0]), *site.glob("papers/*/index.html")]
    assert [page for page in pages if said not in page.read_text("utf-8").lower()] == []


def test_it_runs_when_the_days_papers_are_in_but_not_in_a_dry_run(desk, services):
    desk.configure("follow: {arxiv: [cs.SE], papers: 1}")
    paper = services.publish("2606.00001")
    desk.run("fetch", "--now", NOW)
    paper.comment, before = "Withdrawn: a lemma is false", snapshot(desk.root)
    desk.run("fetch", "--now", LATER_TODAY, "--dry-run")
    assert snapshot(desk.root) == before
    desk.run("fetch", "--now", LATER_TODAY)
    assert statuses(desk) == {"Owl Calls at Dusk": "withdrawn"}


def test_a_listing_s_news_does_not_wait_for_the_papers_day(desk, services, monkeypatch):
    monkeypatch.setattr("generator.auditing.watch.share_of", lambda *_: [])
    desk.configure("follow: {arxiv: [cs.SE], europepmc: [retraction]}")
    services.publish("2606.00001", comment="This paper has been withdrawn.")
    services.publish("2501.00002", "Bats at Noon", submitted="2025-01-01T00:00:00Z", comment="Withdrawn.")
    services.announced = {"2501.00002": "replace"}
    notice = {"type": "Retraction of", "source": "MED", "id": "30000001"}
    services.articles += [
        article(types=["Retracted Publication"]),
        article("30000002", "Retraction", ["Retraction Notice"], [notice]),
    ]
    desk.add_scan("owls", "Owl Calls at Dusk", paper={"arxiv_id": "2606.00001"})
    desk.add_scan("bats", "Bats at Noon", paper={"arxiv_id": "2501.00002"})
    desk.add_scan("tea", "Willow Tea for Headache", paper={"pmid": 30000001})
    desk.run("fetch", "--now", NOW)
    assert list(statuses(desk).values()) == ["withdrawn", "withdrawn", "retracted"]


@pytest.mark.parametrize("work", [None, WORK, WORK | {"updated-by": [{"type": "expression_of_concern"}]}])
def test_a_status_is_never_lowered(desk, services, work):
    services.works[DOI] = work
    woods(desk, status="withdrawn")
    desk.run("fetch", "--now", NOW)
    assert statuses(desk) == {"Owls of Old Woods": "withdrawn"}


def notice(kind, year):
    return {"type": kind, "updated": {"date-parts": [[year, 3, 1]]}}


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_lifted_concern_goes_and_stays_gone_until_a_retraction(desk, services, by_hand):
    notices = [notice("expression_of_concern", 2024), *([] if by_hand else [notice("reinstatement", 2025)])]
    services.works[DOI] = WORK | {"updated-by": notices}
    services.articles.append(article(title="Owls of Old Woods", doi=DOI, links=[{"type": "Expression of concern in"}]))
    woods(desk, status="cleared" if by_hand else "concern")
    for now in (NOW, TOMORROW):
        desk.run("fetch", "--now", now)
        assert statuses(desk) == {"Owls of Old Woods": "cleared"}
    assert "warning" not in desk.build().stderr
    assert "concern" not in desk.page_of(desk.stories()[0]).read_text("utf-8")
    notices.append(notice("retraction", 2026))
    desk.run("fetch", "--now", TOMORROW)
    assert statuses(desk) == {"Owls of Old Woods": "retracted"}


@pytest.mark.parametrize("linked_by", ["Crossref", "Europe PMC"])
def test_a_preprint_shares_the_retraction_of_its_journal_version(desk, services, linked_by):
    doi = "10.64898/2026.06.20.1"
    if linked_by == "Crossref":
        services.works = {doi: WORK | {"relation": {"is-preprint-of": [{"id": DOI}]}}, DOI: RETRACTED}
    else:
        link = {"type": "Preprint of", "source": "MED", "id": "30000001"}
        services.articles += [preprint(links=[link]), article(title="Owls of Woods", types=["Retracted Publication"])]
    woods(desk, doi=doi)
    desk.run("fetch", "--now", NOW)
    assert statuses(desk) == {"Owls of Old Woods": "retracted"}


def test_the_watch_alone_needs_no_key_for_the_model(desk, services):
    desk.configure(f"model: {{url: '{services.url}/v1', name: owl, key_env: NEVER_SET_KEY}}")
    services.works[DOI] = RETRACTED
    woods(desk)
    desk.run("fetch", "--now", NOW)
    assert statuses(desk) == {"Owls of Old Woods": "retracted"}


@pytest.mark.parametrize("author", ["Cy Pip", "Ann Tawny"])
def test_a_wrong_id_in_a_users_scan_retracts_nothing(desk, services, author):
    services.works[DOI] = RETRACTED
    desk.add_scan("bats", "Bat Flight", paper={"authors": [author], "doi": DOI})
    assert "has the id of another paper" in desk.run("fetch", "--now", NOW).stderr
    assert statuses(desk) == {"Bat Flight": None}


def test_a_paper_that_only_a_story_holds_gets_a_scan_and_its_story_a_notice(desk, services):
    services.works[DOI] = RETRACTED
    scan = woods(desk)
    desk.build()
    scan.unlink()
    stories = snapshot(desk.root / "content" / "editions")
    desk.run("fetch", "--now", TOMORROW)
    desk.build(now=TOMORROW)
    assert (statuses(desk), snapshot(desk.root / "content" / "editions")) == (
        {"Owls of Old Woods": "retracted"},
        stories,
    )
    assert "has been retracted" in desk.page_of(desk.stories()[0]).read_text("utf-8")


def test_a_service_that_is_down_keeps_its_place_and_the_others_go_on(desk, services):
    services.failing = {"/api/query": (503, b"", {})}
    services.works[DOI] = RETRACTED
    woods(desk, arxiv_id="2606.00001")
    assert "arXiv answered HTTP 503" in desk.run("fetch", "--now", NOW, code=75).stderr
    assert statuses(desk) == {"Owls of Old Woods": "retracted"}
    memory = (desk.root / "content" / "fetched.yaml").read_text()
    assert "Crossref" in memory and "arXiv" not in memory


@pytest.mark.parametrize("gaps", [[1] * 45, [7] * 9, [1, 1, 10, 3, 9, 2, 10, 10, 1, 6], [15] * 4, [1] * 19 + [11, 30]])
def test_every_paper_is_seen_within_a_month_however_often_fetch_runs(gaps):
    ids = [Id("doi", f"10.1234/p{n}") for n in range(3_000)]
    last = start = datetime(2026, 6, 1, tzinfo=UTC)
    seen = {id: [start] for id in ids}
    for gap in gaps:
        share = share_of(ids, last, last := last + timedelta(days=gap))
        assert gap > 1 or len(share) < len(ids) / 15
        for id in share:
            seen[id].append(last)
    assert max(b - a for times in seen.values() for a, b in pairwise([*times, last])) <= timedelta(days=31)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('{\r\n\t\t"title"', '{\r\n\t\t"status": "retracted",\r\n\t\t"title"'),
        ('{"status" : null, "title"', '{"status" : "retracted", "title"'),
    ],
)
def test_nothing_else_in_the_file_changes(encoding, old, new):
    text = '{"cited_papers": [{"status": "x", "paper": {}}],\r\n"paper": %s: "\\u00c9té", "arxiv_id": 2601.20530}}'
    changed = with_status((text % old).encode(encoding), "retracted")
    assert changed == (text % new).encode(encoding)
    assert json.loads(changed)["paper"]["status"] == "retracted"


def test_a_status_does_not_bring_back_an_audit_that_was_corrected_and_deleted(desk, services):
    services.works[DOI] = WORK | {"updated-by": [{"type": "expression_of_concern"}]}
    about = {"authors": ["Ann Tawny"], "doi": DOI}
    path = desk.add_scan("woods", "Owls of Old Woods", paper=about, key_findings="Owls call 87 minutes earlier.")
    desk.build()
    desk.add_front_matter(desk.stories()[0], "corrections: [{date: 2026-06-29, note: It is 12.}]")
    path.unlink()
    desk.run("fetch", "--now", NOW)
    assert [(list(scan), scan["paper"]["status"]) for scan in scans(desk)] == [(["paper"], "concern")]
