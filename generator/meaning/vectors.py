"""Texts as unit vectors. Each is embedded once, and kept under its digest."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from hashlib import sha256
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from generator.base.database import by_key, opened
from generator.base.terminal import complain
from generator.base.workers import Progress
from generator.language.other_languages import is_english
from generator.meaning.model import meaning_folder

Matrix = NDArray[np.float32]
Text = tuple[str, str]
"""A title, and what follows it."""

DIMENSIONS = 384
# The length that the model was made for.
MOST_TOKENS = 256
# Vectors are saved this many at a time, so an interrupted run keeps its work.
BATCH = 200
# Another model, or another way to embed, needs another name.
STORE = "vectors-1.sqlite"
_SCHEMA = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB, crc INTEGER)"
AVERAGE_PAPER = Path(__file__).parent / "data" / "average-paper.txt"


def vectors_of(texts: Sequence[Text], files: Sequence[Path], progress: Progress) -> Matrix:
    """A row for each text."""
    keys = list(map(key_of, texts))
    known = _load(list(set(keys)))
    missing = list({key: text for key, text in zip(keys, texts, strict=True) if key not in known}.items())
    for start in range(0, len(missing), BATCH):
        if len(missing) > BATCH and start % (5 * BATCH) == 0:
            complain("note", [f"Reading papers and topics for their meaning, once: {len(missing) - start:,} to go."])
        batch = dict(missing[start : start + BATCH])
        with ThreadPoolExecutor(4) as pool:
            made = pool.map(_embedder(*files), batch.values())
            for done, (key, vector) in enumerate(zip(batch, made, strict=True), start + 1):
                known[key] = vector
                progress("Reading for meaning", done, len(missing))
        save({key: known[key] for key in batch})
    return np.frombuffer(b"".join(map(known.__getitem__, keys)), "<f2").reshape(-1, DIMENSIONS).astype(np.float32)


@cache
def average_paper() -> Matrix:
    """The mean vector of many abstracts in computing."""
    return np.loadtxt(AVERAGE_PAPER, np.float32, encoding="utf-8").ravel()


def key_of(text: Text) -> bytes:
    return sha256(_passage(text)).digest()[:16]


def _passage(text: Text) -> bytes:
    return ". ".join(filter(None, text)).encode(errors="replace")


@cache
def _embedder(weights: Path, vocabulary: Path) -> Callable[[Text], bytes]:
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    settings = Tokenizer.from_file(vocabulary)
    settings.padding, settings.truncation = None, Truncation(max_length=MOST_TOKENS)
    tokenizer = settings.compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

    def embed(text: Text) -> bytes:
        """One at a time: the model scales its numbers to its whole input, so a batch would change each vector."""
        # The model reads only English, and takes any two texts in another language to be alike.
        if text[1] and not is_english(text[1]):
            return bytes(2 * DIMENSIONS)
        ids = np.array([tokenizer.encode(_passage(text).decode()).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        return bytes((mean / np.linalg.norm(mean)).astype("<f2").tobytes())

    return embed


def _load(keys: Sequence[bytes]) -> dict[bytes, bytes]:
    rows = []
    with opened(meaning_folder() / STORE, _SCHEMA) as store:
        for among, some in by_key(keys):
            rows += store.execute(f"SELECT key, vector, crc FROM vectors WHERE {among}", some).fetchall()
    return {key: vector for key, vector, crc in rows if isinstance(vector, bytes) and crc32(key + vector) == crc}


def save(vectors: dict[bytes, bytes]) -> None:
    rows = [(key, vector, crc32(key + vector)) for key, vector in vectors.items()]
    with opened(meaning_folder() / STORE, _SCHEMA) as store:
        store.executemany("REPLACE INTO vectors VALUES (?, ?, ?)", rows)
