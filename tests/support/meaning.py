"""One download of the embedding model, and one store of vectors, for every test and every run."""

import os
from functools import cache
from unittest.mock import patch

import pytest
from filelock import FileLock

from generator.meaning import model
from support.desk import REPOSITORY

KEPT = REPOSITORY / ".pytest_cache" / "meaning"


@cache
def why_no_model():
    """Empty once the model is in KEPT. A slow mirror gets more time here than a build would give it."""
    KEPT.mkdir(parents=True, exist_ok=True)
    patience = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", model.PATIENCE))
    with FileLock(KEPT / "lock"), patch.multiple(model, meaning_folder=lambda: KEPT, PATIENCE=patience):
        try:
            model.downloaded(lambda *progress: None)
        except model.NoModel as why:
            return str(why)
    return ""


def use_cache(folder, monkeypatch):
    """Make `folder` the cache, empty but for the model and its vectors. No test reaches the hub afterwards."""
    if why_no_model():
        # Offline, tests of other things must not trip over the line that says so.
        monkeypatch.setattr("generator.meaning.measure.complain", lambda *warning: None)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    if not model.meaning_folder().exists():
        model.meaning_folder().parent.mkdir(parents=True, exist_ok=True)
        model.meaning_folder().symlink_to(KEPT)


def require_model():
    if why := why_no_model():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"the embedding model could not be downloaded: {why}")
