"""The addresses in a variable, through Apprise. Its log and errors quote them, so none of its words are passed on."""

import copy
import logging
import os
import re
import warnings
from typing import Any

from generator.base.errors import BroadsheetError, Problem
from generator.delivery.messages import MAIL, Medium, Message

# Slack folds a longer message, and ntfy turns it into an attachment.
_LONGEST_CHAT = 3_800
# For the markup that Apprise puts round a title when it joins it to the body.
_MARGIN = 20
_LEAST_MAIL_LIMIT = 32_768


class Undelivered(Exception):
    """The message is for the user, and holds no part of an address."""


class Target:
    def __init__(self, service: Any) -> None:
        self._service = service
        self.service_name = str(service.service_name)
        if service.resolve_format() == "html" and service.body_maxlen >= _LEAST_MAIL_LIMIT:
            self.medium = MAIL
        else:
            # Apprise would turn text into Markdown by escaping its punctuation, which breaks our links.
            self.medium = Medium("markdown" if service.resolve_format("text") == "markdown" else "text", self._fits)

    def one_for_each_reader(self) -> list["Target"]:
        """Apprise gives one result for all of a mail's recipients. After one refusal, all would be sent it again."""
        recipients = getattr(self._service, "targets", None)
        if not (self.medium.is_mail and isinstance(recipients, list) and recipients):
            return [self]
        services = [copy.copy(self._service) for _ in recipients]
        for service, recipient in zip(services, recipients, strict=True):
            service.targets = [recipient]
        # Those in copy would get one mail for each recipient.
        for service in services[1:]:
            service.cc, service.bcc = set(), set()
        return [Target(service) for service in services]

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


def targets_in(name: str) -> list[Target]:
    """Raises Undelivered when the variable is unset or holds anything else."""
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
    if not (services.add(urls) and services):
        raise Undelivered(
            "it holds something that Apprise cannot use. Write URLs such as mailtos://USER:PASSWORD@HOST?to=ADDRESS, "
            "with a space between them and any @ / ? # or space in a password percent-encoded"
        )
    return [target for service in services for target in Target(service).one_for_each_reader()]


def _cause(log: str) -> str:
    if status := re.search(r"error[= ]([45][0-9][0-9])\b", log):
        return f"it answered HTTP {status[1]}"
    if "connection" in log.lower():
        return "it could not be reached, or refused the login. Check the URL's host, port and password"
    return "it refused the message. Check the URL's recipient and token"
