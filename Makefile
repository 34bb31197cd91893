PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: run test lint

# Only the bot knows how to read its settings, so it is installed first and asked.
run: .venv/bot.installed
	@if $(BIN)/python -m bot.cli.needs_demo; then $(MAKE) --silent --no-print-directory .venv/demo.installed; fi
	@$(BIN)/hotels run --or-demo

test: .venv/test.installed
	$(BIN)/python -m pytest -n auto --dist loadgroup

lint: .venv/test.installed .venv/lint.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/bot.installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo Installing the bot
	@$(INSTALL) .
	@touch $@

.PRECIOUS: .venv/%.installed
.venv/%.installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo Installing the $* extra
	@$(INSTALL) '.[$*]'
	@touch $@
