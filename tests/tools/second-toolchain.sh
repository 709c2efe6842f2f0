#!/usr/bin/env bash
# tests/tools/second-toolchain.sh [newest|oldest] [CMAKE OPTION...]
# Builds and tests with conda-forge's current GCC and libraries, or with the versions that Ubuntu
# 22.04 has, and checks that seeds play the same games there as in the system's own build.
# Needs micromamba, and what `./run test` installs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
age=${1:-newest}
shift || true
case $age in
newest) versions=(cxx-compiler cmake 'fmt>=10' 'catch2>=3' 'cli11>=2.4' nlohmann_json 'spdlog>=1.12') ;;
# conda-forge lacks Ubuntu's CLI11 2.1. Debian 12 has it, so a build there covers that.
oldest) versions=(gxx_linux-64=11 cmake=3.22 fmt=8.1 catch2=2.13 cli11=2.3 nlohmann_json=3.10 spdlog=1.9) ;;
*) echo "Say newest or oldest." >&2 && exit 2 ;;
esac
build=$PWD/build-$age
prefix=$build/env

[[ -d $prefix ]] || micromamba create -y -p "$prefix" --override-channels -c conda-forge \
    make pkg-config ncurses libusb libutf8proc "${versions[@]}"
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
