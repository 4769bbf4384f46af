#!/bin/sh
# Extracts the English catalogue to build/tictactoe.pot. With --merge, brings po/*.po up to it.
set -eu
cd "$(dirname "$0")/.."
mkdir -p build

# xgettext loses the note of a call that spans lines.
join_calls() { awk '{ printf "%s%s", $0, /",$/ ? "" : "\n" }' "$@"; }

# gettext knows "{name}" as Python's format, and then checks that a translation has the same names.
flag_arguments() {
    awk -v RS= -v ORS='\n\n' '/msgid "[^\n]*[{]/ { sub(/msgctxt/, "#, python-brace-format\nmsgctxt") } 1'
}

# The date is left out, since it would change every translation at every merge.
join_calls src/words/english/*.c |
    xgettext --language=C --from-code=UTF-8 --keyword=WORDS:1c,2 --keyword=PLURAL:1c,2,3 \
        --add-comments=Translators: --package-name=tictactoe --no-location --no-wrap --output=- - |
    grep -v '^"POT-Creation-Date' | flag_arguments >build/tictactoe.pot

[ "${1:-}" = --merge ] || exit 0
for file in po/*.po; do
    msgmerge --quiet --update --backup=none --no-wrap --previous "$file" build/tictactoe.pot
    msgattrib --no-obsolete --no-wrap --output-file="$file" "$file"
done
