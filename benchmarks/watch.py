"""What the retraction watch asks of the services for 10,000 papers: python benchmarks/watch.py

The services are on loopback and answer at once with no papers, so the time is that of their paces and of our own work.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

PAPERS = 10_000
REPLIES = {
    "/api/query": b'<feed xmlns="http://www.w3.org/2005/Atom"></feed>',
    "/works": b'{"message": {"items": []}}',
    "/europepmc/webservices/rest/search": b'{"resultList": {"result": []}}',
}
asked: Counter[str] = Counter()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        asked[path := self.path.partition("?")[0]] += 1
        self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + REPLIES[path])


def measure(root: Path, server: HTTPServer) -> None:
    """Each paper has an id at all three services, which is the most that can be asked."""
    for n in range(1, PAPERS + 1):
        ids = {"arxiv_id": f"2606.{n:05}", "doi": f"10.1234/owl.{n}", "pmid": 30_000_000 + n}
        (folder := root / "scans" / str(n)).mkdir(parents=True)
        (folder / "scan.json").write_text(json.dumps({"paper": {"title": f"Owl Count {n}", **ids}}))
    (root / "broadsheet.yaml").write_text("title: Owls\n")
    threading.Thread(target=server.serve_forever, daemon=True).start()
    mirror = {"BROADSHEET_MIRROR": f"http://127.0.0.1:{server.server_port}", "XDG_CACHE_HOME": str(root / "cache")}
    start = time.monotonic()
    subprocess.run([sys.executable, "-m", "generator", "fetch"], cwd=root, env=os.environ | mirror, check=True)
    cpu = os.times().children_user + os.times().children_system
    print(f"A day's share of {PAPERS:,} papers: {time.monotonic() - start:.0f} s, {cpu:.1f} s of CPU, {dict(asked)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, HTTPServer(("127.0.0.1", 0), Handler) as loopback:
        measure(Path(scratch), loopback)
