"""`broadsheet send`, to servers on loopback. What a hosted service would be sent is only looked at."""

import re
import sys

import pytest
from support.desk import JUDGES, LATER_TODAY, LONERS, TOMORROW, snapshot
from support.inboxes import TOKEN, mail_server, webhook

BASE = "https://lab.example.org/paper/"
CLAIM = "Owls call more often at dusk than at dawn"
OWLS = {
    "key_findings": "Owls in three forests called twice as often at dusk.",
    "claims": [{"claim": CLAIM, "evidence": "Counts over 40 nights.", "supported": "weak"}],
    "red_flags": [{"flag": "One season only", "detail": "All counts were made in spring."}],
}
HOSTILE = (
    "@everyone <!channel> <@U1> @**all** #general *b* _i_ ~s~ `c` ||s|| [x](https://evil.example) "
    "<script>alert(1)</script> :tada: &lt;!here&gt; www.evil.example"
)


@pytest.fixture
def hook(desk, monkeypatch):
    desk.configure(f"base_url: {BASE}\nsend: [CHAT]\n")
    with webhook() as server:
        monkeypatch.setenv("CHAT", server.url)
        yield server


@pytest.fixture
def mailbox(desk, hook, monkeypatch):
    desk.configure(f"base_url: {BASE}\nsend: [CHAT, MAIL]\n")
    with mail_server() as server:
        monkeypatch.setenv("MAIL", server.url)
        yield server


def publish(desk, *samples, **when):
    desk.add_samples(*samples)
    desk.build(**when)


def links(*bodies):
    return sorted(re.findall(rf"(?<!href=.){BASE}editions/[\d-]+/[\w-]+/", " ".join(bodies)))


def links_to(desk, *samples):
    return sorted(f"{BASE}{desk.story_of(name).parent.relative_to(desk.content).as_posix()}/" for name in samples)


def reopen(story, headline, standfirst):
    story.write_text(
        re.sub(r"(?m)^# .*\n\n.*", f"# {headline}\n\n{standfirst}", story.read_text("utf-8"), count=1), "utf-8"
    )


def test_each_piece_has_its_headline_finding_rating_catch_and_link(desk, hook, mailbox):
    desk.add_scan("owls", "Owl Calls", **OWLS)
    desk.build()
    reopen(desk.stories()[0], "Birds love evenings", "They called twice as often.")
    desk.build()
    assert "MAIL (E-Mail): sent 1 piece in 1 message." in desk.run("send").stdout
    assert mailbox.mails[0]["Subject"] == "Broadsheet: Morning Edition, Monday 29 June 2026"
    [page], [plain], [chat] = mailbox.bodies(), mailbox.bodies("plain"), hook.bodies()
    for text in (re.sub("<.*?>", "", page), plain, chat):
        # The headline is not the claim, so the rating must come with the claim's own words.
        assert all(part in text for part in ("Birds love evenings", f"Weak evidence: {CLAIM}", "Catch: One season"))
        assert "They called twice as often." in text
    assert links(page) == links(plain) == links(chat) == [desk.feed_items()[0].link]
    assert not re.search(r"<(script|svg|link|img|style)", page)


def test_an_unaudited_or_retracted_paper_says_so(desk, hook, mailbox):
    desk.add_scan("owls", "Owl Calls", paper={"status": "retracted"}, made={"by": "chat", "read": "abstract"}, **OWLS)
    desk.add_scan("tides", "Tides of Mars", abstract="We model ancient tides.", made={"by": "rules"})
    desk.build()
    desk.run("send")
    for text in (*mailbox.bodies(), *hook.bodies()):
        assert text.count("Author 2026 has been retracted.") == text.count("This paper is not audited") == 1
        assert text.count("audited from its abstract only") == 1


def test_the_first_run_sends_the_latest_edition_a_rerun_nothing_and_a_top_up_what_is_new(desk, hook):
    publish(desk, LONERS[0], now="2026-06-28T06:00:00Z")
    publish(desk, *JUDGES)
    desk.run("send")
    assert links(*hook.bodies()) == links_to(desk, JUDGES[0])

    before = snapshot(desk.content)
    assert "nothing new to send" in desk.run("send").stdout
    assert (len(hook.posts), snapshot(desk.content)) == (1, before)

    publish(desk, LONERS[1], now=LATER_TODAY)
    publish(desk, LONERS[2], now=TOMORROW)
    desk.run("send")
    assert [links(body) for body in hook.bodies()[1:]] == [links_to(desk, LONERS[1]), links_to(desk, LONERS[2])]
    assert [post["title"] for post in hook.posts[1:]] == ["Broadsheet, 29 Jun (more)", "Broadsheet, 30 Jun"]
    assert "0 problems" in desk.run("check").stdout


