"""The services on loopback, and made-up papers for them to serve.

Run as a program, it serves two papers of today's in cs.SE to the command in its arguments.
"""

import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from textwrap import wrap
from urllib.parse import parse_qsl, unquote, urlsplit
from xml.sax.saxutils import escape

if __package__:
    from support import medicine
else:
    import medicine

ABSTRACT = (
    "We recorded tawny owls on 40 evenings in one wood. We find that calling begins 12 minutes earlier on cloudy "
    "evenings. Wind made no measurable difference."
)
RESULTS = (
    "Call onset was 12 minutes earlier on overcast evenings than on clear ones, and 62.5% of all calls came from "
    "males. Wind speed did not predict call onset in any month of the survey."
)
ENDING = (
    "Limitations\nAll of our recordings come from a single wood in one year.\n"
    "Data availability\nOur code is available at https://example.org/owls.\n"
    "References\nCy Pipistrelle. Bat Calls at Dusk. 2024."
)


def pdf(*pages, title="", metadata=None, trailer=""):
    """Pages of text, in which each paragraph is wrapped. The title is in larger type, and ^{this} is raised."""

    def shown(line, size):
        styles = cycle([f"/F {size} Tf 0 Ts", f"/F {0.7 * size:.1f} Tf {0.4 * size:.1f} Ts"])
        parts = [f"{next(styles)} <{part.encode('cp1252').hex()}> Tj" for part in re.split(r"\^\{(.*?)\}", line)]
        return f"{' '.join(parts)} 0 -{size + 3} Td"

    info = "".join(f"/{key} ({value})" for key, value in (metadata or {}).items())
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>", f"<<{info}>>"]
    objects.append("<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>")
    for number, page in enumerate(pages):
        lines = [shown(line, 18) for line in wrap(title, 50) if number == 0]
        lines += [shown(line, 9) for paragraph in page.split("\n") for line in wrap(paragraph, 90)]
        stream = f"BT 40 800 Td {' '.join(lines)} ET"
        box = "/MediaBox[0 0 595 842]/Resources<</Font<</F 4 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{box}/Contents {6 + 2 * number} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    end = f"xref\n0 {size}\n{table}trailer\n<</Size {size}/Root 1 0 R/Info 3 0 R{trailer}>>\nstartxref\n{len(body)}"
    return f"{body}{end}\n%%EOF\n".encode("cp1252")


def owl_pdf(title="Owl Calls at Dusk", *, first="", more=(), **options):
    opening = f"Ann Tawny and Bo Noctule\n{first}\nAbstract\n{ABSTRACT}\n1 Introduction\nOwls call to hold a territory."
    return pdf(opening, RESULTS, *more, ENDING, title=title, **options)


@dataclass
class Preprint:
    id: str
    title: str = "Owl Calls at Dusk"
    abstract: str = ABSTRACT
    submitted: str = "2026-06-27T12:00:00Z"
    category: str = "cs.SE"
    version: int = 1
    comment: str = ""
    authors: tuple = ("Ann Tawny", "Bo Noctule")
    pdf: bytes | int | None = None
    """Its content, or a status. By default a paper about owls with this title."""

    def entry(self):
        return (
            f"<entry><id>http://arxiv.org/abs/{self.id}v{self.version}</id><title>{escape(self.title)}</title>"
            f"<summary>{escape(self.abstract)}</summary><published>{self.submitted}</published>"
            f"<arxiv:comment>{escape(self.comment)}</arxiv:comment>"
            + "".join(f"<author><name>{escape(name)}</name></author>" for name in self.authors)
            + "</entry>"
        )


def feed(entries, total):
    return (
        '<?xml version="1.0" encoding="UTF-8"?><feed xmlns="http://www.w3.org/2005/Atom" '
        'xmlns:arxiv="http://arxiv.org/schemas/atom" xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/">'
        f"<opensearch:totalResults>{total}</opensearch:totalResults>{''.join(entries)}</feed>"
    ).encode()


def rejection(reason):
    return 400, feed([f"<entry><id>https://arxiv.org/api/errors#x</id><summary>{reason}</summary></entry>"], 1), {}


