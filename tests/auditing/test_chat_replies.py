"""A reply that the user brings from a chat's page."""

import json

import pytest
from support.owl_audits import CLOUD, REPLY, answer, reply, scans

pytestmark = pytest.mark.usefixtures("services")


@pytest.mark.parametrize(
    "copied",
    [
        REPLY.replace("  ", "\N{NO-BREAK SPACE} "),
        REPLY.replace('"claim": "', '[cite_start]"claim": "').replace('evenings."', 'evenings [cite: 31, 207]."'),
        REPLY.replace('evenings."', 'evenings. :contentReference[oaicite:7]{index=7}"'),
        REPLY.replace('evenings."', 'evenings.【41:0†prompt.txt】"'),
        REPLY.replace('evenings."', 'evenings. \ue200filecite\ue202turn0file0\ue201"'),
    ],
    ids=range(5),
)
def test_what_a_chats_page_adds_to_a_reply_changes_nothing(desk, copied):
    answer(desk, REPLY)
    assert "It came out the same" in answer(desk, copied, "--again").stdout


@pytest.mark.parametrize(
    ("saved", "cause"),
    [(rf"{{\rtf1\ansi {REPLY}}}", "as plain text"), (REPLY.replace('"', "“"), "curly")],
    ids=range(2),
)
def test_a_reply_that_a_word_processor_spoilt_says_so(desk, saved, cause):
    assert cause in answer(desk, saved, code=1).stderr


def test_a_reply_is_never_dropped_without_a_word(desk):
    answer(desk, REPLY)
    assert "The reply was not used. With --again" in answer(desk, REPLY).stdout


def test_evidence_with_a_figure_that_the_paper_lacks_is_left_out_and_named(desk):
    claim = CLOUD | {"evidence": "Table 9 covers 40 evenings. It holds for 77.7% of owls."}
    assert "has 77.7%, which the paper lacks" in answer(desk, json.dumps(reply(claims=[claim]))).stdout
    assert scans(desk)[0]["claims"][0]["evidence"] == "Table 9 covers 40 evenings."


def test_a_reply_given_as_a_paper_is_told_where_it_goes(desk):
    assert "add PAPER --reply FILE" in desk.run("add", desk.write("reply.txt", REPLY), code=1).stderr
