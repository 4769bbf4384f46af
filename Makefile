# A list of tasks. CMake builds the C, and tools/ holds the rest.
MAKEFLAGS += --no-print-directory
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
WERROR = $(if $(CI),ON,OFF)
build = tools/build.sh $(1) -DTTT_WERROR=$(WERROR)

.PHONY: all native server server-libraries page site play serve test check test-tools test-c test-node fuzz bench lint format \
	install package screenshots icons words clean
.NOTPARALLEL:

all: server-libraries native page

# Without apt, the server is built only if its libraries are there.
server-libraries:
	@! command -v apt-get >/dev/null || tools/setup.sh server

native:
	@tools/setup.sh native
	@$(call build,native)

page:
	@tools/setup.sh page
	@$(call build,wasm)
	@node tools/build-page.js

site: page
	@node tools/build-site.js

play: page
	@tools/open.sh dist/tictactoe.html

server:
	@tools/setup.sh server
	@$(call build,native)

serve: server site
	@exec build/tictactoe-server $(ARGS)

install: export INSTALLING = yes
install: all site
	@cmake --install build --prefix "$(PREFIX)"

package: all site
	@tools/setup.sh package
	@cpack --config build/CPackConfig.cmake -B build/packages
	@cpack --config build/CPackSourceConfig.cmake -B build/packages

test: WERROR = ON
test: test-tools lint test-c test-node

check: WERROR = ON
check: test-tools native page
	@tools/check.sh

test-tools:
	@tools/setup.sh test
	@$(call build,check)

test-c: test-tools
	@cd build/check && ctest --output-on-failure -j $(CMAKE_BUILD_PARALLEL_LEVEL)

test-node: test-tools all site
	@node --test --test-concurrency=3 --test-reporter=spec tests/*/*.test.js

fuzz:
	@tools/setup.sh fuzz
	@$(call build,fuzz)
	@tools/fuzz.sh

bench: test-tools all site
	@node bench/engine.js
	@node bench/page.js
	@node bench/relay.js

screenshots: test-tools page
	@node bench/screenshots.js

icons: test-tools
	@node tests/site/draw-icons.js

words: test-tools
	@tools/words.sh --merge

lint: test-tools
	@tools/lint.sh

format: test-tools
	@tools/lint.sh --fix

clean:
	rm -rf build dist
