"""Who gets what, as addresses fail, come and go, and as papers are retracted."""

import json
import re
import shutil

import pytest
from support.desk import REPOSITORY, snapshot
from support.inboxes import mail_server, webhook

from generator.delivery.targets import targets_in

SUBJECTS = ("Owl Calls at Dusk", "Tides of Mars", "Roman Coin Hoards", "Yeast in Sourdough")


class Office:
    def __init__(self, desk, mailbox, monkeypatch):
        self.desk, self.mailbox, self._monkeypatch, self._days = desk, mailbox, monkeypatch, 0
        desk.configure("base_url: https://lab.example.org/\nsend: [MAIL]\n")
        mailbox.refused = {"gone@example.org"}

    def publish(self, **paper):
        self._days += 1
        scan = self.desk.add_scan(f"day{self._days}", SUBJECTS[self._days - 1], paper=paper, claims=["It is so."])
        self.desk.build(now=f"2026-06-0{self._days}T06:00:00Z")
        return scan

    def send(self, readers, password="one", code=None):
        """The names of those who get a mail. With no user, the password is in the URL and no login is tried."""
        query = re.sub(r"(?<=[=,])(\w+)", r"\1@example.org", readers)
        place = self.mailbox.url.partition("//")[2].partition("&")[0]
        self._monkeypatch.setenv("MAIL", f"mailto://{place}&pass={password}&{query}")
        self.mailbox.readers, self.mailbox.mails = [], []
        self.desk.run("send", code=int("gone" in readers and bool(self.mailbox.refused)) if code is None else code)
        return sorted(reader.partition("@")[0] for reader in self.mailbox.readers)


@pytest.fixture
def office(desk, monkeypatch):
    with mail_server() as mailbox:
        yield Office(desk, mailbox, monkeypatch)


def mark(scan, status):
    data = json.loads(scan.read_bytes())
    data["paper"]["status"] = status
    scan.write_text(json.dumps(data))


def test_a_dead_address_in_copy_holds_up_nobody_and_catches_up_when_it_is_back(office):
    for _ in range(2):
        office.publish()
        assert office.send("to=a&cc=b,a&bcc=gone,c") == ["a", "b", "c"]
        assert not [mail for mail in office.mailbox.mails if mail["Cc"]]
    office.mailbox.refused = set()
    assert office.send("to=a&cc=b&bcc=gone,c") == ["gone", "gone"]


@pytest.mark.parametrize("passwords", [["one"] * 5, ["two", "three", "one", "two", "four"]])
def test_nothing_comes_twice_as_the_list_and_the_password_change(office, passwords):
    office.publish()
    assert office.send("to=a,gone,c") == ["a", "c"]
    lists = ["to=a,gone,c", "to=gone,C&bcc=a", "to=d,c,gone,a", "to=c,d", "to=a,c,d"]
    for readers, password in zip(lists, passwords, strict=True):
        assert office.send(readers, password, code=int("gone" in readers)) == []
    office.publish()
    assert office.send("to=d,a,c", passwords[-1]) == ["a", "c", "d"]


def test_a_new_password_keeps_what_is_owed_and_changes_all_but_a_digit_of_each_mark(office):
    def marks():
        return re.findall(r"address \d (\w)(\w+)", (office.desk.content / "sent/MAIL.txt").read_text())

    office.publish()
    office.send("to=a,gone,c")
    before, office.mailbox.refused = marks(), set()
    assert office.send("to=gone,c", "two") == ["gone"]
    assert [hint for hint, _ in marks()] == [hint for hint, _ in before[1:]]
    assert not {rest for _, rest in marks()} & {rest for _, rest in before}


def test_each_of_a_chat_services_targets_is_its_own_delivery(office, monkeypatch):
    office.publish()
    with webhook() as hook:
        answers = iter([200, 404, 200, 200])
        hook.status = lambda: next(answers)
        for channels, code in (("a,b,c", 1), ("c,b", 0), ("a,b,c", 0)):
            monkeypatch.setenv("MAIL", f"mmost://{hook.place}?channel={channels}")
            office.desk.run("send", code=code)
    assert [post["channel"] for post in hook.posts] == ["a", "c", "b"]


