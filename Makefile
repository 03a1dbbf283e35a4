PYTHON ?= python3
SEED ?= 1
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --constraint constraints.txt
EDITABLE := --no-build-isolation --config-settings editable_mode=strict --editable
PYTEST := $(BIN)/pytest --numprocesses auto --dist loadgroup
NPM := npm --prefix web --silent
NODE_MODULES := web/node_modules/.package-lock.json
RECORDED := tests/conformance/test_gaia_records.py

# Most of SciPy and Dask is never imported, so Python compiles and keeps bytecode as it goes, and pip makes none.
unexport PYTHONDONTWRITEBYTECODE

# The editable install links each file into build/, so it is made again whenever the list of files changes.
LAYOUT := $(shell find compiler rules runtime workbench -type f ! -path '*/__pycache__/*' ! -path '*/pages/built/*' | sort | cksum | tr ' ' -)
LINKED := build/linked-$(LAYOUT)

.PHONY: run develop pages site test test-all lint generated bots fixtures transcripts benchmarks
.NOTPARALLEL:

run: $(LINKED)
	$(BIN)/rulewright play meridian --players 4 --bots all --seed $(SEED)
	$(BIN)/rulewright print meridian -o out

develop: .venv/with-dev $(LINKED)

# The browser pages need Node, so `make run` and `make test` leave them alone.
pages: $(NODE_MODULES) $(LINKED)
	$(NPM) run build
	$(BIN)/python web/tools/browser_python.py

site: pages
	$(BIN)/python web/tools/workshop_site.py out/site

test: develop
	$(PYTEST) -m "not slow" $(ARGS)

# It also needs Linux, git, Node, chromium, Firefox, caddy, and a C compiler with the sanitizers. A test that cannot run here fails.
test-all: develop .venv/with-native site
	$(NPM) test
	$(PYTEST) --effort 2 --no-skips $(if $(GAIA_RECORDS),,--ignore $(RECORDED)) $(ARGS)
	@$(if $(GAIA_RECORDS),true,echo "Not run: $(RECORDED), as GAIA_RECORDS names no folder of recorded games.")

lint: develop $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/rulewright fmt rules --check
	$(BIN)/mypy --package rulewright
	$(BIN)/mypy web/tools
	$(NPM) run lint

generated: $(LINKED)
	rm -rf $(filter-out generated/bots/,$(wildcard generated/*/))
	for game in $(patsubst rules/%/game.rules,%,$(wildcard rules/*/game.rules)); do \
		$(BIN)/rulewright build $$game -o generated/$$game || exit; \
	done

# Each model is NAME:GAMES, or NAME:GAMES:PLAYERS if it learns for one number of players. A name that comes again goes on
# from its last model. This takes about two hours.
MODELS := gaia_project:70000 galactic_empires:18000 galactic_empires:6000:2 galactic_empires:8000:2 meridian:24000 \
	emperor_of_space:16000 stars_of_akarios:6000 deck_builder:6000 hidden_roles:20000 routes:120000 tiles:1500 \
	breakthrough:2000 connect_four:200000 hex:800 kuhn_poker:100000 othello:4000 pig:4000 tic_tac_toe:200000

bots: $(LINKED)
	rm -rf build/bots && mkdir build/bots
	for model in $(MODELS); do \
		set -- $$(echo $$model | tr : ' '); file=build/bots/$$1.model; \
		$(BIN)/rulewright train $$(ls -d rules/$$1 rules/starters/$$1 2>/dev/null) --games $$2 $${3:+--players $$3} \
			$$(test -f $$file && echo --model $$file) --no-trial -o $$file || exit; \
	done
	cp build/bots/*.model generated/bots

fixtures: develop
	PYTHONPATH=tests $(BIN)/python tests/compatibility/make_fixtures.py

transcripts: $(LINKED)
	$(BIN)/python tests/games/transcript.py

benchmarks: .venv/with-benchmarks $(LINKED) site
	for script in $(filter-out benchmarks/measure.py benchmarks/peers.py,$(wildcard benchmarks/*.py)); do \
		$(BIN)/python $$script || exit; \
	done

$(NODE_MODULES): web/package-lock.json
	npm --prefix web ci --ignore-scripts --no-audit --no-fund

.venv/created: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(INSTALL) setuptools
	touch $@

$(LINKED): .venv/created
	$(INSTALL) $(EDITABLE) .
	rm -f build/linked-*
	touch $@

# Installing an extra links the files too.
.venv/with-%: .venv/created
	$(INSTALL) $(EDITABLE) '.[$*]'
	rm -f build/linked-*
	touch $@ $(LINKED)
