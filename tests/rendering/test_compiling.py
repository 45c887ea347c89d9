"""A process compiles a template once, and again when its text changes."""

import os

from jinja2 import Environment

from generator.rendering.theme.files import Theme


def test_only_an_edit_has_a_template_compiled_again_even_at_the_same_size_and_time(tmp_path, monkeypatch):
    compiled, compile_template = [], Environment.compile

    def noted(environment, source, *arguments):
        compiled.append(source)
        return compile_template(environment, source, *arguments)

    monkeypatch.setattr(Environment, "compile", noted)
    for text in ("owls", "owls", "bats", "bats"):
        (tmp_path / "own.html").write_text(text)
        os.utime(tmp_path / "own.html", (0, 0))
        assert Theme(tmp_path).render("own.html", {}) == text
    assert compiled == ["owls", "bats"]
