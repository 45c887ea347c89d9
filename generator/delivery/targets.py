"""The addresses in a variable, through Apprise. Its log and errors quote them, so none of its words are passed on."""

import copy
import hashlib
import hmac
import logging
import os
import re
import warnings
from functools import cache, cached_property
from typing import Any

from generator.base.errors import BroadsheetError, Problem
from generator.delivery.messages import MAIL, Medium, Message

# Slack folds a longer message, and ntfy turns it into an attachment.
_LONGEST_CHAT = 3_800
# For the markup that Apprise puts round a title when it joins it to the body.
_MARGIN = 20
_LEAST_MAIL_LIMIT = 32_768
# Where Apprise's services keep their recipients.
_MAIL_LISTS = ("targets", "cc", "bcc")
_LISTS = (*_MAIL_LISTS, "channels", "rooms", "users", "topics", "devices", "groups")
_UNUSABLE = (
    "it holds something that Apprise cannot use. Write URLs such as mailtos://USER:PASSWORD@HOST?to=ADDRESS, "
    "with a space between them and any @ / ? # or space in a password percent-encoded"
)


class Undelivered(Exception):
    """The message is for the user, and holds no part of an address."""


class Target:
    def __init__(self, service: Any, place: int, recipient: str = "") -> None:
        self._service, self._recipient = service, recipient
        self.place = place
        """As earlier releases' records count: once for each URL, or for each `to` of a mail."""
        self.account = _stretched(repr(service.url_identifier) if recipient else service.url())
        self.service_name = str(service.service_name)
        if service.resolve_format() == "html" and service.body_maxlen >= _LEAST_MAIL_LIMIT:
            self.medium = MAIL
        else:
            # Apprise would turn text into Markdown by escaping its punctuation, which breaks our links.
            self.medium = Medium("markdown" if service.resolve_format("text") == "markdown" else "text", self._fits)

    @cached_property
    def mark(self) -> str:
        """Names it in a public record. A guess cannot be checked without the URL's password or token.

        The first digit is a hint that outlasts a new password. One address in sixteen has it, so it confirms nothing.
        """
        name = (self._recipient or self.service_name).encode()
        return hashlib.sha256(name).hexdigest()[0] + hmac.digest(self.account, name, "sha256").hex()[:9]

    def one_for_each_reader(self) -> list["Target"]:
        """Apprise gives one result for all of a URL's recipients. After one refusal, all would be sent it again."""
        service, parts = self._service, []
        lists = {name: held for name in _LISTS if isinstance(held := getattr(service, name, None), list | set)}
        is_mail = "bcc" in lists
        for name, held in lists.items():
            for number, recipient in enumerate(sorted(held) if isinstance(held, set) else held):
                part = copy.copy(service)
                vars(part).update({other: type(lists[other])() for other in lists})
                if is_mail and name in _MAIL_LISTS:
                    address = recipient if isinstance(recipient, str) else recipient[-1]
                    with_names = name != "targets" and any(isinstance(to, tuple) for to in lists["targets"])
                    part.targets, known_as = [(False, address) if with_names else recipient], address.lower()
                else:
                    setattr(part, name, type(held)([recipient]))
                    known_as = f"{name} {recipient}"
                parts.append(Target(part, self.place + number * (self.medium.is_mail and name == "targets"), known_as))
        # Apprise's length is its count of deliveries. Some services reach all their recipients with one.
        return parts if parts and (is_mail or sum(len(part._service) for part in parts) == len(service)) else [self]

    def deliver(self, message: Message) -> None:
        import apprise

        with apprise.LogCapture(level=logging.WARNING) as log, warnings.catch_warnings(action="ignore"):
            if not apprise.Apprise(self._service).notify(message.body, message.title, body_format=self.medium.form):
                raise Undelivered(_cause(log.getvalue()))

    def _fits(self, message: Message) -> bool:
        """Counted in bytes once Apprise has escaped it, which is the most that any service could count."""
        from apprise.conversion import convert_between

        service, text = self._service, f"{message.title}\n{message.body}"
        size = len(convert_between(self.medium.form, service.resolve_format(self.medium.form), text).encode()) + _MARGIN
        too_tall = 0 < service.body_max_line_count <= text.count("\n")
        return size <= min(service.body_maxlen, _LONGEST_CHAT) and not too_tall


def targets_in(name: str) -> tuple[list[Target], str]:
    """Each address once, and what is wrong with any others. Raises Undelivered when there is none to use."""
    # A secret that was never set arrives in a workflow as an empty string.
    if not (urls := os.environ.get(name, "").strip().strip("\"'")):
        raise Undelivered(
            "it is not set or is empty. Set it to an Apprise URL. On GitHub, "
            f"add it as a repository secret, and name it in the workflow's Send step: {name}: ${{{{ secrets.{name} }}}}"
        )
    try:
        import apprise
    except ImportError:
        advice = "Install Broadsheet with its [send] extra, or run: pip install apprise"
        raise BroadsheetError(Problem(None, f"send needs Apprise, which is not installed. {advice}")) from None

    logging.getLogger("apprise").propagate = False
    services = apprise.Apprise(asset=apprise.AppriseAsset(app_id="Broadsheet", image_url_mask="", image_url_logo=""))
    is_sound = services.add(urls) and not any(getattr(service, "invalid_targets", None) for service in services)
    if not services:
        raise Undelivered(_UNUSABLE)
    targets: list[Target] = []
    for service in services:
        targets += Target(service, max((target.place for target in targets), default=0) + 1).one_for_each_reader()
    return list({target.mark: target for target in targets}.values()), "" if is_sound else _UNUSABLE


@cache
def _stretched(secret: str) -> bytes:
    """Slow to work out, so that a record is a poor place to try passwords."""
    return hashlib.scrypt(secret.encode(errors="replace"), salt=b"broadsheet", n=2**15, r=8, p=1, maxmem=2**26)


def _cause(log: str) -> str:
    if status := re.search(r"error[= ]([45][0-9][0-9])\b", log):
        return f"it answered HTTP {status[1]}"
    if "connection" in log.lower():
        return "it could not be reached, or refused the login. Check the URL's host, port, password and use of TLS"
    return "it refused the message. Check the URL's recipient and token"
