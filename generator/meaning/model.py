"""The embedding model's files: a local copy, or a download that is checked against pinned digests."""

import os
import time
from hashlib import file_digest, sha256
from pathlib import Path

from generator.base.cache import cache_folder
from generator.base.errors import BroadsheetError, Problem
from generator.base.files import write_whole
from generator.base.terminal import complain
from generator.base.workers import Progress

NAME = "Xenova/all-MiniLM-L6-v2"
# Each file's size and SHA-256. The planner's bars suit this model and no other.
FILES = {
    "onnx/model_quantized.onnx": (22_972_370, "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"),
    "tokenizer.json": (711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
}
# A download may be silent for this many seconds, and earns one more for each SLOWEST bytes that arrive.
PATIENCE = 6.0
SLOWEST = 20_000


class NoModel(Exception):
    """Why the model could not be downloaded."""


def meaning_folder() -> Path:
    """Holds the model and the vectors, and no paper's text."""
    return cache_folder() / "meaning"


def local_copy(folder: Path) -> list[Path]:
    """The files, as the hub lays them out or side by side. The editor asked for these, so nothing stands in."""
    paths = [folder / name if (folder / name).exists() else folder / Path(name).name for name in FILES]
    for name, path in zip(FILES, paths, strict=True):
        if not _is_sound(path, name):
            fault = "is damaged, or from another model" if path.exists() else "is missing"
            fix = f'Copy it from {_address(name)}, or remove "embeddings" from the settings.'
            raise BroadsheetError(Problem(folder, f"embeddings: {name} {fault}. {fix}"))
    return paths


def downloaded(progress: Progress) -> list[Path]:
    """The files in the cache, after fetching any that is missing or damaged."""
    paths = [meaning_folder() / Path(name).name for name in FILES]
    for name, path in zip(FILES, paths, strict=True):
        if not _is_sound(path, name):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, _download(name, progress))
            except OSError as error:
                raise NoModel(f"{path.parent} cannot be written: {error.strerror}") from error
    return paths


def _is_sound(path: Path, name: str) -> bool:
    try:
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest() == FILES[name][1]
    except OSError:
        return False


def _address(name: str) -> str:
    return f"{(os.environ.get('HF_ENDPOINT') or 'https://huggingface.co').rstrip('/')}/{NAME}/resolve/main/{name}"


def _download(name: str, progress: Progress) -> bytes:
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "on", "true", "yes"):
        raise NoModel("HF_HUB_OFFLINE is set")
    import httpx

    try:
        client = httpx.Client(follow_redirects=True, timeout=PATIENCE)
    except OSError:
        raise NoModel("SSL_CERT_FILE names no file of certificates") from None
    except (ImportError, ValueError, httpx.InvalidURL):
        # The error is left out, as it can quote a proxy's password.
        raise NoModel("the proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY cannot be used") from None
    (size, digest), content, start = FILES[name], bytearray(), time.monotonic()
    try:
        with client, client.stream("GET", _address(name)) as reply:
            if not reply.is_success:
                raise NoModel(f"the hub answered {reply.status_code}")
            if name.endswith(".onnx"):
                complain("note", [f"Downloading the embedding model {NAME} ({size / 1e6:.0f} MB), once."])
            for chunk in reply.iter_bytes():
                content += chunk
                if len(content) > size:
                    break
                if time.monotonic() - start > PATIENCE + len(content) / SLOWEST:
                    raise NoModel("the hub is too slow")
                progress(f"Downloading {Path(name).name}", 50 * len(content) // size, 50)
    except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
        raise NoModel(f"no answer from the hub: {error}") from error
    if sha256(content).hexdigest() != digest:
        raise NoModel("the download was damaged")
    return bytes(content)
