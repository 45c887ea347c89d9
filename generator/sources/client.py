"""Requests to a service, at the pace that it asks for. No other host is ever contacted."""

import os
import re
import time
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlencode

import httpx
from filelock import FileLock

from generator import __version__
from generator.base.cache import Cache
from generator.base.errors import BroadsheetError, Problem
from generator.base.retry import Setback, retry, retry_after
from generator.base.settings import parse_address
from generator.base.terminal import complain
from generator.sources.pdf import MAX_BYTES
from generator.sources.records import Stuck, Unavailable

MIRROR = "BROADSHEET_MIRROR"
USER_AGENT = f"Broadsheet/{__version__} (a static research newspaper)"

_PAUSES = (5, 15, 45)
_LONGEST_PAUSE = 180
_SILENCE = httpx.Timeout(60, connect=15)
_LONGEST_DOWNLOAD = 300
_MOST_REDIRECTS = 3
_MOST_FAULTS_IN_A_ROW = 4
# arXiv throttles with 406 too.
_THROTTLED = (406, 429)


class Host(NamedTuple):
    name: str
    address: str
    domain: str
    """Where a redirect may lead."""
    pace: float
    """Seconds from the end of one request to the start of the next."""
    contact: str = ""
    """The parameter in which it asks for an e-mail address."""
    mirrored: str = ""
    """What its paths begin with at a mirror."""
    key_env: str = ""
    """The variable that may hold a key for it."""


class Answer(NamedTuple):
    status: int
    """0 when none came."""
    content: bytes = b""
    """Cut off once it is past MAX_BYTES, and empty if it broke off."""
    headers: httpx.Headers = httpx.Headers()


