"""A made-up paper's record and audit, and the scans that `add` makes of them."""

import json

from support.services import owl_pdf

DOI = "10.1234/owl.7"
WORK = {
    "title": ["Owls of <i>Old</i> Woods"],
    "author": [{"given": "Ann", "family": "Tawny"}, {"name": "Owl Survey Team"}],
    "issued": {"date-parts": [[2024, 3]]},
    "container-title": ["Birds &amp; Bats"],
    "abstract": "<jats:title>Abstract</jats:title><jats:p>Owls prefer old woods (p &lt; 0.05).</jats:p>",
}


def scans(desk):
    return [json.loads(path.read_bytes()) for path in sorted(desk.root.glob("scans/*/scan.json"))]


CLOUD = {
    "claim": "Tawny owls began calling 12 minutes earlier on cloudy evenings.",
    "quote": "call onset was 12 minutes earlier on overcast evenings",
    "evidence": "Table 1.",
    "supported": "moderate",
}
WIND = {"claim": "Wind did not change when owls called.", "quote": "Wind speed did not predict call onset"}
WIND |= {"supported": "weak"}


def reply(**changes):
    return {
        "paper": {"title": "Owl Calls at Dusk", "authors": ["Ann Tawny", "Bo Noctule"], "year": 2019, "doi": "10.1/x"},
        "key_findings": "The authors recorded owls on 40 evenings. Males made 62.5% of calls.",
        "claims": [CLOUD, WIND],
        "red_flags": [{"flag": "One site", "detail": "All recordings come from one wood.", "claim": 1}],
        "cited_papers": [{"title": "Bat Calls at Dusk", "arxiv_id": "2401.00001"}, {"title": "An Invented Work"}],
        "checklist": {"artifacts": {"code_released": {"applies": True, "answer": True, "justification": "Page 3."}}},
    } | changes


REPLY = json.dumps(reply(), indent=2)


def answer(desk, text, *flags, code=0):
    desk.write("a.pdf", owl_pdf())
    desk.write("reply.txt", text)
    return desk.run("add", "a.pdf", "--reply", "reply.txt", *flags, code=code)
