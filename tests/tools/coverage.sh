#!/usr/bin/env bash
# Runs the tests, and prints the share of each library's lines that they reached.
# The lines that no test reached are listed in build-coverage/coverage.txt. Needs gcovr.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
build="build-coverage"

cmake --preset coverage >/dev/null
cmake --build --preset coverage >/dev/null
find $build -name '*.gcda' -delete
ctest --preset coverage --progress

gcovr --root . --exclude tests/ --exclude $build/ --gcov-ignore-parse-errors \
    --txt $build/coverage.txt --csv $build/coverage.csv $build
# The first three columns are a file's path, its number of lines, and how many of them ran.
awk -F, 'NR > 1 { sub("/.*", "", $1); lines[$1] += $2; reached[$1] += $3 }
    END { for (name in lines) printf "%-6s %5.1f%% of %d lines\n", name, 100 * reached[name] / lines[name], lines[name] }' \
    $build/coverage.csv | sort
