# The command line, which goes beside the embedding service, and the packages of a release.

HOST_RUNS := $(addprefix test-host-,$(DSH_VERSIONS))
# A release is tested with the tarball that it ships, and one part alone with the quicker one of `make pack`.
RELEASED := $(if $(filter test-release test-long,$(MAKECMDGOALS)),dist,pack)

.PHONY: cli dist test-release test-long $(HOST_RUNS) bench-cli bench-hook

CLI := $(EMBED_DIR)/mindkeep$(shell go env GOEXE)
ZIG_VERSION := 0.15.2
ZIG := $(or $(shell command -v zig),$(TOOLS)/zig/bin/zig)

cli: $(CLI)

# The slash tells the folder from the target of the same name.
$(CLI): $(GO_SOURCES) $(call sources,native/ embedsvc) $(DICTIONARY)
	@mkdir -p $(@D) .tools
	scratch=$$(mktemp -d .tools/build-XXXXXX) && trap 'rm -rf $$scratch' EXIT && \
	CGO_ENABLED=0 go build -tags ne -trimpath -ldflags='-s -w' -o $$scratch/command ./native && \
	mv $$scratch/command $@

dist: build $(ORT_TARBALL)
	test -x "$(ZIG)" || micromamba create -q -y -p "$(TOOLS)/zig" -c conda-forge zig=$(ZIG_VERSION)
	node js/scripts/dist.js "$(ZIG)"

# Too slow for CI. The parts can be run alone, and test-long needs Wine.
test-release: test-long $(HOST_RUNS)

test-long: dist native test-models $(HOST_DEPS) $(MCP_DEPS)
	cd js && ZIG="$(ZIG)" MINDKEEP_CRASH_ROUNDS=50 node --test --test-concurrency=2 \
	  test/conformance/crash.test.js test/native/*.release.js

$(HOST_RUNS): test-host-%: $(RELEASED) native browser test-models hosts $(MCP_DEPS)
	cd js && DSH_VERSION=$* node --test --test-concurrency=2 $(HOST_TESTS)

bench-cli: build cli
	$(if $(DATA),,$(error Name the data folder: make bench-cli DATA=folder))
	node js/bench/cli.js "$(DATA)"

bench-hook: build native
	$(if $(and $(DATA),$(MODEL)),,$(error Name the data folder and a model: make bench-hook DATA=folder MODEL=name or folder))
	node js/bench/hook.js "$(DATA)" "$(MODEL)"
