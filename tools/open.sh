#!/bin/sh
# Opens a file in the default browser, or prints its address where there is no display.
set -eu
address=$(node -p 'require("url").pathToFileURL(process.argv[1]).href' "$1")

if [ "$(uname)" = Darwin ]; then
    openers=open
elif [ -n "${WSL_DISTRO_NAME:-}${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    openers="wslview xdg-open sensible-browser"
else
    openers=
fi

for opener in $openers; do
    if command -v "$opener" >/dev/null 2>&1; then
        echo "Opening $address"
        # Some openers last as long as the browser does.
        "$opener" "$address" >/dev/null 2>&1 &
        exit 0
    fi
done
echo "Open this in a browser: $address"
