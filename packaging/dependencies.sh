# shellcheck shell=bash disable=SC2034
# Lists the packages that the project needs, and installs the missing ones with apt.
#
# Each entry is the name of a Debian package, followed by a command that succeeds if the package is
# installed. The command also works on systems where the package has another name. It is split at
# spaces, so none of its arguments may contain one.

to_build=(
    "g++ command -v ${CXX:-c++}"
    "cmake command -v cmake"
    "ninja-build command -v ninja"
    "pkg-config command -v pkg-config"
    "libncurses-dev pkg-config --exists ncursesw"
    "libusb-1.0-0-dev pkg-config --exists libusb-1.0"
    "libspdlog-dev pkg-config --exists spdlog"
    "libcli11-dev pkg-config --exists CLI11"
    "nlohmann-json3-dev pkg-config --exists nlohmann_json"
    "libutf8proc-dev pkg-config --exists libutf8proc"
)
# The program builds without these. It then lacks Bluetooth, --sound or --xlsx.
optional=(
    "libsystemd-dev pkg-config --exists libsystemd"
    "libasound2-dev pkg-config --exists alsa"
    "libxlsxwriter-dev ${CXX:-c++} -E -include xlsxwriter.h -x c++ /dev/null"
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

# quietly LABEL LOG COMMAND...
# Runs the command, and adds its output to the file LOG. Only one line is shown: the label, followed
# on a terminal by a percentage. Returns the command's status.
quietly() {
    local label=$1 log=$2
    shift 2
    "$@" 2>&1 </dev/null | tee -a "$log" | show_progress "$label"
    return "${PIPESTATUS[0]}"
}

# Reads the output of ninja or apt, and keeps one line up to date with how far they have got.
show_progress() {
    local label=$1 line percent
    if [[ ! -t 2 ]]; then
        say "$label"
        cat >/dev/null
        return
    fi
    printf 'run: %s' "$label" >&2
    while IFS= read -r line; do
        if [[ $line =~ ^\[([0-9]+)/([1-9][0-9]*)\] ]]; then  # Ninja counts the steps of the build.
            percent=$((100 * BASH_REMATCH[1] / BASH_REMATCH[2]))
        elif [[ $line =~ ^dlstatus:[0-9]+:([0-9]+) ]]; then  # Downloading counts as 0 to 50%.
            percent=$((BASH_REMATCH[1] / 2))
        elif [[ $line =~ ^pmstatus:.*:([0-9]+)\.[0-9]+: ]]; then  # Installing is the rest.
            percent=$((50 + BASH_REMATCH[1] / 2))
        else
            continue
        fi
        printf '\rrun: %s %3d%%' "$label" "$percent" >&2
    done
    printf '\rrun: %s     \n' "$label" >&2
}

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

can_use_apt() {
    command -v apt-get >/dev/null && { [[ $EUID -eq 0 ]] || command -v sudo >/dev/null; }
}

# missing_packages ENTRY...
# Prints the name of each package that is not installed, one on each line.
missing_packages() {
    local entry words
    for entry in "$@"; do
        read -ra words <<<"$entry"
        "${words[@]:1}" >/dev/null 2>&1 || echo "${words[0]}"
    done
}

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends -o APT::Status-Fd=1 "$@"
}

# apt_install_all "REQUIRED..." "OPTIONAL..."
# Installs all of the packages in one round. If that fails, it installs the required ones alone, and
# then each optional one that it can. Fails only if a required package could not be installed.
apt_install_all() {
    local required optional_names package
    read -ra required <<<"$1"
    read -ra optional_names <<<"$2"
    as_root apt-get update || true  # One unreachable source need not stop the others from working.
    apt_install "${required[@]}" "${optional_names[@]}" && return
    [[ ${#optional_names[@]} -gt 0 ]] || return 1
    apt_install "${required[@]}" || return 1
    for package in "${optional_names[@]}"; do
        apt_install "$package" || true
    done
}

# install_missing REQUIRED_ENTRY... [--optional OPTIONAL_ENTRY...]
# Installs those that are missing. Exits with a message if a required one cannot be installed.
install_missing() {
    local required_entries=() optional_entries missing_required missing_optional log
    while [[ $# -gt 0 && $1 != --optional ]]; do
        required_entries+=("$1")
        shift
    done
    optional_entries=("${@:2}")  # Everything after --optional.
    missing_required=$(missing_packages "${required_entries[@]}" | xargs)
    missing_optional=$(missing_packages "${optional_entries[@]}" | xargs)
    [[ -n $missing_required$missing_optional ]] || return 0

    if can_use_apt; then
        say "These packages are missing: $(xargs <<<"$missing_required $missing_optional")"
        [[ -n $missing_required || $EUID -eq 0 ]] ||
            say "They are optional. To go on without them, press Ctrl-D if sudo asks for a password."
        log=$(mktemp)
        # sudo asks for the password here, where the progress line cannot overwrite its question.
        if as_root true && quietly "Installing them with apt" "$log" \
            apt_install_all "$missing_required" "$missing_optional"; then
            missing_required=""
        elif [[ -n $missing_required ]]; then
            grep -v -e ^dlstatus: -e ^pmstatus: "$log" >&2 || true
        fi
        rm "$log"
    fi
    if [[ -n $missing_required ]]; then
        say "Please install these packages as root, and try again. On Debian they are called: $missing_required"
        exit 1
    fi
    missing_optional=$(missing_packages "${optional_entries[@]}" | xargs)
    [[ -z $missing_optional ]] || say "Going on without these optional packages: $missing_optional"
}
