"""A build replaces only files that it wrote, and leaves the old site whole when it fails."""

import pytest
from support.desk import LONERS, snapshot

from generator.base.errors import BroadsheetError
from generator.rendering.output import MANIFEST, write_site


def put_all(site, files):
    write_site(site, lambda stage: [stage.put(name, content).name for name, content in files.items()])


def visible(site):
    return {name: content for name, content in snapshot(site).items() if name != MANIFEST}


@pytest.mark.parametrize(
    "out", [".", "..", "scans", "content", "content/editions/site", "templates/site", "broadsheet.yaml", "link"]
)
def test_an_output_folder_among_the_sources_is_refused_before_anything_is_written(desk, out):
    desk.add_samples(LONERS[0])
    desk.configure("title: Owls")
    (desk.root / "link").symlink_to("scans")
    assert "--out" in desk.build("--out", out, code=1).stderr
    assert not desk.content.exists()
    assert not list(desk.root.parent.rglob("index.html"))


def test_someone_elses_site_is_refused(desk):
    desk.add_samples(LONERS[0])
    desk.write("site/index.html", "My home page")
    assert "such as index.html" in desk.build(code=1).stderr
    assert snapshot(desk.site) == {"index.html": b"My home page"}
    assert not desk.content.exists()


def test_a_hosts_files_and_the_users_own_survive_every_build(desk):
    scan = desk.add_scan("owls", "Owl Calls at Dusk")
    desk.add_samples(LONERS[0])
    for name in ("CNAME", "robots.txt", ".git/HEAD"):
        desk.write(f"site/{name}", "mine")
    desk.build("--no-compose")
    [page] = desk.site.glob("papers/owl-*/index.html")
    page.with_name("notes.txt").write_text("mine")
    scan.unlink()
    desk.build()
    assert not page.exists()
    kept = {name for name, content in snapshot(desk.site).items() if content == b"mine"}
    assert kept == {"CNAME", "robots.txt", ".git/HEAD", f"papers/{page.parent.name}/notes.txt"}


def test_files_that_are_no_longer_rendered_go_with_their_empty_folders(tmp_path):
    put_all(tmp_path, {"index.html": b"1", "a/b/index.html": b"1", "assets/wait...svg": b"1"})
    put_all(tmp_path, {"index.html": b"2", "assets/wait...svg": b"2"})
    assert visible(tmp_path) == {"index.html": b"2", "assets/wait...svg": b"2"}
    assert not (tmp_path / "a").exists()


@pytest.mark.parametrize(("old", "new"), [("assets/logo", "assets/logo/a.svg"), ("assets/logo/a.svg", "assets/logo")])
def test_one_of_our_files_can_become_a_folder_and_back(tmp_path, old, new):
    put_all(tmp_path, {old: b"1"})
    put_all(tmp_path, {new: b"2"})
    assert visible(tmp_path) == {new: b"2"}


def test_a_damaged_or_deleted_page_is_restored(tmp_path):
    files = {"index.html": b"1", "a/index.html": b"1"}
    put_all(tmp_path, files)
    (tmp_path / "index.html").write_text("scribble")
    (tmp_path / "a/index.html").unlink()
    put_all(tmp_path, files)
    assert visible(tmp_path) == files


@pytest.mark.parametrize("theirs", ["jobs/index.html", "jobs", "jobs/index.html/notes.txt"])
def test_a_users_file_in_the_way_of_a_new_page_stops_the_build_with_the_site_unchanged(tmp_path, theirs):
    put_all(tmp_path, {"index.html": b"1"})
    (tmp_path / theirs).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / theirs).write_text("mine")
    before = snapshot(tmp_path)
    with pytest.raises(BroadsheetError, match="is in the way"):
        put_all(tmp_path, {"index.html": b"2", "jobs/index.html": b"2"})
    assert snapshot(tmp_path) == before


def test_a_changed_page_is_never_written_through_a_link(tmp_path):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    put_all(site, {"a/index.html": b"1"})
    (site / "a").rename(elsewhere)
    (site / "a").symlink_to(elsewhere)
    with pytest.raises(BroadsheetError, match="is in the way"):
        put_all(site, {"a/index.html": b"2"})
    assert (elsewhere / "index.html").read_bytes() == b"1"


def test_a_page_that_fails_to_render_leaves_the_old_site_whole(desk):
    desk.add_samples(LONERS[0])
    desk.build()
    before = snapshot(desk.site)
    desk.configure("title: Every Page Changes")
    desk.write("templates/paper.html", "{{ no_such_variable }}")
    assert "no_such_variable" in desk.build(code=1).stderr
    assert snapshot(desk.site) == before


def test_an_edited_manifest_cannot_delete_outside_the_site(tmp_path):
    site, precious = tmp_path / "site", tmp_path / "precious.txt"
    precious.write_text("mine")
    put_all(site, {"index.html": b"1"})
    (site / "up").symlink_to(tmp_path)
    (site / MANIFEST).write_text(f"index.html\n../precious.txt\n{precious}\nup/precious.txt\n")
    put_all(site, {"index.html": b"2"})
    assert precious.read_text() == "mine"


def test_a_manifest_that_git_gave_windows_line_ends_still_names_our_files(tmp_path):
    put_all(tmp_path, {"index.html": b"1", "old.html": b"1"})
    (tmp_path / MANIFEST).write_bytes(b"index.html\r\nold.html\r\n")
    put_all(tmp_path, {"index.html": b"2"})
    assert visible(tmp_path) == {"index.html": b"2"}
