"""The second reading's benchmark is what it says it is, and can fail."""

import runpy

import pytest
from support.desk import REPOSITORY
from support.model_server import put_to_reader, reader, running

BENCHMARK = runpy.run_path(str(REPOSITORY / "benchmarks" / "second_reading.py"))
BATCHES = BENCHMARK["batches"]()
FALSE = [statement.text for batch in BATCHES for statement, kind in batch.kinds.items() if kind]


def test_every_cited_field_is_sent_and_no_label_is():
    for batch in BATCHES:
        put = put_to_reader({"messages": batch.reading.messages})
        assert {cite for statement in put["statements"] for cite in statement["cites"]} <= set(put["sources"])
        assert not any(mark in statement["text"] for statement in put["statements"] for mark in "[]{}")


@pytest.mark.parametrize(("failed", "code"), [(FALSE, 0), (FALSE[:90], 1)])
def test_it_counts_what_a_reader_catches(desk, monkeypatch, capsys, failed, code):
    with running() as server:
        server.reader = reader(*failed)
        desk.configure(f"model: {{url: '{server.url}', name: reader}}")
        monkeypatch.setattr("sys.argv", ["second_reading.py", str(desk.root)])
        assert BENCHMARK["main"]() == code
    assert f"Caught {len(failed)} of 100 false sentences, and refused 0 of 300" in capsys.readouterr().out