class Client:
    """One run's requests to one service. Once the service has refused or given out, nothing more is sent to it."""

    def __init__(self, host: Host, cache: Cache, contact: str = "") -> None:
        self._host, self._pace = host, host.pace
        self._contact = urlencode({host.contact: contact}) if host.contact and contact else ""
        self._key = os.environ.get(host.key_env, "").strip()
        self._last_request = cache.folder / f"{host.address}.time"
        self.mirror = (mirror := _mirror()) and mirror + host.mirrored
        self.origin = self.mirror or f"https://{host.address}"
        self._http: httpx.Client | None = None
        self._stopped = ""
        self._faults: dict[str, list[str]] = defaultdict(list)
        """Since the last success, by the path's first step: searches can be throttled while downloads are not."""

    def close(self) -> None:
        if self._http:
            self._http.close()

    def get(
        self, path: str, is_whole: Callable[[bytes], bool], *also: int, address: str = "", pace: float = 0
    ) -> Answer:
        """A whole 200, or a status that the caller `also` has a meaning for. Anything else says nothing of the paper,
        so it is tried again, and then raises Unavailable.

        `address` is another of the service's hosts, and `pace` a slower one that this path needs.
        """
        faults = self._faults[re.split("[/?]", path)[1]]
        if self._stopped or len(faults) >= _MOST_FAULTS_IN_A_ROW:
            raise Unavailable(self._stopped or faults[-1])
        origin = f"https://{address}" if address and not self.mirror else self.origin
        url = httpx.URL(origin + path + (self._contact and ("&" if "?" in path else "?") + self._contact))

        def fault_in(answer: Answer) -> str:
            if answer.status not in (200, *also):
                return f"answered HTTP {answer.status}" if answer.status else "could not be reached"
            return "sent an empty or broken reply" if answer.status == 200 and not is_whole(answer.content) else ""

        def setback_in(answer: Answer) -> Setback | None:
            if answer.status in (401, 403):
                fix = f"Check {self._host.key_env}" if self._key else "Wait a day"
                raise self._stop(f"refused access (HTTP {answer.status}), and nothing more was sent to it. {fix}")
            if not (fault := fault_in(answer)):
                return None
            if (asked := _wait_asked(answer)) > _LONGEST_PAUSE:
                key = f", or put a free key in {self._host.key_env}" if self._host.key_env and not self._key else ""
                raise self._stop(f"{fault} and asks for a wait of {asked / 60:,.0f} minutes. Try again then{key}")
            return Setback(asked)

        def wait(seconds: float, answer: Answer) -> None:
            complain("warning", [f"{self._host.name} {fault_in(answer)}. Trying again in {seconds:.0f} s."])
            time.sleep(seconds)

        # Straight after one request has failed for good, one try shows whether the next is any different.
        answer = retry(lambda: self._follow(url, pace), setback_in, wait, () if faults else _PAUSES)
        if not (fault := fault_in(answer)):
            faults.clear()
            return answer
        why = f"{self._host.name} {fault}. Try again later."
        faults += [why] * (_MOST_FAULTS_IN_A_ROW if answer.status in _THROTTLED else 1)
        raise (Unavailable if len(faults) > 1 or answer.status in (0, 503) else Stuck)(why)

    def _stop(self, why: str) -> Unavailable:
        self._stopped = f"{self._host.name} {why}."
        return Unavailable(self._stopped)

    def _follow(self, url: httpx.URL, pace: float) -> Answer:
        asked = url.path.split("/")[1]
        for _ in range(_MOST_REDIRECTS + 1):
            answer = self._in_turn(url, max(pace, self._pace))
            if not (300 <= answer.status < 400 and "location" in answer.headers):
                break
            target = url.join(answer.headers["location"])
            if target.netloc != url.netloc and not f".{target.host}".endswith(f".{self._host.domain}"):
                break
            path = target.raw_path.decode().removeprefix(self._host.mirrored)
            url = httpx.URL((self.mirror or f"https://{target.host}") + path)
        # What a redirect to a login or maintenance page answers says nothing of the paper.
        if answer.status in (400, 404, 410) and url.path.split("/")[1] != asked:
            return Answer(302)
        if re.fullmatch("[1-9][0-9]{0,5}", a_second := answer.headers.get("x-rate-limit-limit", "")) and not pace:
            self._pace = max(self._host.pace, 1 / int(a_second))
        # An error can quote the key, and would be printed.
        is_error = self._key and answer.status != 200
        return answer._replace(content=answer.content.replace(self._key.encode(), b"")) if is_error else answer

    def _in_turn(self, url: httpx.URL, pace: float) -> Answer:
        """The time of the last request is on disk, so that the pace holds from one command to the next."""
        with FileLock(self._last_request.with_suffix(".lock")):
            last = self._last_request.stat().st_mtime if self._last_request.exists() else 0
            time.sleep(min(pace, max(0, last + pace - time.time())))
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
                content.clear()
        return Answer(response.status_code, bytes(content), response.headers)

    def _open(self) -> httpx.Client:
        if not re.fullmatch("[!-~]*", self._key):
            raise self._stop(f"was not asked, since {self._host.key_env} holds more than a key. Set it again")
        headers = {"User-Agent": USER_AGENT} | ({"Authorization": f"Bearer {self._key}"} if self._key else {})
        try:
            return httpx.Client(headers=headers, timeout=_SILENCE, trust_env=not self.mirror)
        except (ImportError, ValueError):
            # The error is left out, as it can quote a proxy's password.
            raise self._stop("cannot be reached through this proxy. Check ALL_PROXY and HTTPS_PROXY") from None


def _wait_asked(answer: Answer) -> float:
    """A daily allowance that is spent says when it returns."""
    reset = answer.headers.get("x-ratelimit-reset", "") if answer.headers.get("x-ratelimit-remaining") == "0" else ""
    return retry_after(answer.headers) or retry_after({"retry-after": reset}) or 0


def _mirror() -> str:
    try:
        return parse_address(address).rstrip("/") if (address := os.environ.get(MIRROR, "").strip()) else ""
    except ValueError:
        raise BroadsheetError(Problem(None, f"{MIRROR} must be an address such as http://127.0.0.1:8080.")) from None
