# A thin front door. CMake does the building, and scripts/ does the rest.

GAME ?= trench-run
BUILD ?= build
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 60
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# Many native tests wait on a window or a socket, which leaves room for one more.
NATIVE_JOBS = $$(($(JOBS) + 1))
SANITIZE_OPTIONS = -DREPRISE_TESTS=ON -DREPRISE_SANITIZE=ON -DCMAKE_BUILD_TYPE=RelWithDebInfo \
	-DCMAKE_C_FLAGS_RELWITHDEBINFO="-O1 -g1"
FUZZ_OPTIONS = -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=RelWithDebInfo -DREPRISE_FUZZ=ON \
	-DREPRISE_TESTS=ON -DREPRISE_WINDOW=OFF
FUZZ_NAMES = $(basename $(notdir $(wildcard tests/fuzz/targets/*.c)))
FUZZ_PROGRAMS = $(or $(addprefix fuzz_,$(filter $(FUZZ),$(FUZZ_NAMES))),fuzzers)

.PHONY: all run web install package test test-all test-wide fuzz bench lint gallery clean help
.NOTPARALLEL:

# $(call configure,FOLDER,CMAKE OPTIONS)
configure = cmake -S . -B $(1) -G Ninja --log-level=WARNING $(2) $(CMAKE_FLAGS) >/dev/null

# $(call build,SETUP GROUP,FOLDER,CMAKE OPTIONS,TARGET)
define build
	@scripts/setup $(1)
	@$(call configure,$(2),$(3))
	@cmake --build $(2) --target $(or $(4),all)
endef

all: ## Set up, and build everything into build/bin/
	$(call build,play,$(BUILD))

run: ## Build, list the games, and play GAME (default: trench-run)
	$(call build,play,$(BUILD),,games)
	@scripts/run $(BUILD) $(GAME) $(FLAGS)

web: ## Build every game for the browser, into build/web/, and for Node, into build/node/
	$(call build,play web,$(BUILD),,games)
	@scripts/web $(BUILD) $(CMAKE_FLAGS)

install: ## Install the games, the tool and the library under PREFIX (default: /usr/local)
	$(call build,play,$(BUILD),,games)
	@cmake --install $(BUILD) --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))" >/dev/null
	@echo "Installed under $(PREFIX)" >&2

package: ## Make a .tar.gz and a .deb of the same, in build/
	$(call build,play,$(BUILD),,games)
	@cpack --config $(BUILD)/CPackConfig.cmake

test: ## Run the native tests
	$(call build,test,$(BUILD),-DREPRISE_TESTS=ON)
	@ctest --test-dir $(BUILD) -j $(NATIVE_JOBS) --output-on-failure --no-tests=error -LE wide

test-all: test test-wide ## Run every test

test-wide: web ## Run the browser, ARM64, package and other wide tests, then the native ones under the sanitizers
	$(call build,test test-all,$(BUILD),-DREPRISE_TESTS=ON)
	@$(call configure,$(BUILD)/sanitize,$(SANITIZE_OPTIONS))
	@scripts/spare cmake --build $(BUILD)/sanitize --target short_tests -- \
		ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --no-tests=error -L wide
	@ctest --test-dir $(BUILD)/sanitize -j $(NATIVE_JOBS) --output-on-failure --no-tests=error -LE 'wide|builds|long'

fuzz: ## Run each fuzz target, or those in FUZZ, for FUZZ_SECONDS (default: 60)
	$(call build,test fuzz,$(BUILD)/fuzz,$(FUZZ_OPTIONS),$(FUZZ_PROGRAMS))
	@tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ)

bench: web ## Measure the engine against its peers, and then each game
	$(call build,play bench,$(BUILD),-DREPRISE_PEERS=ON,benches)
	@$(BUILD)/bin/reprise-bench --json $(BUILD)/bench.json
	@for bench in $(BUILD)/bin/reprise-bench-*; do [ ! -x $$bench ] || { echo && $$bench; } || exit; done

lint: ## Check formatting, static analysis, layers and determinism
	$(call build,test lint web,$(BUILD),-DREPRISE_TESTS=ON)
	@scripts/lint $(BUILD)

gallery: ## Make the pictures in docs/pictures/
	$(call build,play,$(BUILD),,games)
	@scripts/gallery $(BUILD) docs/pictures

clean: ## Remove what was built
	rm -rf $(BUILD)

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 12
