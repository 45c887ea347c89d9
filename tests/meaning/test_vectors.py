"""A text is embedded once, and its vector is the same whatever happens to the store."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from support.meaning import KEPT

from generator.meaning import vectors
from generator.meaning.measure import Measure, Subject
from generator.meaning.model import meaning_folder

pytestmark = pytest.mark.usefixtures("with_model", "without_model")
OWLS = Subject("Owl Calls", "The owls of the marsh call at dusk.")
OTHERS = [Subject("heart failure"), Subject("Kelp", "The kelp died in the heat. " * 20)]


def embedded(*subjects, progress=None):
    return Measure(KEPT, progress).vectors(subjects).tolist()


def store():
    return meaning_folder() / vectors.STORE


def test_a_vector_does_not_depend_on_its_batch():
    alone = embedded(OWLS)
    store().unlink()
    assert embedded(*OTHERS, OWLS)[2:] == alone


def test_a_kept_vector_needs_no_model_run_and_keeps_no_text(monkeypatch):
    first = embedded(OWLS)
    monkeypatch.delattr(vectors, "_embedder")
    assert embedded(OWLS) == first
    assert b"Owl" not in store().read_bytes()


def test_a_damaged_store_or_row_is_made_again():
    first = embedded(OWLS)
    with closing(sqlite3.connect(store())) as opened, opened:
        opened.execute("UPDATE vectors SET vector = zeroblob(768)")
    assert embedded(OWLS) == first
    store().write_bytes(b"not a database" * 99)
    assert embedded(OWLS) == first
    assert store().read_bytes().startswith(b"SQLite")


def test_runs_at_the_same_time_agree():
    with ThreadPoolExecutor(3) as pool:
        one, *others = pool.map(lambda _: embedded(OWLS, *OTHERS), range(3))
    assert others == [one, one]


def test_a_cold_store_shows_progress_even_in_a_log(monkeypatch, capsys):
    monkeypatch.setattr(vectors, "BATCH", 2)
    shown = []
    embedded(OWLS, *OTHERS, progress=lambda label, done, total: shown.append((done, total)))
    assert shown == [(1, 3), (2, 3), (3, 3)]
    assert "3 to go" in capsys.readouterr().err
