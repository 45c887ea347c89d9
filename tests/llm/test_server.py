"""Each way that a model's server fails ends in a reply or a clear message, after a bounded number of requests."""

import socket
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from support.model_server import HANG, HANG_UP, TRICKLE, Answer, completion, error, running

from generator.base.settings import ModelSettings
from generator.llm.failures import ContextTooSmall, RequestFailed, ServerFailure, StoryDeclined
from generator.llm.replies import UnreadableReply, json_in
from generator.llm.server import Server

KEY = "sk-test-0123456789abcdef"
MESSAGES = [{"role": "system", "content": "Rules. " * 300}, {"role": "user", "content": "Data. " * 1000}]
GOOD = completion("good")


@pytest.fixture
def fake():
    with running() as server:
        yield server


class Client(Server):
    """Notes its pauses instead of taking them."""

    def __init__(self, url, key=KEY, timeout=30, temperature=None):
        self.pauses = []
        model = ModelSettings(url, "test-model", "TEST_KEY", timeout, temperature=temperature)
        super().__init__(model, key, self.pauses.append)

    def text(self):
        return self.ask(MESSAGES, {"type": "object"}).text

    def failure(self, kind=ServerFailure):
        with pytest.raises(ServerFailure) as caught:
            self.text()
        assert caught.type in ((kind, RequestFailed) if kind is ServerFailure else (kind,))
        return str(caught.value)


def formats(fake):
    return [request.get("response_format", {}).get("type") for request in fake.requests]


def test_a_request_has_the_key_a_strict_schema_one_limit_and_no_sampling_settings(fake):
    fake.answers(GOOD)
    assert Client(fake.url).text() == "good"
    [request] = fake.requests
    assert set(request) == {"model", "messages", "max_tokens", "response_format"}
    assert request["response_format"]["json_schema"] == {
        "name": "writing",
        "strict": True,
        "schema": {"type": "object"},
    }
    assert fake.request_headers[0]["Authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize("key", ["", "another-key"])
def test_no_credential_is_taken_from_the_environment(fake, monkeypatch, key):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}\nX-Api-Key: {KEY}")
    fake.answers(GOOD)
    Client(fake.url, key=key).text()
    assert KEY not in str(fake.request_headers[0])
    assert ("Authorization" in fake.request_headers[0]) == bool(key)


def test_the_caller_names_the_schema_and_the_limit_or_asks_for_any_json(fake):
    fake.answers(GOOD, error(400, "Invalid value", param="response_format"), GOOD)
    client = Client(fake.url)
    client.ask(MESSAGES, {"type": "object"}, purpose="scan", reply_limit=16_000)
    assert fake.requests[0]["response_format"]["json_schema"]["name"] == "scan"
    assert fake.requests[0]["max_tokens"] == 16_000
    client.ask(MESSAGES, None)
    assert formats(fake) == ["json_schema", "json_object", None]


@pytest.mark.parametrize("temperature", [0, 0.2])
def test_a_temperature_that_is_set_is_sent_and_its_refusal_names_the_setting(fake, temperature):
    fake.answers(error(400, "Unsupported value: only the default (1) is supported.", param="temperature"))
    assert "Remove model.temperature" in Client(fake.url, temperature=temperature).failure()
    assert [request["temperature"] for request in fake.requests] == [temperature]


CONTEXT = "This model's maximum context length is 6000 tokens. However, you requested"
AFFORD = "This request requires more credits, or fewer max_tokens. You requested up to {} tokens, but can only afford"