def test_withdrawn_stories_and_drafts_are_never_sent(desk, hook):
    publish(desk, *LONERS[:2])
    desk.add_front_matter(desk.story_of(LONERS[0]), "withdrawn: Our mistake.")
    desk.configure(f"base_url: {BASE}\nsend: [CHAT]\nreview: true\n")
    publish(desk, LONERS[2])
    desk.add_front_matter(desk.drafts()[0], "reviewed_by: Ada Okafor")
    desk.run("send")
    assert links(*hook.bodies()) == links_to(desk, LONERS[1])


def test_a_failed_target_is_retried_alone_and_no_address_is_written_or_said(desk, hook, mailbox, caplog):
    publish(desk, LONERS[0])
    hook.status = lambda: 503
    failed = desk.run("send", code=1)
    assert "CHAT (JSON) failed: it answered HTTP 503" in failed.stderr and len(mailbox.mails) == 1

    hook.status = lambda: 200
    publish(desk, LONERS[1], now=TOMORROW)
    said = failed.output + desk.run("send", "--dry-run").output + desk.run("send").output + caplog.text
    assert links(*hook.bodies()) == links(*mailbox.bodies()) == links_to(desk, *LONERS[:2])
    everything = said.encode() + b"".join(snapshot(desk.root).values())
    assert not [
        secret for secret in (TOKEN, "ada@", "desk@", str(hook.server_port) + "/") if secret.encode() in everything
    ]


def test_one_refused_reader_costs_the_others_no_second_copy(desk, mailbox, monkeypatch):
    monkeypatch.setenv("MAIL", f"{mailbox.url},bob@example.org")
    mailbox.refused = {"bob@example.org"}
    publish(desk, LONERS[0])
    assert "bob" not in desk.run("send", code=1).output
    mailbox.refused = set()
    desk.run("send")
    monkeypatch.setenv("MAIL", f"{mailbox.url},bob@example.org,abe@example.org")
    desk.run("send")
    assert sorted(mail["To"] for mail in mailbox.mails) == ["ada@example.org", "bob@example.org"]


def test_a_run_that_is_killed_mid_way_goes_on_where_it_stopped(desk, hook, monkeypatch):
    monkeypatch.setenv("CHAT", f"mmost://{hook.place}")
    desk.add_samples()
    desk.build()
    process = desk.start("send")
    hook.status = lambda: (process.kill(), 500)[1] if hook.posts else 200
    process.communicate()
    assert len(hook.posts) == 1
    hook.status = lambda: 200
    desk.run("send")
    assert links(*hook.bodies()) == sorted(item.link for item in desk.feed_items())


def test_no_scan_can_mention_link_or_format(desk, hook, mailbox):
    claims = [{"claim": HOSTILE, "supported": "weak"}]
    desk.add_scan("bad", HOSTILE, key_findings=HOSTILE, claims=claims, red_flags=[{"flag": HOSTILE}])
    desk.build()
    desk.run("send")
    text = re.sub(rf"{BASE}\S+", "", hook.bodies()[0])
    assert "everyone" in text and "Catch:" in text
    assert not re.search(r"[@<>*_~`|\[\]\\]|#\w|:\w+:|&\w+;|://|\w\.example", text)
    [page] = mailbox.bodies()
    assert "<script" not in page and all(link.startswith(BASE) for link in re.findall('href="(.*?)"', page))


def test_a_service_that_reads_only_markdown_gets_a_link_that_works(desk, hook, monkeypatch):
    monkeypatch.setenv("CHAT", f"{hook.url}?format=markdown")
    publish(desk, LONERS[0])
    desk.run("send")
    assert hook.bodies()[0].endswith(f"[Read the story]({desk.feed_items()[0].link})") and "\\" not in hook.bodies()[0]


@pytest.mark.parametrize(
    ("url", "limit", "has_ratings"),
    [
        ("discord://123456789/made-up", 2000, True),
        ("tgram://123456789:made-up/1", 4096, True),
        ("workflows://example.org/made/up", 1000, True),
        ("mastodons://made-up@example.org", 500, True),
        ("bluesky://made@up", 280, False),
    ],
)
def test_chat_text_is_parted_between_pieces_within_each_services_limit(desk, monkeypatch, url, limit, has_ratings):
    desk.configure(f"base_url: {BASE}\nsend: [CHAT]\n")
    monkeypatch.setenv("CHAT", url)
    publish(desk, *JUDGES, *LONERS)
    desk.run("send", "--dry-run")
    texts = [path.read_text("utf-8") for path in desk.root.glob("outbox/*.txt")]
    assert max(map(len, texts)) <= limit
    assert links(*texts) == sorted(item.link for item in desk.feed_items())
    assert not has_ratings or all("evidence" in text for text in texts)


