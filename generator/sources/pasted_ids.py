"""The ids in what people paste."""

from urllib.parse import unquote

from generator.sources.records import Record
from generator.sources.services import SERVICES


def records_in(text: str, name: str) -> list[Record]:
    """A record for each paper that some text names, in order. What looks like an id inside another is none."""
    text, records, reached = unquote(text), [], 0
    for (start, end), id, version in sorted(mention for service in SERVICES for mention in service.recognise(text)):
        if start >= reached:
            records.append(Record(name, ids=(id,), version=version))
            reached = end
    return list(dict.fromkeys(records))
