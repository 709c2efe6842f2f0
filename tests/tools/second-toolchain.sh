#!/usr/bin/env bash
# Builds and tests with conda-forge's current GCC and libraries, and checks that seeds play the
# same games there as in the system's own build. Needs micromamba, and what `./run test` installs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
build=$PWD/build-conda
prefix=$build/env

[[ -d $prefix ]] || micromamba create -y -q -p "$prefix" --override-channels -c conda-forge \
    cxx-compiler cmake make pkg-config ncurses libusb 'fmt>=10' 'catch2>=3' 'cli11>=2.4' \
    nlohmann_json 'spdlog>=1.12' utfcpp
micromamba run -p "$prefix" cmake -S . -B "$build" -DCMAKE_PREFIX_PATH="$prefix" \
    -DBUILD_TESTING=ON -DARCADE_WERROR=ON -DCMAKE_UNITY_BUILD=ON "$@"
micromamba run -p "$prefix" cmake --build "$build" --parallel "$(nproc)"
ctest --test-dir "$build" --output-on-failure --parallel 2

play() {
    local seed size rules
    for seed in {1..20}; do
        for size in 2x3 6x6 9x9 26x26; do
            printf '%s\n' hint a1 hint b1 hint b2 hint new hint | "$@" puzzle --size "$size" --seed "$seed"
        done
        seq 100 | "$@" guess --rules classic --seed "$seed"
        printf 'r\np\np\ns\nr\n%.0s' {1..60} | "$@" duel --opponent learning --seed "$seed"
        for rules in fighters cards; do
            printf '1\n5 4 3\n%.0s' {1..20} | "$@" duel --rules "$rules" --seed "$seed"
        done
    done
}
./run --version
flags=(--json --config /dev/null --log-level off)
play build/finch-arcade "${flags[@]}" >"$build/system.jsonl"
play "$build/finch-arcade" "${flags[@]}" >"$build/conda.jsonl"
cmp "$build/system.jsonl" "$build/conda.jsonl"
echo "Both builds played the same $(wc -l <"$build/conda.jsonl") events."
