# A list of tasks. CMake builds the C, and tools/ holds the rest.
MAKEFLAGS += --no-print-directory
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
WERROR = $(if $(CI),ON,OFF)
cmake_build = cmake -S . -B $(1) --log-level=WARNING --no-warn-unused-cli -DTTT_WERROR=$(WERROR) \
	-DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $(2) >/dev/null \
	&& cmake --build $(1) -- -s

.PHONY: all native page play test test-tools test-c test-node fuzz bench lint format \
	install package screenshots clean
.NOTPARALLEL:

all: native page

native:
	@tools/setup.sh native
	@$(call cmake_build,build)

page:
	@tools/setup.sh page
	@$(call cmake_build,build/wasm,--toolchain cmake/wasm32.cmake)
	@node tools/build-page.js

play: page
	@tools/open.sh dist/tictactoe.html

install: all
	@cmake --install build --prefix "$(PREFIX)"

package: all
	@cpack --config build/CPackConfig.cmake -B build/packages
	@cpack --config build/CPackSourceConfig.cmake -B build/packages

test: WERROR = ON
test: test-tools lint test-c test-node

test-tools:
	@tools/setup.sh test
	@$(call cmake_build,build/check,-DTTT_TESTS=ON -DCMAKE_BUILD_TYPE=Debug)

test-c: test-tools
	@cd build/check && ctest --output-on-failure -j $(CMAKE_BUILD_PARALLEL_LEVEL)

test-node: test-tools all
	@node --test --test-concurrency=2 --test-reporter=spec tests/*/*.test.js

fuzz:
	@tools/setup.sh fuzz
	@$(call cmake_build,build/fuzz,-DTTT_TESTS=ON -DTTT_FUZZ=ON -DCMAKE_C_COMPILER=clang)
	@tools/fuzz.sh

bench: test-tools all
	@node bench/engine.js
	@node bench/page.js

screenshots: test-tools page
	@node bench/screenshots.js

lint: test-tools
	@tools/lint.sh

format: test-tools
	@tools/lint.sh --fix

clean:
	rm -rf build dist
