"""The same inputs give the same bytes on any machine."""

import os
import shutil
import subprocess
import sys

import pytest
from support.desk import JUDGES, LONERS, NOW, THOUGHT, Desk, snapshot
from support.meaning import use_cache

WITH_START_METHOD = """
import multiprocessing, sys
from generator.commands.cli import main
multiprocessing.set_start_method(sys.argv.pop(1))
main()
"""


def built_copy(desk, name, *arguments, start_method="spawn", **variables):
    copy = Desk(shutil.copytree(desk.root, desk.root.with_name(name), copy_function=shutil.copyfile))
    command = [sys.executable, "-c", WITH_START_METHOD, start_method, "build", *arguments]
    with pytest.MonkeyPatch.context() as patch:
        use_cache(desk.root.with_name(f"cache of {name}"), patch)
        subprocess.run(command, cwd=copy.root, env=os.environ | variables, check=True, stdout=subprocess.DEVNULL)
    return snapshot(copy.root)


def test_the_machines_zone_locale_hash_seed_and_folder_change_no_byte(desk):
    desk.configure("timezone: Europe/Berlin\nbase_url: https://example.org/paper/")
    desk.add_samples(*JUDGES, *THOUGHT, *LONERS)
    late = ("--now", "2026-06-29T22:30:00Z")
    east = built_copy(desk, "east", *late, TZ="Pacific/Kiritimati", PYTHONHASHSEED="1", LC_ALL="C.UTF-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    west = built_copy(desk, "far west", *late, TZ="Pacific/Pago_Pago", PYTHONHASHSEED="2", **ascii_only)
    assert "site/editions/2026-06-30/index.html" in east
    assert east == west


def test_rendering_reads_no_clock_and_no_earlier_site(desk):
    desk.add_samples(*THOUGHT)
    desk.build()
    first = snapshot(desk.site)
    shutil.rmtree(desk.site)
    desk.build("--no-compose", now="2031-01-01T00:00:00Z")
    assert snapshot(desk.site) == first


def test_the_number_of_processes_and_how_they_start_change_no_byte(desk):
    """Enough scans and stories that every stage shares its work out."""
    desk.configure("edition: {stories: 0, briefs: 210}")
    for number in range(220):
        desk.add_scan(f"{number}", f"Survey of Island {number}", key_findings=f"The island has {number} kinds of moss.")
    desk.write("scans/bad/scan.json", "{")
    desk.build("--jobs", "1")
    alone = snapshot(desk.root)
    shutil.rmtree(desk.site)
    assert built_copy(desk, "spawned", "--now", NOW, "--jobs", "3") == alone
    if sys.platform == "linux":
        shutil.rmtree(desk.content)
        assert built_copy(desk, "forked", "--now", NOW, "--jobs", "2", start_method="fork") == alone
