#!/bin/sh
# Runs every format check, linter and the type check. With --fix, reformats instead.
set -eu
cd "$(dirname "$0")/.."
PATH=$PWD/node_modules/.bin:$PATH

c_files() { find include src tests bench -name "$1"; }

if [ "${1:-}" = --fix ]; then
    c_files '*.[ch]' | xargs clang-format -i
    prettier --log-level warn --write .
    exit
fi

check_formats_and_scripts() {
    c_files '*.[ch]' | xargs clang-format --dry-run --Werror
    prettier --log-level warn --check .
    eslint --max-warnings 0 .
    stylelint 'web/**/*.css'
    shellcheck tools/*.sh .ci/run
    tsc -p web
    tsc -p site
    tsc -p tools
}

echo "Formats, ESLint, Stylelint, ShellCheck, types and clang-tidy"
check_formats_and_scripts &
others=$!

# One file a run: given several, clang-tidy 14 misreads va_start in all but the first.
tidy=0
report=$(c_files '*.c' | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-tidy --quiet -p build/check 2>&1) || tidy=1
wait "$others"
[ "$tidy" = 0 ] || echo "$report" | grep -v 'warnings\? generated'
exit "$tidy"