def test_a_dry_run_needs_no_setting_records_nothing_and_uses_the_newspapers_template(desk):
    publish(desk, LONERS[0])
    desk.write("templates/email.html", '{% extends "default/email.html" %}{% block footer %}Ask Ada{% endblock %}')
    desk.write("outbox/mine.txt", "mine")
    before = snapshot(desk.content)
    result = desk.run("send", "--dry-run")
    assert "has no base_url, so no link would work" in result.stderr
    files = [desk.root / name for name in re.findall(r"outbox\S+", result.stdout)]
    assert [file.suffix for file in files] == [".html", ".txt"] and "Ask Ada" in files[0].read_text("utf-8")
    assert snapshot(desk.content) == before and (desk.root / "outbox/mine.txt").exists()
    assert "0 problems, 0 warnings" in desk.run("check").stdout


@pytest.mark.parametrize(
    ("value", "said"), [("", "not set or is empty"), (f"nonsense://{TOKEN}", "Apprise cannot use")]
)
def test_a_variable_that_cannot_be_used_is_named_and_stops_no_other(desk, mailbox, monkeypatch, value, said):
    monkeypatch.setenv("CHAT", value)
    publish(desk, LONERS[0])
    result = desk.run("send", code=1)
    assert "Nothing was sent to CHAT" in result.stderr and said in result.stderr and TOKEN not in result.output
    assert len(mailbox.mails) == 1


def test_what_is_missing_or_damaged_is_named_and_nothing_is_sent(desk, hook, monkeypatch):
    publish(desk, LONERS[0])
    record = desk.write("content/sent/CHAT.txt", "\ufeffsince 2026-06-29\r\n<<<<<<< HEAD\r\n")
    assert "CHAT.txt:2: is no record" in desk.run("send", code=1).stderr
    record.unlink()
    monkeypatch.setitem(sys.modules, "apprise", None)
    assert "[send] extra" in desk.run("send", code=1).stderr
    desk.configure("send: CHAT")
    assert "--base-url" in desk.run("send", code=1).stderr
    desk.configure("")
    assert "send: [DIGEST_URL]" in desk.run("send", code=1).stderr
    assert not hook.posts


def test_a_story_of_abstracts_says_once_that_it_is_unaudited_and_credits_no_model(desk, hook, mailbox):
    names = ("Tides of Mars", "Tides of Titan")
    desk.run("story", *(desk.add_scan(name, name, abstract=f"We model the {name}.") for name in names))
    desk.run("send")
    for text in (*mailbox.bodies(), *hook.bodies()):
        assert text.count("These papers are not audited") == text.count("not audited") == 1
        assert "language model" not in text


def test_a_reader_in_copy_gets_one_mail_however_many_it_is_addressed_to(desk, mailbox, monkeypatch):
    monkeypatch.setenv("MAIL", f"{mailbox.url},bo@example.org&bcc=cy@example.org")
    publish(desk, LONERS[0])
    desk.run("send")
    assert sorted(mailbox.readers) == ["ada@example.org", "bo@example.org", "cy@example.org"]


def test_every_paper_has_a_line_with_its_current_claim_and_each_claim_comes_once(desk, hook, mailbox):
    names = ("Ames", "Bell", "Cole", "Dunn")
    claims = {name: [{"claim": f"Owls near {name}ville call at dusk", "supported": "weak"}] for name in names[:3]}

    def scan(name):
        fields = OWLS | {"claims": claims[name], "key_findings": claims[name][0]["claim"]} if name in claims else {}
        return desk.add_scan(name, f"Owl Calls in {name}shire", paper={"authors": [f"Jo {name}"]}, **fields)

    desk.run("story", *map(scan, names))
    reopen(desk.stories()[0], "Birds love evenings", "Owls near Bellville call at dusk. Three studies agree.")
    claims["Cole"] = [{"claim": "Owls near Coleville call at noon", "supported": "strong"}]
    scan("Cole")
    desk.run("send")
    for text in (*mailbox.bodies("plain"), *hook.bodies()):
        text = " ".join(text.split())
        assert "Cole 2026 · Strong evidence: Owls near Coleville call at noon" in text
        assert "Bell 2026 · Weak evidence: Owls near Bellville" in text and "Dunn 2026: Owl Calls in Dunnshire" in text
        assert [text.count(f"{name}ville") for name in names[:3]] == [1, 1, 1] and "Three studies agree." in text
        assert "Catch: One season only. All counts were made in spring." in text
    assert re.search(rf"on the web at {BASE}editions/[\d-]+/$", " ".join(mailbox.bodies("plain")[0].split()))
