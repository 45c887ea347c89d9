"""The fixtures that every folder of tests has."""

import os

import pytest
from hypothesis import HealthCheck, settings
from support.desk import Desk
from support.meaning import require_model, use_cache
from support.services import Clock, Services, serving

from generator.base.terminal import complain

settings.register_profile(
    "seeded", derandomize=True, max_examples=100, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# This is no address, so a test that forgets the fixture fails before it can reach the real arXiv.
os.environ["BROADSHEET_MIRROR"] = "use the services fixture"


@pytest.fixture(scope="session", autouse=True)
def own_caches(tmp_path_factory):
    """No run reads the user's cache or another run's. Child processes keep bytecode, even where that is turned off."""
    with pytest.MonkeyPatch.context() as patch:
        use_cache(tmp_path_factory.mktemp("cache"), patch)
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture
def with_model():
    """For a test that needs the embedding. Every other test has it too, when it can be downloaded."""
    require_model()


@pytest.fixture
def without_model(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "no-model"))
    monkeypatch.setattr("generator.meaning.measure.complain", complain)


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path / "newspaper")


@pytest.fixture
def services(tmp_path, monkeypatch):
    """The services on loopback, with an empty cache and a clock that takes no time to wait on."""
    with serving(Services()) as server:
        server.clock = Clock()
        monkeypatch.setattr("generator.sources.client.time", server.clock)
        monkeypatch.setenv("BROADSHEET_MIRROR", server.url)
        use_cache(tmp_path / "cache", monkeypatch)
        yield server
