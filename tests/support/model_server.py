"""An OpenAI-compatible server on loopback that answers from a script."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Answer(NamedTuple):
    body: object
    status: int = 200
    headers: tuple = ()


HANG, TRICKLE, HANG_UP = "hang", "trickle", "hang up"


def completion(content, *, finish="stop", usage=(3000, 500), **message):
    text = json.dumps(content) if isinstance(content, dict) else content
    body = {
        "choices": [{"index": 0, "message": {"role": "assistant", "content": text} | message, "finish_reason": finish}]
    }
    return Answer(body | ({"usage": {"prompt_tokens": usage[0], "completion_tokens": usage[1]}} if usage else {}))


def error(status, message, headers=None, **details):
    return Answer({"error": {"message": message} | details}, status, tuple((headers or {}).items()))


def put_to_reader(request):
    """The sources and statements of a second reading, with its mark."""
    mark, data = re.match(r"== (\w+) ==\n(.*)\n== \1 ==", request["messages"][-1]["content"], re.S).groups()
    return json.loads(data) | {"mark": mark}


def reader(*false, change=lambda verdicts: verdicts):
    """A second reader that fails each statement with any of these words in it."""

    def verdict(statement):
        word = "supported" if statement["cites"] else "common knowledge"
        is_false = any(words in statement["text"] for words in false)
        return {"n": statement["n"], "note": "Not so.", "verdict": "fails" if is_false else word}

    def answer(request):
        put = put_to_reader(request)
        verdicts = change([verdict(statement) for statement in put["statements"]])
        return completion({"mark": put["mark"], "verdicts": verdicts}, usage=(len(str(request)) // 4, 200))

    return answer


class ModelServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1/"
        self.requests, self.request_headers, self.script = [], [], [error(500, "nothing was scripted")]
        # Second readings are kept and answered apart from the script.
        self.readings, self.reader = [], reader()
        self.closing = threading.Event()

    def answers(self, *script):
        """In order, and the last for ever. An entry may be a function of the request."""
        self.script = list(script)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.request_headers.append(self.headers)
        if request["messages"][0]["content"].startswith("You are a newspaper's fact checker"):
            server.readings.append(request)
            answer = server.reader
        else:
            server.requests.append(request)
            answer = server.script.pop(0) if len(server.script) > 1 else server.script[0]
        if self.path != "/v1/chat/completions":
            answer = Answer(b"<html>Not found</html>", 404)
        with suppress(ConnectionError):
            self._send(answer(request) if callable(answer) else answer)

    def _send(self, answer):
        if answer == HANG:
            self.server.closing.wait()
        elif answer == TRICKLE:
            self.send_response(200)
            self.end_headers()
            while not self.server.closing.wait(0.05):
                self.wfile.write(b" ")
        elif answer != HANG_UP:
            body = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
            self.send_response(answer.status)
            for name, value in (("Content-Type", "application/json"), ("Content-Length", len(body)), *answer.headers):
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def running():
    with ModelServer() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
            thread.join()
