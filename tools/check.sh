#!/bin/sh
# The part of `make test` that finds most faults for its time. It expects the builds to be done.
set -eu
cd "$(dirname "$0")/.."
PATH=$PWD/node_modules/.bin:$PATH

find include src tests bench -name '*.[ch]' -print0 | xargs -0 clang-format --dry-run --Werror
tsc -p web

# These search or play at random for long.
slow='property|ideas|learning|lesson|puzzle_test|results|scale|solver|team|prover|ultimate|vanishing|variant_test|verdicts'
ctest --test-dir build/check --output-on-failure -j "$(getconf _NPROCESSORS_ONLN)" -E "$slow"

node --test --test-reporter=dot tests/structure/*.test.js tests/words/*.test.js
node --test --test-reporter=dot --test-name-pattern='^[CH][0-9]+ ' tests/browser/chromium.test.js
