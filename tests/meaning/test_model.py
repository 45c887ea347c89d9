"""Getting the model: a hub that fails costs a line and a few seconds, never the build."""

import socket
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from support.desk import JUDGES
from support.meaning import KEPT

from generator.meaning import model
from generator.meaning.measure import Measure

WEIGHTS = b"weights" * 1_000


@pytest.fixture
def hub(without_model, monkeypatch):
    """A hub on loopback, with a small file in place of the model."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response(server.status)
            self.send_header("content-length", str(server.length or len(server.body)))
            self.end_headers()
            self.wfile.write(server.body)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.status, server.body, server.length = [], 200, WEIGHTS, 0
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(model, "FILES", {"onnx/small.onnx": (len(WEIGHTS), sha256(WEIGHTS).hexdigest())})
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.delenv("HF_HUB_OFFLINE")
        yield server
        server.shutdown()


def test_the_model_is_downloaded_once_with_progress_and_again_when_damaged(hub, capsys):
    shown = []
    assert Measure(progress=lambda label, done, total: shown.append(done / total)).has_meaning
    assert shown[-1] == 1 and "Downloading the embedding model" in capsys.readouterr().err
    assert Measure().has_meaning
    assert hub.asked == [f"/{model.NAME}/resolve/main/onnx/small.onnx"]
    (model.meaning_folder() / "small.onnx").write_bytes(WEIGHTS[:9])
    assert Measure().has_meaning
    assert (model.meaning_folder() / "small.onnx").read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"status": 503}, "answered 503"),
        ({"body": WEIGHTS.upper()}, "damaged"),
        ({"body": WEIGHTS * 2}, "damaged"),
        ({"body": WEIGHTS[:9], "length": len(WEIGHTS)}, "no answer"),
    ],
)
def test_a_failed_download_is_one_warning_and_leaves_nothing(hub, capsys, fault, said):
    vars(hub).update(fault)
    measure = Measure()
    assert not measure.has_meaning and not measure.has_meaning
    [warning] = [line for line in capsys.readouterr().err.splitlines() if line.startswith("warning")]
    assert said in warning and "words and references alone" in warning
    assert list(model.meaning_folder().iterdir()) == []


def test_the_download_goes_through_a_proxy(hub, monkeypatch):
    address = f"http://127.0.0.1:{hub.server_port}"
    monkeypatch.setenv("http_proxy", address)
    monkeypatch.setenv("no_proxy", "")
    assert Measure().has_meaning
    # Only a proxy is asked for a whole address.
    assert hub.asked == [f"{address}/{model.NAME}/resolve/main/onnx/small.onnx"]


@pytest.mark.parametrize(
    ("name", "value"),
    [("https_proxy", "ftp://me:secret@127.0.0.1"), ("https_proxy", "http://me:secret"), ("SSL_CERT_FILE", "absent")],
)
def test_a_bad_proxy_or_certificate_setting_is_named_and_not_quoted(hub, monkeypatch, capsys, name, value):
    monkeypatch.setenv(name, value)
    assert not Measure().has_meaning
    warning = capsys.readouterr().err
    assert name.upper() in warning and "secret" not in warning


def test_a_silent_hub_is_given_up(hub, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{silent.getsockname()[1]}")
        monkeypatch.setattr(model, "PATIENCE", 0.05)
        assert not Measure().has_meaning


def test_an_offline_build_asks_nothing_and_still_makes_its_story(hub, desk, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    desk.add_samples(*JUDGES)
    assert desk.build("--strict").output.count("No embedding model") == 1
    assert (len(desk.stories()), hub.asked) == (1, [])


def test_a_local_copy_needs_no_download(with_model, without_model):
    assert Measure(KEPT).has_meaning


def test_a_local_copy_that_is_not_the_model_stops_the_build_and_names_the_file(desk):
    desk.add_samples(*JUDGES)
    desk.configure("embeddings: nowhere")
    assert "onnx/model_quantized.onnx is missing" in desk.run("build", code=1).output
    assert desk.stories() == []
