#!/usr/bin/env bash
# pictures.sh [PROGRAM]: plays the game in a real terminal, and saves the pictures in docs/images/.
set -euo pipefail
program=$(readlink -f "${1:-build/finch-arcade}")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

picture() {
    local file=$1 size=$2 keys=$3
    shift 3
    tests/tools/screenshot -o "docs/images/$file" --size "$size" -k "$keys" -- XDG_STATE_HOME="$home" XDG_DATA_HOME="$home" \
        "$program" --config /dev/null --no-history --finch sim --seed 7 "$@" >/dev/null
}

duel='d wait=0.6 Down Down Down wait=0.6 Down Up Enter wait=0.9 r wait=1.5 s wait=1.5 p wait=1.5'
puzzle='p wait=0.6 1 wait=0.6 Down Down Right Enter wait=1.5'
puzzle+=' l j j wait=0.9 Enter h wait=0.9 Enter l l wait=0.9 Enter k k wait=0.9 Enter h wait=0.9 Enter wait=2.4'
picture play.gif 80x24 "wait=0.9 Down wait=0.3 $duel q y q wait=0.3 $puzzle"
picture duel.png 80x24 'r p s r r p s p s wait=1' duel --level 2
picture puzzle.png 80x24 'l j j Enter h Enter k' puzzle --level 12
picture projector.png 120x36 'l j Enter l l Enter j' puzzle
