"""Work shared between processes."""

import gc
import os

import pytest

from generator.base.errors import BroadsheetError, Problem
from generator.base.workers import Workers


def with_process(number):
    return number, os.getpid()


def fail_at_300(number):
    if number == 300:
        raise BroadsheetError(Problem(None, "three hundred"))


def test_results_keep_the_order_of_the_items_and_progress_counts_them():
    heard, usual = [], gc.get_threshold()
    results = Workers(2, lambda *report: heard.append(report)).map("Counting", with_process, range(500))
    assert [number for number, _ in results] == list(range(500))
    assert {process for _, process in results} != {os.getpid()}
    assert heard == [("Counting", done, 500) for done in range(1, 501)]
    assert gc.get_threshold() == usual


@pytest.mark.parametrize(("jobs", "items"), [(1, 500), (2, 20)])
def test_no_process_is_started_for_one_job_or_a_little_work(jobs, items):
    assert {process for _, process in Workers(jobs).map("", with_process, range(items))} == {os.getpid()}


def test_a_workers_error_arrives_whole():
    with pytest.raises(BroadsheetError) as raised:
        Workers(2).map("", fail_at_300, range(500))
    assert raised.value.problems == (Problem(None, "three hundred"),)
