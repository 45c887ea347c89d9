"""The services that papers come from. A new one is a module here, and its class in `SERVICES`."""

from generator.sources.services.arxiv import Arxiv
from generator.sources.services.crossref import Crossref
from generator.sources.services.europepmc import EuropePmc
from generator.sources.services.openalex import OpenAlex
from generator.sources.services.protocol import Service

# An id's details come from the first that knows it, and a text from the first that has it.
SERVICES: tuple[type[Service], ...] = (Arxiv, Crossref, EuropePmc, OpenAlex)