class Services(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.preprints, self.works, self.page_size = {}, {}, 500
        self.articles, self.full_texts, self.openalex = [], {}, []
        self.announced, self.daily_paths = {}, []
        """The daily listing's kind of announcement for each id. It takes no part in `script` and `paths`."""
        self.failing = {}
        """An answer for each address that holds one of these texts."""
        self.script = []
        """Answers to give first, each (status, content, headers), or None for the usual one."""
        self.paths, self.headers, self.times, self.clock = [], [], [], time

    def publish(self, *args, **details):
        preprint = Preprint(*args, **details)
        self.preprints[preprint.id] = preprint
        return preprint

    def downloads(self):
        return [path for path in self.paths if path.startswith("/pdf/")]

    def answer(self, address):
        path, query = unquote(urlsplit(address).path), dict(parse_qsl(urlsplit(address).query))
        if answer := next((answer for part, answer in self.failing.items() if part in unquote(address)), None):
            return answer
        if path == "/api/query":
            return self._query(query)
        if path.startswith("/atom/"):
            entry = "<entry><id>oai:arXiv.org:{}v1</id><arxiv:announce_type>{}</arxiv:announce_type></entry>"
            return 200, feed([entry.format(*pair) for pair in self.announced.items()], 0), {}
        if path == "/europepmc/webservices/rest/search":
            return medicine.search(self.articles, query, self.page_size)
        if path.endswith("/fullTextXML") and (text := self.full_texts.get(path.split("/")[-2])):
            return 200, text, {}
        if path.startswith("/openalex/"):
            return medicine.works(self.openalex, path, query, self.page_size)
        if path == "/works":
            dois = [part.removeprefix("doi:") for part in query["filter"].split(",")]
            return medicine.reply({"message": {"items": [self.works[d] | {"DOI": d} for d in dois if d in self.works]}})
        if work := self.works.get(path.removeprefix("/works/")):
            return 200, json.dumps({"message": work}).encode(), {}
        if paper := self.preprints.get(re.sub(r"^/pdf/|v\d+$", "", path)):
            content = owl_pdf(paper.title) if paper.pdf is None else paper.pdf
            return (content, b"", {}) if isinstance(content, int) else (200, content, {})
        return 404, b"Resource not found.", {}

    def _query(self, query):
        if ids := query.get("id_list"):
            if "9901.99999" in ids:
                return rejection("incorrect id format")
            found = [self.preprints[name] for name in ids.split(",") if name in self.preprints]
        else:
            search = query["search_query"]
            if search.count("(") != search.count(")"):
                return rejection("unbalanced brackets")
            first, last = re.search(r"submittedDate:\[(\d{12}) TO (\d{12})\]", search).groups()
            phrases = re.findall('"(.+?)"', search)
            found = [
                paper
                for paper in sorted(self.preprints.values(), key=lambda paper: paper.submitted, reverse=True)
                if first <= re.sub(r"\D", "", paper.submitted)[:12] <= last
                and (f"cat:{paper.category}" in search or any(phrase in paper.abstract for phrase in phrases))
            ]
        page = found[int(query.get("start", 0)) :][: min(self.page_size, int(query["max_results"]))]
        return 200, feed([paper.entry() for paper in page], len(found)), {}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        if is_daily := self.path.startswith("/atom/"):
            server.daily_paths.append(self.path)
        else:
            server.paths.append(self.path)
            server.headers.append(self.headers)
            server.times.append(server.clock.time())
        scripted = server.script.pop(0) if server.script and not is_daily else None
        status, content, headers = scripted or server.answer(self.path)
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in ({"Content-Length": len(content)} | headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *args):
        pass


class Clock:
    """Stands in for the `time` module, and sleeps by moving its hands."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def time(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@contextmanager
def serving(server):
    with server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


if __name__ == "__main__":
    with serving(Services()) as services:
        for number, name in enumerate(("Owl Calls at Dusk", "Owl Calls Under Cloud"), 1):
            services.publish(f"2606.0000{number}", name, submitted=f"{datetime.now(UTC):%FT%TZ}")
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"BROADSHEET_MIRROR": services.url}))