@pytest.mark.parametrize(
    ("status", "message", "limits"),
    [
        (400, CONTEXT + " {} output tokens and your prompt contains 2400 input tokens", [3600]),
        (400, CONTEXT + " {} output tokens and your prompt contains at least 1 input tokens", [5333, 3555]),
        (400, CONTEXT + " 10400 tokens (2400 in the messages, {} in the completion)", [3600]),
        (400, "max_tokens is too large: {}. This model supports at most 3600 completion tokens", [3600]),
        (400, "`max_tokens` must be less than or equal to `3600`", [3600]),
        (402, AFFORD + " 3,600.", [3600]),
    ],
)
def test_a_limit_that_is_too_high_is_lowered_for_that_request(fake, status, message, limits):
    fake.answers(
        lambda asked: error(status, message.format(asked["max_tokens"])) if asked["max_tokens"] > 3600 else GOOD
    )
    client = Client(fake.url)
    assert client.text() == client.text() == "good"
    assert [request["max_tokens"] for request in fake.requests] == [8000, *limits] * 2
    assert set(formats(fake)) == {"json_schema"}


def test_credit_for_no_whole_reply_is_no_credit(fake):
    fake.answers(error(402, AFFORD.format(8000) + " 40"))
    assert "out of credit" in Client(fake.url).failure()
    assert len(fake.requests) == 1
    fake.answers(error(402, AFFORD.format(8000) + " 1100"), completion("half", finish="length"))
    assert "out of credit" in Client(fake.url).failure()


def test_a_refused_limit_is_renamed_and_that_is_remembered(fake):
    refusal = error(400, "Unsupported parameter: use 'max_completion_tokens' instead.", param="max_tokens")
    fake.answers(lambda request: refusal if "max_tokens" in request else GOOD)
    client = Client(fake.url)
    assert client.text() == client.text() == "good"
    assert ["max_completion_tokens" in request for request in fake.requests] == [False, True, True]
    assert formats(fake) == ["json_schema"] * 3


def test_a_limit_that_the_context_cannot_hold_is_dropped(fake):
    refusal = error(
        400, "Maximum context length is 4096. You requested 10400 (2400 in the messages, 8000 in the completion)"
    )
    fake.answers(lambda request: refusal if any(name.startswith("max_") for name in request) else GOOD)
    assert Client(fake.url).text() == "good"


@pytest.mark.parametrize(
    "refusal",
    [
        error(400, "Invalid value", param="response_format"),
        error(422, "Bad request"),
        error(500, "Failed to parse grammar"),
    ],
)
def test_without_structured_output_it_steps_down_to_json_mode_and_then_to_text(fake, refusal):
    fake.answers(lambda request: refusal if "response_format" in request else GOOD)
    client = Client(fake.url)
    assert client.text() == client.text() == "good"
    assert formats(fake) == ["json_schema", "json_object", None, None]


def test_a_model_with_no_system_role_gets_one_message(fake):
    refusal = error(400, "Provider returned error", metadata={"raw": "Developer instruction is not enabled"})
    fake.answers(lambda request: refusal if request["messages"][0]["role"] == "system" else GOOD)
    assert Client(fake.url).text() == "good"
    [message] = fake.requests[-1]["messages"]
    assert "Rules." in message["content"] and "Data." in message["content"]


