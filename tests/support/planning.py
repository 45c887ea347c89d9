"""Scans for the planning tests."""

import json
import random
from hashlib import sha256

from generator.planning.plan import plan_edition
from generator.scans.read import read_scan
from support.desk import REPOSITORY, SAMPLES

SHARED = REPOSITORY.parent / "shared"


def sample(name):
    return read_scan(SAMPLES / name / "scan.json")


def write_scan(folder, title, findings, paper=None, **fields):
    path = folder / sha256(title.encode()).hexdigest()[:12] / "scan.json"
    path.parent.mkdir(exist_ok=True)
    about = {"title": title, "year": 2026} | (paper or {})
    path.write_text(json.dumps({"paper": about, "key_findings": findings} | fields))
    return read_scan(path)


def filler(seed, count):
    """Words that no other seed gives."""
    pick = random.Random(seed)
    return " ".join("".join(pick.choices("bcdfgklmnprtvz", k=8)) for _ in range(count))


def plan_all(scans, stories=None, briefs=None, **options):
    return plan_edition([scan.paper for scan in scans], None, stories=stories, briefs=briefs, **options)


def names(group):
    return [scan.paper.path.parent.name for scan in group.scans]
