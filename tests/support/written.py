"""Articles by the built-in writer, and the means to read them."""

import json
from pathlib import Path

from generator.scans.read import parse_scan, read_scan
from generator.stories.article import HEADINGS, Assignment
from generator.stories.keys import assign_keys
from generator.writing.builtin.writer import BuiltInWriter
from generator.writing.citation_check import CitationCheck
from support.desk import SAMPLES

SCANS = {path.parent.name: read_scan(path) for path in sorted(SAMPLES.glob("*/scan.json"))}
DU, SMIT = "improving-factuality-reasoning-2023", "should-we-be-going-mad-2024"
CODING = ("effects-generative-ai-2025", "measuring-impact-early-2025", "speed-cost-quality-2026")


def scan(title="Glaze Crazing", authors=("Ada Potter", "Bo Kiln", "Cy Clay"), claims=(), flags=(), paper=(), **fields):
    about = {"title": title, "authors": authors, "year": 2025} | dict(paper)
    fields["claims"] = [dict(zip(("claim", "supported", "evidence"), claim, strict=False)) for claim in claims]
    fields["red_flags"] = [dict(zip(("flag", "detail", "claim"), flag, strict=False)) for flag in flags]
    return parse_scan(Path("scan.json"), json.dumps({"paper": about} | fields).encode())


def write(*scans, earlier=(), topic=""):
    """Whatever is written must pass the citation check."""
    sources = assign_keys(SCANS[one] if isinstance(one, str) else one for one in scans)
    before = assign_keys((SCANS[one] if isinstance(one, str) else one for one in earlier), sources)
    assignment = Assignment(sources, topic, "General", before)
    article, check = BuiltInWriter().write(assignment), CitationCheck(assignment.cited)
    sentences = [sentence for sentence in article.sentences() if sentence.text not in HEADINGS]
    assert all(sentence.citations for sentence in sentences)
    assert [fault for sentence in sentences for fault in check.faults(sentence)] == []
    assert {citation.key for sentence in sentences for citation in sentence.citations} == set(assignment.cited)
    return article


def text_of(*parts):
    """Of articles or of blocks."""
    return " ".join(s.text for part in parts for s in (part.as_read() if hasattr(part, "kind") else part.sentences()))


def cited_by(block):
    return [" ".join(citation) for sentence in block.sentences for citation in sentence.citations]


def catches(article):
    return [cited_by(block)[0] for block in article.blocks if block.kind == "catch"]
