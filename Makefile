# Each target makes its own virtual environment. ARGS goes to the command that it runs:
#   make run ARGS="--port 9000"      make test ARGS="tests/cards -x"

PYTHON ?= python3
VENV ?= .venv
DIST ?= dist
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run demo test lint lint-web format wheel clean

run: $(VENV)/.has-apnap
	$(BIN)/apnap serve $(ARGS)

demo: $(VENV)/.has-apnap
	$(BIN)/apnap demo $(ARGS)

# Four processes even on two cores, since the service's tests spend their time waiting.
# The summary names each suite that was left out for want of a program or of data.
test: $(VENV)/.has-test $(if $(shell command -v npm),node_modules/.package-lock.json)
	$(BIN)/python -m pytest --numprocesses 4 --dist loadfile $(ARGS)

lint: $(VENV)/.has-test $(VENV)/.has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: node_modules/.package-lock.json
	npm run check

format: $(VENV)/.has-lint
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

wheel: $(VENV)/.has-test
	rm -rf build
	$(BIN)/python -m build --wheel --outdir $(DIST)

clean:
	rm -rf $(VENV) build dist node_modules .*_cache

$(VENV)/.has-apnap: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Apnap needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.has-test $(VENV)/.has-lint: $(VENV)/.has-%: $(VENV)/.has-apnap
	$(INSTALL) --editable '.[$*]'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
