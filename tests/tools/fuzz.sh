#!/usr/bin/env bash
# fuzz.sh SECONDS [TARGET...]   runs each libFuzzer target, or those named, for that long.
# A failing input is left in build-fuzz/TARGET/. Once it is fixed, keep it in tests/data/fuzz/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
seconds=${1:?how many seconds for each target?}
shift
[[ $# -gt 0 ]] || set -- board_file config history headless robot_replies

cmake --preset fuzz >/dev/null
cmake --build --preset fuzz --parallel "$(nproc)" >/dev/null
for target in "$@"; do
    seeds=("$root/tests/data/fuzz/$target")
    [[ $target != board_file ]] || seeds+=("$root/tests/data/boards" "$root/tests/data/formats")
    # The headless target saves files wherever it is run.
    mkdir -p "build-fuzz/$target"/{corpus,saves}
    echo "$target:"
    (cd "build-fuzz/$target/saves" &&
        "$root/build-fuzz/fuzz_$target" -max_total_time="$seconds" -timeout=10 -verbosity=0 \
            -print_final_stats=1 -print_funcs=0 -artifact_prefix=../ ../corpus "${seeds[@]}" 2>../log) ||
        { tail -n 60 "build-fuzz/$target/log"; exit 1; }
    grep ^stat:: "build-fuzz/$target/log"
done