@pytest.mark.parametrize(
    ("urls", "deliveries"),
    [
        ("slack://T1/B2/C3/#a/#b", 2),
        ("tgram://123456789:made-up/1/2:5/2:6", 3),
        ("matrix://u:p@example.org/#a/@b:example.org", 2),
        ("ntfy://example.org/a/b ntfy://example.org/b", 2),
        ("sendgrid://key:desk@example.org/a@example.org?bcc=b@example.org,A@example.org", 2),
        ("discord://123/abc?thread=5 discord://123/abc?thread=6", 2),
        ("signal://example.org/+15550100001/+15550100002/+15550100003?batch=yes", 1),
    ],
)
def test_hosted_services_are_parted_as_they_deliver(monkeypatch, urls, deliveries):
    monkeypatch.setenv("CHAT", urls)
    assert len(targets_in("CHAT")[0]) == deliveries


def test_a_mistyped_url_is_reported_and_holds_up_no_other(office, monkeypatch):
    office.publish()
    monkeypatch.setenv("MAIL", f"nonsense://x {office.mailbox.url}")
    assert "A part of MAIL was passed over" in office.desk.run("send", code=1).stderr
    assert office.mailbox.readers == ["ada@example.org"]


def test_those_who_were_sent_a_story_are_told_once_of_each_change_and_nobody_else(office):
    scan = office.publish()
    office.send("to=a,gone")
    mark(scan, "concern")
    assert office.send("to=a,gone,late") == ["a"]
    assert "“Owl Calls at Dusk” (Author 2026) is under an expression of concern" in office.mailbox.bodies()[0]

    # The story itself tells the one who gets it only now.
    office.mailbox.refused = set()
    assert office.send("to=a,gone,late", "two") == ["gone"]
    assert "Author 2026 is under an expression of concern." in office.mailbox.bodies()[0]
    assert office.send("to=a,gone,late", "two") == []

    mark(scan, "retracted")
    office.desk.add_front_matter(office.desk.stories()[0], "withdrawn: Its paper was retracted.")
    office.desk.configure("base_url: https://lab.example.org/\nsend: [MAIL]\nexclude: [Owl Calls at Dusk]\n")
    assert office.send("to=late,gone,a", "two") == ["a", "gone"]
    assert all("has been retracted" in body and "evidence" not in body for body in office.mailbox.bodies())
    assert office.send("to=late,gone,a", "two") == []


def test_a_status_that_the_story_was_written_with_is_no_news(office):
    office.publish(status="retracted")
    assert (office.send("to=a"), office.send("to=a")) == (["a"], [])


@pytest.fixture
def upgraded(office):
    """Of the last release's three addresses, the second had missed an edition."""
    shutil.copytree(REPOSITORY / "tests/releases/fixtures/release-2", office.desk.root, dirs_exist_ok=True)
    office.desk.edit(office.desk.root / "broadsheet.yaml", "CHAT, ", "")
    return office


def test_an_old_record_sends_nothing_twice_when_the_dead_address_goes_with_the_upgrade(upgraded):
    before = snapshot(upgraded.desk.content)
    upgraded.desk.run("send", "--dry-run")
    assert snapshot(upgraded.desk.content) == before
    assert upgraded.send("to=a,c") == []


def test_an_old_record_knows_who_was_in_copy_and_who_must_hear_of_a_retraction(upgraded):
    desk = upgraded.desk
    missed = next(story for story in desk.stories() if "56842b9b" in story.read_text("utf-8"))
    copy = next(missed.parent.glob("*.json")).read_bytes()
    held = [scan for scan in desk.root.glob("scans/*/scan.json") if scan.read_bytes() == copy]
    mark(held[0] if held else desk.write("scans/again/scan.json", copy), "retracted")
    assert upgraded.send("to=a,gone,c&bcc=d") == ["a", "c", "d"]
    assert all("has been retracted" in body for body in upgraded.mailbox.bodies())
    assert upgraded.send("to=c,a&bcc=d") == []


def test_a_dry_run_names_each_target_as_send_does(office):
    office.publish()
    office.send("to=a,b")
    rehearsed, sent = (re.findall(r"MAIL \(.*\)", office.desk.run("send", *it).stdout) for it in (["--dry-run"], []))
    assert rehearsed == sent == ["MAIL (E-Mail, address 1)", "MAIL (E-Mail, address 2)"]
