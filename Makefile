# Needs Go and Node. Whatever else a target needs is installed under .tools/ or node_modules/.
# Every output is written beside its place and then renamed, so several runs may overlap.

SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DEFAULT_GOAL := build
.PHONY: build pack test test-go test-js lint lint-go lint-js bench bench-interfaces bench-injection demo clean toolchain native compiler browser hosts

TOOLS := $(CURDIR)/.tools
export PATH := $(TOOLS)/bin:$(PATH)

GOLANGCI_VERSION := 2.12.2
GOLANGCI := .tools/lint/bin/golangci-lint
# A shared cache would replay another checkout's findings under its paths, which our exclusions do not match.
export GOLANGCI_LINT_CACHE := $(TOOLS)/lint-cache

WASM := js/assets/mindkeep.wasm
DICTIONARY := core/text/generated/.stamp
TYPES := js/src/generated/.stamp
LIB := js/lib/.stamp
JS_DEPS := js/node_modules/.stamp
# The release of DSH that the tests and the demo run. npm has the oldest, and PyPI the others.
export DSH_VERSION ?= 0.2.1-rc.2
OLDEST_DSH := 0.1.0-rc.8
DSH_VERSIONS := 0.2.1-rc.2 0.1.5-rc.1 $(OLDEST_DSH)
OLDEST_HOST := js/test/host/node_modules/.stamp
host = $(if $(filter $(OLDEST_DSH),$(1)),$(OLDEST_HOST),.tools/dsh/$(1)/package.json)
HOST_DEPS := $(call host,$(DSH_VERSION))
MCP_DEPS := js/test/native/node_modules/.stamp js/test/agents/node_modules/.stamp

# Folders are listed too, so that deleting a file rebuilds.
sources = $(shell find $(1) \( -name testdata -o -name generated -o -name '*_test.go' \) -prune -o -print 2>/dev/null)
GO_SOURCES := go.mod go.sum $(call sources,core wasm models)
GENERATORS := $(shell grep -rlE --include='*.go' '^(package main|//go:generate)' core/text 2>/dev/null)
JS_TESTS = $(shell cd js && find test -name node_modules -prune -o -name '*.test.js' -print | sort)
HOST_TESTS = $(sort $(filter test/page/%,$(JS_TESTS)) $(shell cd js && grep -lE 'startHost|sharedHost|extends Host' $(JS_TESTS)))
HAS_COMPILER := $(shell command -v $(firstword $(CC)))

include embedsvc/build.mk native/build.mk

comma := ,
space := $(subst ,, )
GO_TAGS = $(subst $(space),$(comma),$(strip ne $(EMBED_TAGS)))

build: $(WASM) $(LIB)

pack: build native
	node js/scripts/pack.js

test: test-go test-js

test-go: compiler build native test-models
	go test -tags $(GO_TAGS) ./...

test-js: compiler browser pack test-models $(HOST_DEPS) $(OLDEST_HOST) $(MCP_DEPS)
	cd js && node --test --test-concurrency=2 $(JS_TESTS)

lint: lint-go lint-js

lint-go: $(GOLANGCI) $(DICTIONARY)
	$(GOLANGCI) run --build-tags $(GO_TAGS) ./...
	GOOS=wasip1 GOARCH=wasm $(GOLANGCI) run ./wasm
	for os in windows darwin; do GOOS=$$os $(GOLANGCI) run ./native/system ./native/warm; done

lint-js: $(JS_DEPS) $(TYPES)
	cd js && pnpm exec oxlint --deny-warnings
	cd js && pnpm exec prettier --check .
	cd js && pnpm exec tsc --noEmit

bench: build $(if $(MODEL),native)
	$(if $(DATA),,$(error Name the data folder: make bench DATA=folder [MODEL=name or folder]))
	node js/bench/main.js "$(DATA)" $(if $(MODEL),--model "$(MODEL)")

bench-interfaces: pack $(HOST_DEPS) $(MCP_DEPS)
	node js/bench/interfaces.js

bench-injection: pack $(HOST_DEPS)
	node js/bench/injection.js $(if $(OTHER),"$(OTHER)")

demo: pack $(HOST_DEPS)
	@node js/demo/main.js

clean:
	rm -rf dist js/assets js/lib js/src/generated core/text/generated

ifneq ($(HAS_COMPILER),)
native: cli embed
else
native: cli
	@echo "No C compiler found, so the embedding service is not built: this package will search by words alone."
endif

compiler:
ifeq ($(HAS_COMPILER),)
	$(error The tests build the embedding service, which needs a C compiler. Install gcc or clang \
	  (Debian: apt install build-essential; macOS: xcode-select --install))
endif

browser: | toolchain
	@node js/test/page/chromium.js

toolchain:
	@sh js/scripts/toolchain.sh "$(TOOLS)"

hosts: $(foreach version,$(DSH_VERSIONS),$(call host,$(version)))

.tools/dsh/%/package.json: | toolchain
	node js/scripts/fetch-dsh.js $* $(@D)

$(JS_DEPS) $(OLDEST_HOST) $(MCP_DEPS): %/node_modules/.stamp: %/pnpm-lock.yaml | toolchain
	cd $* && pnpm install --frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false
	@touch $@

$(GOLANGCI):
	if command -v micromamba >/dev/null; then \
	  micromamba create -q -y -p "$(TOOLS)/lint" -c conda-forge golangci-lint=$(GOLANGCI_VERSION); \
	else \
	  GOBIN="$(TOOLS)/lint/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION); \
	fi

$(DICTIONARY): go.mod $(GENERATORS)
	go generate -tags ne ./core/text
	@touch $@

# The module is dated from the start of its build, so that a source saved meanwhile still counts as newer.
$(WASM): $(GO_SOURCES) $(DICTIONARY)
	@mkdir -p $(@D)
	@echo "go build $@"
	@scratch=$$(mktemp -d js/.build-XXXXXX) && trap 'rm -rf $$scratch' EXIT && touch $$scratch/start && \
	GOOS=wasip1 GOARCH=wasm go build -tags ne -buildmode=c-shared -trimpath -ldflags='-s -w' -o $$scratch/module ./wasm && \
	touch -r $$scratch/start $$scratch/module && mv $$scratch/module $@

$(TYPES): $(WASM) js/scripts/generate-types.js $(JS_DEPS) | toolchain
	node js/scripts/generate-types.js
	@touch $@

$(LIB): $(call sources,js/src) $(TYPES) js/tsconfig.json js/scripts/compile.js js/scripts/bundle-page.js | toolchain
	node js/scripts/compile.js