@pytest.mark.parametrize(
    ("answer", "requests", "said"),
    [
        (error(401, "Bad key"), 1, "Check the key in TEST_KEY"),
        (error(403, "Forbidden"), 1, "refused access (HTTP 403)"),
        (error(402, "Pay up"), 1, "out of credit"),
        (error(429, "You exceeded your quota", code="insufficient_quota"), 1, "out of credit"),
        (error(400, "Your credit balance is too low"), 1, "out of credit"),
        (error(200, "Insufficient funds", code=402), 1, "out of credit"),
        (error(404, "model 'test-model' not found"), 1, "not found. Check model.name"),
        (error(400, "Something else"), 3, "HTTP 400: Something else"),
        (error(500, "Broken"), 3, "HTTP 500: Broken"),
        (error(529, "Overloaded"), 3, "HTTP 529: Overloaded"),
        (error(429, "Slow down"), 3, "HTTP 429: Slow down"),
        (error(429, "Slow down", {"Retry-After": 0}), 8, "HTTP 429: Slow down"),
        (error(429, "Slow down", {"Retry-After": 3600}), 1, "busy for longer than Broadsheet will wait"),
        (error(200, "Provider fell over"), 3, "Provider fell over"),
        (Answer({"error": "Just a string"}), 3, "Just a string"),
        (
            Answer({"choices": [{"error": {"code": 502, "message": "Cut off"}, "message": {"content": "a"}}]}),
            3,
            "Cut off",
        ),
        (Answer({"choices": []}), 3, "no reply"),
        (Answer({"choices": [None], "usage": "none"}), 3, "no reply"),
        (completion("half", finish="error"), 3, "no reply"),
        (Answer(b"<html>Welcome</html>"), 1, "not a chat completion. Check model.url"),
        (Answer(b"<html>Bad gateway</html>", 502), 3, "HTTP 502"),
        (HANG_UP, 3, "could not be reached"),
    ],
)
def test_a_failure_is_named_after_few_requests(fake, answer, requests, said):
    fake.answers(answer)
    message = Client(fake.url).failure()
    assert said in message and "<html>" not in message
    assert len(fake.requests) == requests


def test_a_wrong_path_points_at_the_url(fake):
    assert "usually ends in /v1" in Client(fake.url.removesuffix("v1/")).failure()


def test_a_server_that_is_down_is_tried_three_times():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        client = Client(f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1/")
        assert "could not be reached" in client.failure()
    assert client.cost().endswith("for 3 requests.")


@pytest.mark.parametrize("answer", [error(503, "Queue full"), error(200, "Rate limited", code=429), HANG_UP])
def test_a_passing_fault_is_retried(fake, answer):
    fake.answers(answer, GOOD)
    assert Client(fake.url).text() == "good"


@pytest.mark.parametrize(
    ("headers", "pause"), [({"Retry-After": 7}, 7), ({"retry-after-ms": 250, "Retry-After": 1}, 0.25)]
)
def test_retry_after_is_obeyed(fake, headers, pause):
    fake.answers(error(429, "Slow down", headers), GOOD)
    client = Client(fake.url)
    assert client.text() == "good"
    assert client.pauses == [pause]


def test_retry_after_may_be_a_date(fake):
    def in_a_minute(request):
        return error(429, "Later", {"Retry-After": format_datetime(datetime.now(UTC) + timedelta(minutes=1), True)})

    fake.answers(in_a_minute, GOOD)
    client = Client(fake.url)
    assert client.text() == "good"
    assert client.pauses == [pytest.approx(45, abs=15)]


def test_waiting_has_one_budget_for_the_whole_run(fake):
    busy = error(429, "Slow down", {"Retry-After": 50})
    fake.answers(busy, GOOD, busy, GOOD, busy, GOOD)
    client = Client(fake.url)
    assert client.text() == client.text() == "good"
    assert "busy for longer" in client.failure()
    assert client.pauses == [50, 50]


def test_a_renewed_allowance_lasts_for_any_number_of_papers(fake):
    fake.answers(*[error(429, "Slow down", {"Retry-After": 50}), GOOD] * 10)
    client = Client(fake.url)
    for _ in range(10):
        client.renew()
        assert client.text() == "good"


@pytest.mark.parametrize("answer", [HANG, TRICKLE])
def test_a_slow_server_is_left_at_the_timeout_and_not_asked_again(fake, answer):
    fake.answers(answer)
    client = Client(fake.url, timeout=1)
    assert "no reply in 1 s. If the model is just slow, raise model.timeout" in client.failure()
    assert client.cost().endswith("for 1 request.")


def test_one_piece_gets_ten_timeouts(fake):
    fake.answers(error(429, "Slow down", {"Retry-After": 29}), HANG)
    assert "used up the 30 seconds" in Client(fake.url, timeout=3).failure()


@pytest.mark.parametrize(
    "answer",
    [
        error(400, "the request exceeds the available context size", type="exceed_context_size_error"),
        error(500, "too big", type="exceed_context_size_error"),
        error(400, "Too many", code="context_length_exceeded"),
        completion("looks fine", usage=(700, 400)),
    ],
)
def test_a_prompt_that_overflows_or_is_silently_cut_says_how_to_make_room(fake, answer):
    fake.answers(answer)
    assert "OLLAMA_CONTEXT_LENGTH" in Client(fake.url).failure(ContextTooSmall)
    assert len(fake.requests) == 1


def test_a_content_filter_stops_one_story_only(fake):
    fake.answers(error(400, "The prompt was filtered", code="content_filter"))
    assert "content filter" in Client(fake.url).failure(StoryDeclined)
    assert len(fake.requests) == 1


@pytest.mark.parametrize("status", [200, 400, 401, 402, 500])
@pytest.mark.parametrize("echo", [KEY, f"Bearer_{KEY}", "sk-test-012*****cdef"])
def test_no_message_repeats_the_key(fake, status, echo):
    fake.answers(error(status, f"Incorrect key provided: {echo}"))
    assert "sk-test" not in Client(fake.url).failure()


def test_content_in_parts_leaves_out_the_thinking(fake):
    fake.answers(completion([{"type": "thinking", "text": "hmm"}, {"type": "text", "text": "good"}], usage=None))
    assert Client(fake.url).text() == "good"


@pytest.mark.parametrize("backslash", ["\\", "\\\\"])
def test_tex_in_a_reply_reads_the_same_with_one_backslash_or_two(backslash):
    text = r"$\beta$, $\theta$, $\alpha$, $\nu$, $\rho$, $\upsilon$ and $3 \times 4$".replace("\\", backslash)
    reply = f'{{"claims": [{{"text": "{text}"}}, "a \\"b\\"\\n\\u00e9",\n]}}'
    assert json_in(reply, "claims") == {"claims": [{"text": "β, θ, α, ν, ρ, υ and 3 × 4"}, 'a "b" é']}


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ('{"claims": [{"text": "Half', "it stops part-way"),
        ('{"claims": ["a" "b"]}', 'it breaks after {"claims": ["a" "'),
    ],
)
def test_a_broken_reply_says_where_it_breaks(reply, said):
    with pytest.raises(UnreadableReply) as caught:
        json_in(f"Here it is, {{as asked}}:\n```json\n{reply}", "claims")
    assert said.partition(" after ")[0] in str(caught.value) and str(caught.value).endswith(said[-10:])


