"""Requests to a service, at the pace that it asks for. No other host is ever contacted."""

import os
import time
from collections.abc import Callable
from typing import NamedTuple

import httpx
from filelock import FileLock

from generator import __version__
from generator.base.cache import Cache
from generator.base.errors import BroadsheetError, Problem
from generator.base.retry import Setback, retry, retry_after
from generator.base.settings import parse_address
from generator.sources.pdf import MAX_BYTES
from generator.sources.records import Unavailable

MIRROR = "BROADSHEET_MIRROR"
USER_AGENT = f"Broadsheet/{__version__} (a static research newspaper)"

_PAUSES = (5, 15, 45)
_LONGEST_PAUSE = 180
_SILENCE = httpx.Timeout(60, connect=15)
_LONGEST_DOWNLOAD = 300
_MOST_REDIRECTS = 3
_MOST_FAULTS_IN_A_ROW = 2


class Host(NamedTuple):
    name: str
    address: str
    domain: str
    """Where a redirect may lead."""
    pace: float
    """Seconds from the end of one request to the start of the next."""


class Answer(NamedTuple):
    status: int
    """0 when none came."""
    content: bytes = b""
    """Cut off once it is past MAX_BYTES."""
    headers: httpx.Headers = httpx.Headers()
    broke_off: bool = False


class Client:
    """One run's requests to one service. Once the service has refused or given out, nothing more is sent to it."""

    def __init__(self, host: Host, cache: Cache, tell: Callable[[str], None]) -> None:
        self._host, self._tell = host, tell
        self._last_request = cache.folder / f"{host.address}.time"
        self._mirror = _mirror()
        self.origin = self._mirror or f"https://{host.address}"
        self._http: httpx.Client | None = None
        self._stopped, self._faults = "", 0

    def close(self) -> None:
        if self._http:
            self._http.close()

    def get(self, path: str, is_whole: Callable[[bytes], bool] = lambda content: True) -> Answer:
        """Tries again after a passing fault, and after a 200 whose content is not whole.

        A fault that waiting may mend raises Unavailable. One that is more likely this address's own is returned.
        """
        if self._stopped:
            raise Unavailable(self._stopped)

        def setback_in(answer: Answer) -> Setback | None:
            if answer.status == 403:
                raise self._stop("refused access (HTTP 403), and nothing more was sent to it. Wait a day")
            if not (fault := _fault(answer, is_whole)):
                return None
            if (asked := retry_after(answer.headers) or 0) > _LONGEST_PAUSE:
                raise self._stop(f"{fault} and asks for a wait of {asked / 60:,.0f} minutes. Try again then")
            return Setback(asked)

        def wait(seconds: float, answer: Answer) -> None:
            self._tell(f"{self._host.name} {_fault(answer, is_whole)}. Trying again in {seconds:.0f} s.")
            time.sleep(seconds)

        answer = retry(lambda: self._follow(httpx.URL(self.origin + path)), setback_in, wait, _PAUSES)
        if not (fault := _fault(answer, is_whole)):
            self._faults = 0
            return answer
        self._faults += 1
        why = f"{fault}, {len(_PAUSES) + 1} times over. Try again later"
        if answer.status == 429 or self._faults >= _MOST_FAULTS_IN_A_ROW:
            raise self._stop(why)
        if answer.status in (0, 503) or (answer.status == 200 and not is_whole(answer.content)):
            raise Unavailable(f"{self._host.name} {why}.")
        return answer

    def _stop(self, why: str) -> Unavailable:
        self._stopped = f"{self._host.name} {why}."
        return Unavailable(self._stopped)

    def _follow(self, url: httpx.URL) -> Answer:
        for _ in range(_MOST_REDIRECTS + 1):
            answer = self._in_turn(url)
            if not (300 <= answer.status < 400 and "location" in answer.headers):
                break
            target = url.join(answer.headers["location"])
            if target.netloc != url.netloc and not f".{target.host}".endswith(f".{self._host.domain}"):
                break
            url = httpx.URL((self._mirror or f"https://{target.host}") + target.raw_path.decode())
        return answer

    def _in_turn(self, url: httpx.URL) -> Answer:
        """The time of the last request is on disk, so that the pace holds from one command to the next."""
        with FileLock(self._last_request.with_suffix(".lock")):
            last = self._last_request.stat().st_mtime if self._last_request.exists() else 0
            time.sleep(min(self._host.pace, max(0, last + self._host.pace - time.time())))
            try:
                return self._request(url)
            except (httpx.HTTPError, httpx.InvalidURL):
                return Answer(0)
            finally:
                self._last_request.touch()
                os.utime(self._last_request, (time.time(), time.time()))

    def _request(self, url: httpx.URL) -> Answer:
        self._http = self._http or self._open()
        deadline, content = time.time() + _LONGEST_DOWNLOAD, bytearray()
        with self._http.stream("GET", url) as response:
            try:
                for chunk in response.iter_bytes():
                    content += chunk
                    if time.time() > deadline:
                        return Answer(0)
                    if len(content) > MAX_BYTES:
                        break
            except (httpx.RemoteProtocolError, httpx.ReadError):
                return Answer(response.status_code, bytes(content), response.headers, broke_off=True)
        return Answer(response.status_code, bytes(content), response.headers)

    def _open(self) -> httpx.Client:
        try:
            return httpx.Client(headers={"User-Agent": USER_AGENT}, timeout=_SILENCE, trust_env=not self._mirror)
        except (ImportError, ValueError):
            # The error is left out, as it can quote a proxy's password.
            raise self._stop("cannot be reached through this proxy. Check ALL_PROXY and HTTPS_PROXY") from None


def _fault(answer: Answer, is_whole: Callable[[bytes], bool]) -> str:
    if answer.status == 0:
        return "could not be reached"
    if answer.status in (408, 429) or answer.status >= 500:
        return f"answered HTTP {answer.status}"
    is_broken = answer.status == 200 and (answer.broke_off or not is_whole(answer.content))
    return "sent an empty or broken reply" if is_broken else ""


def _mirror() -> str:
    try:
        return parse_address(address).rstrip("/") if (address := os.environ.get(MIRROR, "").strip()) else ""
    except ValueError:
        raise BroadsheetError(Problem(None, f"{MIRROR} must be an address such as http://127.0.0.1:8080.")) from None
