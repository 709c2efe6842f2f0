# shellcheck shell=bash disable=SC2034
# What the project needs, and how to install it. Each entry is a Debian package, and then a command
# that succeeds if it, or another system's counterpart, is there.

to_build=(
    "g++ command -v ${CXX:-c++}"
    "make command -v make"
    "cmake command -v cmake"
    "pkg-config command -v pkg-config"
    "libncurses-dev pkg-config --exists ncursesw"
    "libusb-1.0-0-dev pkg-config --exists libusb-1.0"
    "libspdlog-dev pkg-config --exists spdlog"
    "libcli11-dev pkg-config --exists CLI11"
    "nlohmann-json3-dev pkg-config --exists nlohmann_json"
    "libutf8proc-dev pkg-config --exists libutf8proc"
)
# The program builds without these, and then says what it cannot do.
optional=(
    "libsystemd-dev pkg-config --exists libsystemd"
    "libasound2-dev pkg-config --exists alsa"
    "libxlsxwriter-dev pkg-config --exists xlsxwriter"
)
to_test=(
    "dbus-daemon command -v dbus-daemon"
    "catch2 pkg-config --exists catch2"
    "tmux command -v tmux"
    "ncurses-term infocmp xterm-direct"
    "strace command -v strace"
    "python3-openpyxl /usr/bin/python3 -c __import__('openpyxl')"
    "umockdev command -v umockdev-wrapper"
    "python3-gi /usr/bin/python3 -c __import__('gi')"
    "gir1.2-umockdev-1.0 /usr/bin/python3 -c __import__('gi').require_version('UMockdev','1.0')"
)

say() {
    echo "run: $*" >&2
}

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    local entry words missing=()
    for entry in "$@"; do
        read -ra words <<<"$entry"
        "${words[@]:1}" >/dev/null 2>&1 || missing+=("${words[0]}")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    if ! command -v apt-get >/dev/null; then
        say "Please install these, which go by their Debian names here: ${missing[*]}"
        exit 1
    fi
    say "Installing ${missing[*]}"
    as_root apt-get update -qq || say "The package lists could not all be updated. Trying anyway."
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" ||
        { say "Could not install them. As root, run: apt-get install ${missing[*]}"; exit 1; }
}
