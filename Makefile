PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: weekly test lint benchmark

weekly: .venv/product
	$(BIN)/publish build configs/weekly.yaml

test: .venv/tools
	$(BIN)/pytest -n auto

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/tools
	$(BIN)/python -m benchmarks

.venv/product: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q publisher
	touch $@

.venv/tools: .venv/product
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
