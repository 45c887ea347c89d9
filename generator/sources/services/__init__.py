"""The services that papers come from. A new one is a module here, and its class in `SERVICES`."""

from generator.sources.services.arxiv import Arxiv
from generator.sources.services.crossref import Crossref
from generator.sources.services.protocol import Service

# An id is looked up by the first that takes its kind, and a text comes from the first that has it.
SERVICES: tuple[type[Service], ...] = (Arxiv, Crossref)
