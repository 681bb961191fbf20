PYTHON ?= python3
BIN := .venv/bin
# An editable install is not compiled, and where PYTHONDONTWRITEBYTECODE is set each start would pay for that.
PACKAGES := bot classifier coach content dialogue storage
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test test-slow lint

run: .venv/.run
	@$(BIN)/python -m compileall -q $(PACKAGES)
	$(BIN)/restride run

test: .venv/.dev
	@$(BIN)/python -m compileall -q $(PACKAGES)
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 -m "not slow"

test-slow: .venv/.dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -m slow

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[train,postgres,dev]"
	touch $@ .venv/.run
