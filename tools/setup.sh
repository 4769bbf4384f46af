#!/bin/sh
# Installs what a task lacks, and nothing else. Usage: setup.sh native|page|test|fuzz
set -eu
cd "$(dirname "$0")/.."
task=$1
missing=

has() { command -v "$1" >/dev/null 2>&1; }

# need PACKAGE CHECK...: notes the Debian package unless the check passes.
need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

has_header() { echo "#include <$1>" | cc -E -; }
has_chromium() { [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; }
has_firefox() { [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox; }

# gcc brings its sanitizers along, but cc may be clang, which does not.
has_sanitizers() {
    ! has cc || echo 'int main(void) { return 0; }' | cc -fsanitize=address,undefined -x c - -o /dev/null
}

need_native() {
    need gcc has cc
    need libc6-dev has_header stdio.h
}

need_page() {
    need clang has clang
    need lld has wasm-ld
    need binaryen has wasm2js
    need nodejs has node
    need npm has npm
}

need_test() {
    need libcmocka-dev has_header cmocka.h
    need libclang-rt-dev has_sanitizers
    need clang-format has clang-format
    need clang-tidy has clang-tidy
    need shellcheck has shellcheck
    need g++ has c++
    need pkg-config has pkg-config
    need git has git
    need tmux has tmux
    need groff-base has groff
    need chromium has_chromium
    need firefox-esr has_firefox
}

has_fuzzer() { ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*; }

need_fuzz() {
    need clang has clang
    need libclang-rt-dev has_fuzzer
    need libcmocka-dev has_header cmocka.h
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Ubuntu has the two browsers under other names.
apt_name() {
    if apt-cache policy "$1" | grep -q 'Candidate: [0-9]'; then
        echo "$1"
    else
        echo "$1" | sed 's/^chromium$/chromium-browser/; s/^firefox-esr$/firefox/'
    fi
}

install_missing() {
    if ! has apt-get; then
        cat >&2 <<MESSAGE
Missing, by their Debian names:$missing
Install them with your system's package manager, then run make again. For example:
  macOS    brew install cmake llvm lld binaryen node  (and put llvm's bin first on the PATH)
  Fedora   sudo dnf install gcc cmake clang lld binaryen nodejs npm
  Arch     sudo pacman -S gcc cmake clang lld binaryen nodejs npm
MESSAGE
        exit 1
    fi
    echo "Installing with apt:$missing"
    as_root apt-get update -qq
    set --
    for package in $missing; do set -- "$@" "$(apt_name "$package")"; done
    as_root env LC_ALL=C DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@"
}

# The stamp holds the lock file that was installed, so that a changed one installs again.
install_node_packages() {
    stamp=node_modules/.installed-$1
    shift
    for installed in "$stamp" node_modules/.installed-test; do
        if cmp -s package-lock.json "$installed"; then return; fi
    done
    echo "Installing Node packages: npm ci $*"
    npm ci --no-audit --no-fund --ignore-scripts "$@"
    cp package-lock.json "$stamp"
}

need cmake has cmake
case $task in
native) need_native ;;
page) need_page ;;
test) need_native && need_page && need_test ;;
fuzz) need_native && need_fuzz ;;
*) echo "setup.sh: unknown task '$task'" >&2 && exit 2 ;;
esac
[ -z "$missing" ] || install_missing

case $task in
page) install_node_packages page --omit=dev ;;
test) install_node_packages test --include=dev ;;
esac
