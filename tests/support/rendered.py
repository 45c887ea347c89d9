"""Stories written by hand for the renderer, and the means to read a rendered site."""

import json
import re
from datetime import date, timedelta
from urllib.parse import unquote, urldefrag, urljoin

import lxml.html

from support.desk import SAMPLES

BASE = "https://example.org/lab/paper/"
DAY = "2026-06-29"


def sample(name):
    return json.loads((SAMPLES / name / "scan.json").read_bytes())


def scan(title, *, paper=None, **fields):
    about = {"title": title, "authors": ["Ann Lee"], "year": 2026} | (paper or {})
    return {"paper": about, "key_findings": f"What {title} found."} | fields


def checklist(**answers):
    """True is met, False is unmet and None does not apply."""
    return {
        "artifacts": {
            question: {"applies": met is not None, "answer": bool(met), "justification": f"The reason is {met}."}
            for question, met in answers.items()
        }
    }


def days(count):
    return [str(date(2026, 1, 1) + timedelta(number)) for number in range(count)]


def add_story(desk, slug, body="", *, scans=None, day=DAY, folder=None, **front):
    """Store a story and return its path in the site. Unless told otherwise it is a brief that cites `lee`."""
    defaults = {"id": f"urn:test:{slug}", "published": f"{day}T06:00:00+00:00", "position": 1}
    fields = defaults | {"section": "Agents", "topic": "Agents", "writer": "built-in"} | front
    lines = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())
    body = body or f"# Headline of {slug}\n\nStandfirst of {slug}. [@lee key_findings]\n\nBody of {slug}.\n"
    folder = folder or f"editions/{day}/{slug}"
    desk.write(f"content/{folder}/story.md", f"---\nformat: 1\n{lines}---\n{body}")
    for key, data in (scans or {"lee": scan(f"Paper {slug}")}).items():
        desk.write(f"content/{folder}/{key}.json", json.dumps(data))
    return f"{folder}/"


def pair(slug):
    """Two scans, which make a story no brief."""
    return {"lee": scan(f"First {slug}"), "kim": scan(f"Second {slug}", paper={"authors": ["Bo Kim"]})}


def render(desk, base=BASE):
    return desk.build("--no-compose", *(["--base-url", base] if base else []))


def parse(file):
    return lxml.html.fromstring(file.read_text(encoding="utf-8"))


def page(desk, path):
    return parse(desk.site / path / "index.html")


def paper_page(desk, start=""):
    [file] = desk.site.glob(f"papers/{start}*/index.html")
    return parse(file)


def of_class(name):
    return f'*[contains(concat(" ", @class, " "), " {name} ")]'


def text(element):
    return " ".join(element.text_content().replace("\u2060", "").split())


def texts(element, xpath):
    return [text(found) for found in element.xpath(xpath)]


def index_records(desk):
    scripts = [file.read_text() for file in sorted(desk.site.glob("search/*.js"))]
    return [record for script in scripts for record in json.loads(re.fullmatch(r"\w+\((.*)\);\n", script)[1])]


def leads_somewhere(site, base, url):
    """Whether an address under `base` names a file of the site and, when it has a fragment, an element in it."""
    address, fragment = urldefrag(url)
    name = unquote(address.removeprefix(base).partition("?")[0])
    file = site / name
    if base.startswith("http") and address.endswith("/"):
        file /= "index.html"
    return address.startswith(base) and file.is_file() and (not fragment or f'id="{fragment}"' in file.read_text())


def broken_links(site, base):
    """Links within the site that lead nowhere when it is at `base`, which may be its own folder on disk."""
    broken = []
    for file in site.rglob("*.html"):
        name = file.relative_to(site).as_posix()
        shown_at = base + ("some/missing/page" if name == "404.html" and base.startswith("http") else name)
        for link in parse(file).xpath("//@href | //@src"):
            ours = link.startswith(base) or not re.match("https?:|mailto:", link)
            address = urljoin(base + name if link.startswith("#") else shown_at, link)
            if ours and not leads_somewhere(site, base, address):
                broken.append((name, str(link)))
    return broken


OWLS_CLAIM = "Tawny owls start calling earlier on cloudy evenings"
OWLS = scan(
    "Owl Calls at Dusk",
    paper={"arxiv_id": "2601.00001"},
    abstract="We recorded tawny owls. We find that they call earlier under cloud.",
    summary="Owls wake sooner when it is dull.",
    claims=[
        {"claim": f"{OWLS_CLAIM}.", "supported": "moderate", "quote": "calls began 12 minutes earlier", "page": 4},
        {"claim": "Cloud causes hunger in owls.", "evidence": "Not measured.", "supported": "weak"},
    ],
    red_flags=[
        {"flag": "Hunger was guessed", "detail": "No owl was weighed.", "claim": 1},
        {"flag": "One wood", "detail": "Other woods may differ.", "claim": 0},
    ],
    terms=[
        {"term": "Onset (ON)", "meaning": "The first call."},
        {"term": "roost", "meaning": "Where owls sleep."},
        {"term": "40(OH)D", "meaning": "A vitamin."},
    ],
    signals=[{"kind": "code", "quote": "Our code is at owls.example.", "page": 9}],
    made={"by": "qwen3:8b", "on": "2026-06-01", "version": "v2", "read": "whole"},
    checklist=checklist(code_released=True, data_released=False),
)
BATS = scan(
    "Bat Calls at Dusk",
    paper={"authors": ["Bo Kim"]},
    claims=[{"claim": "Bats ignore cloud.", "supported": "strong"}],
    checklist=checklist(code_released=False),
)
ABSTRACT_ONLY = {
    "paper": {"title": "Moths at Dusk", "authors": ["Cy Wu"], "year": 2026, "arxiv_id": "2601.00002"},
    "abstract": "We trapped moths. We find that they fly earlier under cloud.",
    "signals": [{"kind": "code", "quote": "Our code is at moths.example.", "page": 3}],
    "made": {"by": "rules", "on": "2026-06-02", "version": "v1", "read": "whole"},
}
OWL_STORY = f"""# {OWLS_CLAIM} [@lee claims.0]

Calls began 12 minutes earlier. [@lee claims.0]
Bats did not change. [@kim key_findings]

The onsets of 40 evenings were timed. [@lee key_findings]

Only tawny owls were heard, and the onset varied. [@lee key_findings]

> **One wood.** Other woods may differ. [@lee red_flags.1]

## Bats ignore cloud [@kim claims.0]

Each roost was watched. [@kim key_findings]

- **Whether cloud causes hunger in owls,** as the paper claims. [@lee claims.1]
- Owls may get peckish. [@lee claims.1]
- Both were heard at dusk. [@lee claims.0] [@kim claims.0]

> An editor's own quotation.
"""


def add_owls(desk, body=OWL_STORY, **options):
    return add_story(desk, "owls", body, **{"scans": {"lee": OWLS, "kim": BATS}} | options)


def add_follow_up(desk, slug, earlier, **options):
    """A story of one paper that follows up `earlier`, a scan."""
    body = f"# Headline of {slug}\n\nIt follows. [@lee key_findings] [@old key_findings]\n"
    path = add_story(desk, slug, body, **options)
    desk.edit(desk.content / path / "story.md", "format: 1", "format: 2")
    desk.write(f"content/{path}earlier/old.json", json.dumps(earlier))
    return path
