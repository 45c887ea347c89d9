"""A small newspaper, word for word. After a change that is meant, run `make golden` and read the diff."""

import os
import shutil

from support.desk import NOW, REPOSITORY, TOMORROW, snapshot

GOLDEN = REPOSITORY / "tests/golden"
ARRIVALS = {
    NOW: (
        *("measuring-impact-early-2025", "effects-generative-ai-2025", "speed-cost-quality-2026"),
        *("improving-factuality-reasoning-2023", "llms-cant-jump-2026"),
    ),
    TOMORROW: ("should-we-be-going-mad-2024",),
}
# The first file that matches each pattern stands for its kind.
KINDS = (
    *("index.html", "404.html", "about/index.html", "subscribe/index.html", "search/index.html", "trends/index.html"),
    *("editions/index.html", "editions/*/index.html", "editions/2026-06-30/*/index.html", "sections/*/index.html"),
    *("papers/index.html", "papers/llms-*/index.html"),
    *("feed.xml", "atom.xml", "editions/feed.xml", "sections/*/feed.xml", "sitemap.xml"),
)


def test_the_golden_newspaper_is_unchanged(desk, with_model):
    desk.configure("base_url: https://example.org/paper/\n")
    for now, samples in ARRIVALS.items():
        desk.add_samples(*samples)
        desk.build("--strict", now=now)
    files = [*desk.stories(), *(min(desk.site.glob(pattern)) for pattern in KINDS)]
    made = {file.relative_to(desk.root).as_posix(): file.read_text("utf-8") for file in files}

    if os.environ.get("BROADSHEET_REFRESH_GOLDEN"):
        shutil.rmtree(GOLDEN, ignore_errors=True)
        for name, text in made.items():
            (GOLDEN / name).parent.mkdir(parents=True, exist_ok=True)
            (GOLDEN / name).write_bytes(text.encode())
    kept = snapshot(GOLDEN)
    assert sorted(made) == sorted(kept)
    for name, text in made.items():
        assert text == kept[name].decode(), name
