# Each target sets up what it needs in .venv, from pinned versions.
#
#   make run [HOST=127.0.0.1] [PORT=8080]
#   make test [ARGS="tests/rules -k blitz"]   the quick tests
#   make test-slow [ARGS=tests/browser]       the rest: browsers, servers and long property tests
#   make test-postgresql                      what uses the database, on a throwaway PostgreSQL
#   make bench [ARGS=odds]
#   make lint

NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11 python; do \
	$$python -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4

.PHONY: run test test-slow test-postgresql bench lint messages pins

run: .venv/ready
	@exec $(BIN)/riskweb serve $(if $(HOST),--host "$(HOST)") $(if $(PORT),--port "$(PORT)")

test: .venv/ready-to-develop
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: .venv/ready-to-develop
	$(PYTEST) -m slow $(ARGS)

test-postgresql: .venv/ready-to-develop
	.ci/with-postgresql $(PYTEST) -m "database and not browser and not sqlite" $(ARGS)

bench: .venv/ready-to-develop
	$(BIN)/python -m tests.benchmarks $(ARGS)

lint: .venv/ready-to-develop
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/riskweb makemigrations --check --dry-run

# After a change to any text: gather it into battles/locale/, and compile what is translated.
messages: .venv/ready-to-develop
	$(BIN)/python -m tests.catalogues

# After a change to the dependencies in pyproject.toml. Needs uv; ARGS=--upgrade renews them all.
PIN := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make pins"
pins:
	$(PIN) $(ARGS) --output-file requirements.txt
	$(PIN) $(ARGS) --output-file requirements-dev.txt --constraints requirements.txt \
		--extra postgres --group dev

.venv/ready: requirements.txt pyproject.toml
	$(if $(PYTHON),,$(error Riskweb needs Python 3.11 or newer, and none was found))
	@echo "Setting up Riskweb. This needs the internet, once."
	@$(BIN)/python -m pip --version >/dev/null 2>&1 || $(PYTHON) -m venv --clear .venv
	@$(INSTALL) --requirement requirements.txt --editable .
	@touch $@

.venv/ready-to-develop: requirements-dev.txt .venv/ready
	@echo "Setting up the test tools."
	@$(INSTALL) --requirement requirements-dev.txt
	@touch $@