@pytest.mark.parametrize(
    "nothing",
    [
        completion(None),
        completion(" \n"),
        completion("The model is overloaded. Please try again later."),
        Answer(b""),
        Answer(b"Overloaded"),
        Answer({"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}),
    ],
)
def test_a_200_with_nothing_or_an_excuse_is_a_passing_fault(fake, nothing):
    fake.answers(nothing, GOOD, nothing)
    client = Client(fake.url)
    assert client.text() == "good"
    client.failure(RequestFailed)


def test_a_request_too_large_for_the_rate_limit_is_an_overflow_unless_a_shorter_reply_would_fit(fake):
    said = "Request too large for m in organization o on tokens per min (TPM): Limit 30000, Requested {}."
    fake.answers(error(429, said.format(45000)), error(429, said.format(32000)), GOOD)
    client = Client(fake.url)
    assert "rate limit" in client.failure(ContextTooSmall)
    assert client.text() == "good"
    assert ([request["max_tokens"] for request in fake.requests], client.pauses) == ([8000, 8000, 6000], [])


def test_an_error_in_a_list_gives_its_message_and_its_wait(fake):
    details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "7.5s"}]
    fake.answers(Answer([{"error": {"code": 429, "message": "Quota exceeded.", "details": details}}], 429))
    client = Client(fake.url)
    assert client.failure() == "HTTP 429: Quota exceeded"
    assert client.pauses[:5] == [7.5] * 5
