# Needs only Python 3.11 or later. To choose one: make site PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin
# Older versions of pip apply the first variable to the build backend too. Newer ones take the second.
INSTALL := PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt \
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: site serve test golden lint pins

site: .venv/has-broadsheet
	$(BIN)/broadsheet build
	@test -z "$$(git ls-files --others --exclude-standard content 2>/dev/null)" || \
		echo "git status lists the new stories in content/. Commit them to keep them, or drop them: git clean -di content"

serve: .venv/has-broadsheet
	$(BIN)/broadsheet serve

test: .venv/has-test
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4

golden: .venv/has-test
	BROADSHEET_REFRESH_GOLDEN=1 $(BIN)/python -m pytest --quiet tests/newspaper/test_golden.py

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# Moves every pin to its newest version. Needs uv.
pins:
	uv pip compile --quiet --upgrade --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml > constraints.new
	{ echo "# The versions that make and CI install. To refresh: make pins"; cat constraints.new; } > constraints.txt
	rm constraints.new

# pip arrives last, so a set-up that failed half-way is tried again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Broadsheet needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/has-broadsheet: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@
