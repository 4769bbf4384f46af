#!/bin/sh
# Installs what a task lacks, and refuses tools that cannot do the job.
# Usage: setup.sh native|server|page|package|test|fuzz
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

# The tests start their own nginx and Redis, on loopback. Debian keeps nginx off a user's PATH.
has_nginx() { has nginx || [ -x /usr/sbin/nginx ]; }
has_nchan() { [ -f "${NCHAN_MODULE:-/usr/lib/nginx/modules/ngx_nchan_module.so}" ]; }
has_ip() { has ip || [ -x /sbin/ip ]; }

has_font() { fc-list -q "$1"; }
has_32_bits() { echo '#include <errno.h>' | cc -m32 -E -; }

need_native() {
    [ -z "${CC:-}" ] || return 0
    need gcc has cc
    need libc6-dev has_header stdio.h
}

need_server() {
    need pkg-config has pkg-config
    need libevent-dev pkg-config --exists libevent_extra
    need libqrencode-dev pkg-config --exists libqrencode
    need zlib1g-dev pkg-config --exists zlib
}

# CPack asks these which libraries the .deb depends on.
need_package() {
    need dpkg-dev has dpkg-shlibdeps
    need file has file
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
    need git has git
    need tmux has tmux
    need groff-base has groff
    need gettext has msgfmt
    need chromium has_chromium
    need firefox-esr has_firefox
    [ "$(uname)" = Linux ] || return 0
    need nginx has_nginx
    need libnginx-mod-nchan has_nchan
    need redis-server has redis-server
    need openssl has openssl
    need iproute2 has_ip
    need zbar-tools has zbarimg
    need_package
    # The tests measure text in every language, so they need the same fonts everywhere.
    need fonts-noto-core has_font "Noto Sans Devanagari"
    need fonts-noto-cjk has_font "Noto Sans CJK JP"
    # Ubuntu has no such package, and the tests only run quicker with it.
    ! grep -qx ID=debian /etc/os-release || need chromium-headless-shell has chromium-headless-shell
    need webkit2gtk-driver has WebKitWebDriver
    need xvfb has xvfb-run
    need xauth has xauth
    [ "$(uname -m)" = x86_64 ] || return 0
    need gcc-multilib has_32_bits
    need qemu-user has qemu-x86_64
}

has_fuzzer() { ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*; }

need_fuzz() {
    need clang has clang
    need libclang-rt-dev has_fuzzer
    need libcmocka-dev has_header cmocka.h
}

# require TOOL CHECK NEED ADVICE: stops if the tool is there but fails the check.
require() {
    if ! has "$1" || "$2" >/dev/null 2>&1; then return; fi
    printf '%s\n' "This needs $3." \
        "Found $(command -v "$1"): $("$1" --version 2>&1 | head -n 1)" "$4" >&2
    exit 1
}

# at_least TOOL MAJOR MINOR
at_least() {
    "$1" --version | sed -n '1s/^[^0-9]*//p' | {
        IFS=. read -r major minor _
        [ "$major" -gt "$2" ] || { [ "$major" -eq "$2" ] && [ "$minor" -ge "$3" ]; }
    }
}

cmake_serves() { at_least cmake 3 21; }
node_serves() { at_least node 18 19; }
clang_serves() { echo 'int x;' | clang --target=wasm32 -mbulk-memory -x c -c - -o /dev/null; }
wasm2js_serves() {
    echo '(module (memory 1) (func (export "f")
        (memory.fill (i32.const 0) (i32.const 0) (i32.const 1))))' |
        wasm2js - --enable-bulk-memory --emscripten
}

check_tools() {
    require cmake cmake_serves "CMake 3.21 or later" \
        "Get it from https://cmake.org/download, and put it first on the PATH."
    [ "$task" = page ] || [ "$task" = test ] || return 0
    require node node_serves "Node 18.19 or later" \
        "Get it from https://nodejs.org/en/download, and put it first on the PATH."
    require clang clang_serves "a clang that compiles to wasm32, which Apple's does not" \
        "Put LLVM's own first on the PATH. On macOS:
  brew install llvm lld && export PATH=\"\$(brew --prefix llvm)/bin:\$PATH\""
    require wasm2js wasm2js_serves "a wasm2js that translates bulk memory operations" \
        "Get Binaryen from https://github.com/WebAssembly/binaryen, and put it first on the PATH."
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
        apt-get install -y -qq --no-install-recommends --no-remove "$@"
    # Debian starts what it installs, and nginx would be open to the network.
    [ -d /run/systemd/system ] || return 0
    for package in $missing; do
        case $package in nginx | redis-server) as_root systemctl disable --now "$package" ;; esac
    done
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
server) need_native && need_server ;;
package) need_server && need_package ;;
page) need_page ;;
test) need_native && need_server && need_page && need_test ;;
fuzz) need_native && need_fuzz ;;
*) echo "setup.sh: unknown task '$task'" >&2 && exit 2 ;;
esac
check_tools
if [ -n "$missing" ]; then
    install_missing
    # A distribution's own version may be too old.
    check_tools
fi

case $task in
page) install_node_packages page --omit=dev ;;
test) install_node_packages test --include=dev ;;
esac
