#!/bin/sh
# Configures and builds one of the CMake folders. Usage: build.sh native|wasm|check|fuzz [OPTION...]
set -eu
cd "$(dirname "$0")/.."
kind=$1
shift

settings=$(env | grep -E '^(CC|CFLAGS|LDFLAGS)=.' | sort)
folder=build/$kind
case $kind in
native) folder=build ;;
wasm)
    settings="$(command -v clang) $(command -v wasm-ld)"
    set -- --toolchain cmake/wasm32.cmake "$@"
    ;;
check) set -- -DTTT_TESTS=ON -DCMAKE_BUILD_TYPE=Debug "$@" ;;
fuzz) set -- -DTTT_TESTS=ON -DTTT_FUZZ=ON -DCMAKE_C_COMPILER=clang "$@" ;;
*) echo "build.sh: unknown build '$kind'" >&2 && exit 2 ;;
esac

# CMake reads the compiler and its flags only once, so a folder starts afresh when they change.
# The exception is `sudo make install`, which has lost them, and should install what was built.
stamp=$folder/settings.txt
mkdir -p "$folder"
touch "$stamp"
if [ "$settings" != "$(cat "$stamp")" ] && { [ -n "$settings" ] || [ -z "${INSTALLING:-}" ]; }; then
    rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    echo "$settings" >"$stamp"
fi

cmake -S . -B "$folder" --log-level=WARNING --no-warn-unused-cli \
    -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null
cmake --build "$folder"
