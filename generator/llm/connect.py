"""From the `model` setting to a server, or to a message that says what is missing."""

import os
import re
from typing import TYPE_CHECKING

from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME, ModelSettings, Settings

if TYPE_CHECKING:
    from generator.llm.server import Server


def connect(settings: Settings, model: ModelSettings) -> "Server":
    # A secret that was never set arrives in a workflow as an empty string.
    key = os.environ.get(model.key_env, "").strip() if model.key_env else ""
    if model.key_env and not key:
        advice = "Set it to the key, or remove model.key_env if the server needs none."
        message = f"model.key_env names {model.key_env}, which is not set or is empty. {advice}"
        raise BroadsheetError(Problem(settings.root / FILE_NAME, message))
    if not re.fullmatch("[!-~]*", key):
        advice = "Set it to the key alone."
        raise BroadsheetError(Problem(None, f"{model.key_env} holds a space or a character that no key has. {advice}"))

    from generator.llm.server import Server

    try:
        return Server(model, key)
    except (ImportError, ValueError):
        # The error is left out, as it can quote a proxy's password.
        advice = "Check ALL_PROXY, HTTPS_PROXY and HTTP_PROXY. A socks5:// proxy needs: pip install socksio"
        raise BroadsheetError(Problem(None, f"The model's client could not start. {advice}")) from None
