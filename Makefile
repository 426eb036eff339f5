# Every target installs what it lacks inside the checkout. A tool on PATH is used if it has the
# pinned version.

TRUNK_VERSION := 0.21.14
BINDGEN_VERSION := $(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
WASM := wasm32-unknown-unknown
PORT ?= 8080
SEED ?= 1

ifneq ($(filter train,$(MAKECMDGOALS)),)
$(if $(PHOTOS),,$(error make train needs PHOTOS=dir, a folder of labelled photos: see docs/photos.md))
endif

export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/node_modules/.bin:$(PATH)
# The address that links and QR codes lead to; by default, wherever the page is served.
export PUBLIC_URL

# The flags of .cargo/config.toml, and one that keeps this machine's folders out of the published
# panic messages. Cargo's encoded form allows a space in a path.
WASM_FLAGS := $(shell sed -n 's/^ *"\(.*\)",$$/\1/p' .cargo/config.toml | tr '\n' '\037')--remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)/registry/src=crates

# The WebAssembly modules, which `dist` and `single` share, and all that goes into them.
MODULES := target/built/index.html
SOURCES := $(shell find src locales assets/fonts -not -path 'src/browser/js*' -not -name 'tests*') \
	Cargo.toml Cargo.lock build.rs index.html Trunk.toml .cargo/config.toml

# The tools do little work, so they are built without optimisation, which is several times quicker.
INSTALL := CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off \
	CARGO_PROFILE_RELEASE_CODEGEN_UNITS=256 cargo install --force --root .tools
# `env` looks the tool up on the PATH above, which some versions of make do not.
TRUNK := env -u NO_COLOR trunk
PYTHON_LINT := ../../.tools/python-lint/bin

.PHONY: run dist single test check lint test-native test-package test-browser bench train fuzz fonts stock format tools

run: dist
	node scripts/serve.js dist $(PORT)

dist: $(MODULES)
	node scripts/site/assemble.js dist

single: $(MODULES)
	node scripts/site/assemble.js waraqa.html

$(MODULES): $(SOURCES) | tools
	CARGO_ENCODED_RUSTFLAGS="$(WASM_FLAGS)" $(TRUNK) build

test: lint test-native test-browser

# The quick loop: the main jobs alone, in Chromium alone.
check: lint test-native dist
	node scripts/browsers.js chromium
	node scripts/readers.js
	npm run --silent test -- --grep @main

lint: tools .tools/python-lint/ready
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked --all-targets --all-features --target $(WASM) -- -D warnings
	npm run --silent lint
	cd scripts/train && $(PYTHON_LINT)/ruff format --check && $(PYTHON_LINT)/ruff check && $(PYTHON_LINT)/mypy

test-native:
	cargo test --locked --lib
	cargo test --locked --doc

# Builds from the published package, with an address; a browser test then opens the result.
test-package: tools
	cargo package --locked --no-verify --allow-dirty --quiet
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT \
		&& tar -xzf "$$(ls -t target/package/waraqa-*.crate | head -1)" -C "$$folder" --strip-components 1 \
		&& CARGO_TARGET_DIR="$(CURDIR)/target" $(MAKE) -C "$$folder" dist single PUBLIC_URL=https://example.org/sudoku \
		&& cp "$$folder/waraqa.html" target/packaged.html

test-browser: dist single test-package
	cargo build --locked --release --examples
	node scripts/browsers.js
	node scripts/readers.js
	npm run --silent test

bench: dist
	cargo build --locked --release --examples
	node scripts/browsers.js chromium
	CORPUS="$(CORPUS)" BASELINE="$(BASELINE)" PHOTOS="$(PHOTOS)" ONLY="$(ONLY)" node scripts/bench/run.js

# Makes the photo reader's weights again. Nothing else trains.
train: .tools/python-train/ready scripts/train/node_modules/.package-lock.json
	cargo build --locked --release --example tiles
	.tools/python-train/bin/python scripts/train/train.py "$(PHOTOS)" target/release/examples/tiles \
		src/photo/weights.bin --seed $(SEED)

# libFuzzer on the reader, with the coverage that a stable compiler can add. What it finds, and the
# inputs that it goes on from, are kept in target/fuzz.
FUZZ_SECONDS ?= 60
FUZZ_FLAGS := -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
	$(addprefix -Cllvm-args=-sanitizer-coverage-,inline-8bit-counters pc-table trace-compares)
fuzz:
	mkdir -p target/fuzz/corpus
	cp Cargo.lock tests/fuzz/
	RUSTFLAGS="$(FUZZ_FLAGS)" cargo run --release --manifest-path tests/fuzz/Cargo.toml \
		--target-dir target/fuzz --target $(shell rustc --print host-tuple) -- \
		-max_total_time=$(FUZZ_SECONDS) -timeout=2 -artifact_prefix=target/fuzz/ \
		target/fuzz/corpus tests/vectors/files tests/exports

fonts: node_modules/.package-lock.json
	node scripts/fonts.js

stock:
	cargo test --locked --lib mine_the_stock -- --ignored --nocapture

format: node_modules/.package-lock.json .tools/python-lint/ready
	cargo fmt
	cd scripts/train && $(PYTHON_LINT)/ruff format
	npm run --silent format

tools: node_modules/.package-lock.json
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM)
	@$(TRUNK) --version 2>/dev/null | grep -qx 'trunk $(TRUNK_VERSION)' \
		|| $(INSTALL) trunk --version $(TRUNK_VERSION) --locked
	@wasm-bindgen --version 2>/dev/null | grep -q '^wasm-bindgen $(BINDGEN_VERSION)\( \|$$\)' \
		|| $(INSTALL) wasm-bindgen-cli --version $(BINDGEN_VERSION) --bin wasm-bindgen
	@cargo fetch --locked --quiet

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

scripts/train/node_modules/.package-lock.json: scripts/train/package-lock.json
	npm ci --prefix scripts/train --no-audit --no-fund
	@touch $@

.tools/python-%/ready: scripts/train/requirements-%.txt scripts/train/requirements.txt
	python3 -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --no-compile -r $<
	@touch $@
