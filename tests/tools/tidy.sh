#!/usr/bin/env bash
# tests/tools/tidy.sh [FILE...]   runs clang-tidy on these source files, or on all of them
# It takes clang-tidy 22, which skips the libraries' headers and so is much quicker than 14.
# CLANG_TIDY can name another program.
set -euo pipefail
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
build=$root/build-tidy

# Nothing is compiled here. It lists each file's flags, with no unity files, where some checks are silent,
# and no precompiled header, which would hide a missing #include.
cmake -G Ninja -S "$root" -B "$build" -DBUILD_TESTING=ON -DARCADE_FUZZ=ON -DARCADE_BENCHMARKS=ON \
    -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null

files=("$@")
[[ $# -gt 0 ]] || mapfile -t files < <(find "$root"/{logic,robot,tui,tests} -name '*.cpp' | sort)

# The analyzer gives up on a function after this many steps. Its default, 225,000, triples the time.
extra=(-Xclang -analyzer-config -Xclang max-nodes=20000)
# libstdc++ 12 uses one of its own deprecated functions. The compiler still warns of any that we use.
extra+=(-Wno-deprecated-declarations)
printf '%s\0' "${files[@]}" |
    xargs -0 -n 1 -P "$(nproc)" "${CLANG_TIDY:-clang-tidy-22}" -p "$build" --quiet \
        --extra-arg=-Wno-unknown-warning-option "${extra[@]/#/--extra-arg=}"
