# Each target sets up .venv by itself. It needs only Python 3.11 or newer.
PYTHON ?= python3
BIN := .venv/bin
# Many tests start a process, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-slow mutants lint

demo: .venv/has-package
	@$(BIN)/validator options examples/1688.yaml --event V.3 --by FRA --do annex

test: .venv/has-tools
	$(BIN)/pytest -q -n auto -m "not slow"

test-slow: .venv/has-tools
	$(BIN)/pytest -q -n auto -m slow --ignore tests/consistency
	$(BIN)/pytest -q -n 2 --dist loadfile -m slow tests/consistency

mutants: .venv/has-tools
	$(BIN)/python -m tools.mutate --sample 300 --seed 1 --min-kill 0.95

lint: .venv/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict validator tools
	$(BIN)/lint-imports --no-cache

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-package: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/has-tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/has-package
