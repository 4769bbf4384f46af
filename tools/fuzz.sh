#!/bin/sh
# Runs each parser's fuzzer from the samples. Findings and corpora stay in build/fuzz.
set -eu
cd "$(dirname "$0")/.."
for parser in ${FUZZ_PARSERS:-record position pasted entry file version_1 message}; do
    corpus=build/fuzz/corpus-$parser
    mkdir -p "$corpus"
    case $parser in
    pasted) cp tests/samples/*.psq tests/samples/*.csv tests/samples/*.sgf tests/samples/*.upgn \
        tests/samples/grid.txt "$corpus" &&
        cat tests/samples/links-*.txt tests/samples/records-*.txt | split -l 1 - "$corpus/sample-" ;;
    entry) cat tests/samples/save-v2*.txt | split -l 1 - "$corpus/sample-" ;;
    file) cp tests/samples/save-*.txt "$corpus" ;;
    version_1) cp tests/samples/save-v1*.txt "$corpus" ;;
    *) cat tests/samples/"$parser"s*.txt | split -l 1 - "$corpus/sample-" ;;
    esac
    echo "Fuzzing the $parser parser"
    "build/fuzz/tests/fuzz_$parser" -max_total_time="${FUZZ_SECONDS:-300}" -max_len=6000 \
        -verbosity=0 -print_final_stats=1 -artifact_prefix=build/fuzz/ "$corpus"
done
