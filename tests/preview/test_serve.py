"""`broadsheet serve`, as an editor's browser sees it."""

import http.client
import os
import re
import shutil
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from support.browser import browser  # noqa: F401
from support.desk import LONERS, THOUGHT, snapshot

PATIENCE = 30


class Preview:
    def __init__(self, desk, *arguments):
        self.temp = desk.root.with_name("temp")
        self.temp.mkdir()
        self.process = desk.start("serve", "--port", "0", *arguments, env=os.environ | {"TMPDIR": str(self.temp)})

    def wait_for_address(self):
        address = next(filter(None, (re.search(r"http://127.0.0.1:(\d+)/", line) for line in self.process.stdout)))
        self.url, self.port = address[0], int(address[1])

    def get(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as reply:
            return reply.status, reply.read().decode()

    def wait_for(self, path, text):
        deadline = time.monotonic() + PATIENCE
        while text not in (page := self.get(path)[1]):
            assert time.monotonic() < deadline, page
            time.sleep(0.1)

    def stop(self):
        self.process.terminate()
        return self.process.communicate(timeout=PATIENCE)[0]


@pytest.fixture
def serve(desk):
    started = []

    def start(*arguments):
        started.append(Preview(desk, *arguments))
        started[0].wait_for_address()
        return started[0]

    yield start
    if started and started[0].process.returncode is None:
        started[0].stop()


@pytest.fixture
def page(browser):  # noqa: F811
    with browser.new_context() as context:
        yield context.new_page()


def shows(page, text):
    expect(page.locator("body")).to_contain_text(text, timeout=PATIENCE * 1000)


def test_an_open_page_reloads_on_a_change_to_a_story_the_settings_a_template_or_a_scan(desk, serve, page):
    desk.add_samples(*THOUGHT)
    desk.build()
    [story] = desk.stories()
    page.goto(serve().url)

    desk.edit(story, "\n# ", "\n# Marmalade: ")
    shows(page, "Marmalade: ")
    desk.configure("title: The Owl Observer")
    shows(page, "The Owl Observer")
    desk.add_scan("moths", "Moth Wings in Rain")
    shows(page, "Moth Wings in Rain")
    desk.write("templates/base.html", "<body>First draft of a theme</body>")
    shows(page, "First draft of a theme")
    desk.write("templates/base.html", "A theme with no body tag")
    shows(page, "A theme with no body tag")


def test_an_error_shows_in_the_browser_and_mending_it_brings_the_page_back(desk, serve, page):
    desk.add_scan("owls", "Owl Calls at Dusk")
    desk.build()
    [story] = desk.stories()
    preview = serve()
    page.goto(f"{preview.url}{story.parent.relative_to(desk.content).as_posix()}/")

    desk.edit(story, "format: 3\n", "format: 3\n<b>bold</b>: 1\n")
    shows(page, f'{story.relative_to(desk.root)}:3: "<b>bold</b>" is not a key')
    desk.edit(story, "<b>bold</b>: 1\n", "")
    shows(page, "Owl Calls at Dusk")

    desk.write("scans/bad/scan.json", "{")
    shows(page, "Skipped scans/bad/scan.json")
    shows(page, "Owl Calls at Dusk")
    assert "is not a key" in preview.stop()


def test_drafts_and_the_next_edition_are_marked_and_nothing_is_written(desk, serve, page):
    desk.configure("review: true")
    desk.add_scan("owls", "Owl Calls at Dusk")
    desk.build()
    desk.add_scan("moths", "Moth Wings in Rain")
    before = snapshot(desk.root)
    preview = serve()
    for title, mark in (("Owl Calls", "draft"), ("Moth Wings", "not yet written")):
        page.goto(preview.url)
        page.get_by_role("link", name=title).first.click()
        expect(page).to_have_url(re.compile("/editions/"))
        expect(page.locator("main")).to_contain_text(mark, ignore_case=True)
    assert "<item>" not in preview.get("/feed.xml")[1]

    assert preview.stop().endswith("Stopped.\n")
    assert snapshot(desk.root) == before
    assert not list(preview.temp.iterdir())


def test_when_todays_edition_is_full_it_shows_tomorrows(desk, serve):
    # A zone where it is about noon, so that the day cannot turn during the test.
    hours = 12 - datetime.now(UTC).hour
    desk.configure(f"edition: {{briefs: 1}}\ntimezone: Etc/GMT{-hours:+}")
    desk.add_samples(*LONERS[:2])
    desk.run("build")
    tomorrow = (datetime.now(UTC) + timedelta(hours=hours + 24)).date()
    assert serve().get(f"/editions/{tomorrow}/")[0] == 200


def test_it_starts_on_a_broken_newspaper_and_follows_scan_folders_as_they_come_and_go(desk, serve, tmp_path):
    desk.configure("scan: elsewhere")
    preview = serve()
    status, text = preview.get("/")
    assert status == 500 and "broadsheet.yaml:1" in text

    desk.configure("scans: [../elsewhere]")
    preview.wait_for("/", "No scans in")
    for title in ("Owl Calls at Dusk", "Moth Wings in Rain"):
        shutil.rmtree(tmp_path / "elsewhere", ignore_errors=True)
        desk.add_scan("new", title).parent.rename(tmp_path / "elsewhere")
        preview.wait_for("/", title)


def test_edits_are_still_seen_after_git_has_made_a_folder_anew(desk, serve):
    desk.add_scan("owls", "Owl Calls at Dusk")
    files = {"templates": "templates/parts/footer.html", "content": "content/pages/about.md"}
    for name in files.values():
        desk.write(name, "# About\n\nFirst")
    preview = serve()
    for folder, name in files.items():
        shutil.rmtree(desk.root / folder)
        for text in (f"Pulled {folder}", f"Edited {folder}", f"Edited {folder} again"):
            desk.write(name, f"# About\n\n{text}")
            preview.wait_for("/about/", text)


def test_it_serves_only_the_site_and_only_under_a_loopback_name(desk, serve):
    desk.add_scan("owls", "Owl Calls at Dusk")
    preview = serve("--scans", "scans/owls")
    (preview.temp / "private.html").write_text("private")
    assert preview.get("/", Host=f"localhost:{preview.port}")[0] == 200
    assert preview.get("/papers")[0] == 301
    assert preview.get("/", Host="example.org")[0] == 403
    for path in ("/nowhere/", "/../private.html"):
        assert preview.get(path)[0] == 404


def test_a_port_in_use_is_explained(desk, serve):
    desk.add_scan("owls", "Owl Calls at Dusk")
    second = desk.start("serve", "--port", serve().port)
    assert "Choose another with --port" in second.communicate(timeout=PATIENCE)[0]
    assert second.returncode == 1


def test_the_page_comes_back_after_a_template_left_a_comment_open(desk, serve, page):
    desk.add_scan("owls", "Owl Calls at Dusk")
    desk.write("templates/base.html", "<!doctype html><body>Before</body>")
    page.goto(serve().url)
    desk.write("templates/base.html", "<!doctype html><body>During <!-- </body>")
    shows(page, "During")
    desk.write("templates/base.html", "<!doctype html><body>After</body>")
    shows(page, "After")


def test_a_page_is_served_as_it_is_built_with_checks_findings_under_it(desk, serve):
    desk.add_scan("owls", "Owl Calls at Dusk", key_findings="Owls called 25% earlier.")
    desk.build()
    [story] = desk.stories()
    preview, path = serve(), f"/{story.parent.relative_to(desk.content).as_posix()}/"
    desk.build("--base-url", preview.url)
    served = re.sub("<script>.*?</script>", "", preview.get(path)[1], count=1, flags=re.S)
    assert served == desk.page_of(story).read_text(encoding="utf-8")

    desk.edit(story, "25%", "52%")
    preview.wait_for(path, "citation check: the figure &quot;52%&quot;")
    desk.write("templates/story.html", "{{ story.headlin }}")
    preview.wait_for(path, "Did you mean &quot;headline&quot;?")
    assert preview.get("/")[0] == 200


def test_an_unknown_name_in_a_template_that_no_open_page_uses_is_named_as_by_check(desk, serve):
    desk.add_scan("owls", "Owl Calls at Dusk")
    preview = serve()
    mail = "{% for piece in pieces if piece.catch %}{{ piece.cach }}{% endfor %}"
    for name, text in {"email.html": mail, "paper.html": "{{ papr }}", "feed-story.html": "{{ stry }}"}.items():
        template = desk.write(f"templates/{name}", text)
        preview.wait_for("/", f"Error: templates/{name}:1: ")
        assert f"templates/{name}:1: " in desk.run("check", code=1).output
        template.unlink()
