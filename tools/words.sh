#!/bin/sh
# Extracts the English catalogue to build/tictactoe.pot. With --merge, brings po/*.po up to it.
set -eu
cd "$(dirname "$0")/.."
mkdir -p build

# gettext knows "{name}" as Python's format, and so checks that a translation has the same names.
# The date would change every translation at every merge.
xgettext --from-code=UTF-8 --keyword=WORDS:1c,2 --keyword=PLURAL:1c,2,3 --add-comments=Translators: \
    --package-name=tictactoe --copyright-holder=tictactoe --no-location --no-wrap --output=- src/words/english/*.c |
    grep -v '^"POT-Creation-Date' |
    awk -v RS= -v ORS='\n\n' '/msgid "[^\n]*[{]/ { sub(/msgctxt/, "#, python-brace-format\nmsgctxt") } 1' \
        >build/tictactoe.pot

[ "${1:-}" = --merge ] || exit 0
for file in po/*.po; do
    msgmerge --quiet --update --backup=none --no-wrap --previous "$file" build/tictactoe.pot
    msgattrib --no-obsolete --no-wrap --output-file="$file" "$file"
done
