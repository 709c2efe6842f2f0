#!/usr/bin/env bash
# Checks that no #include points from a lower layer to a higher one. Run it from the top of the
# checkout. It prints each include that breaks a rule, and then exits 1.
set -euo pipefail
status=0

# forbid REASON HEADER_PATTERN GREP_ARGUMENT...
forbid() {
    local reason=$1 pattern=$2
    shift 2
    if grep -rnE --include='*.[ch]pp' "^\s*#\s*include\s*[<\"](\.\./)*($pattern)" "$@"; then
        echo "Error: $reason"
        status=1
    fi
}

forbid "logic/ must not use robot/ or tui/." 'robot/|tui/|tests/' logic
forbid "robot/ must not use tui/." 'tui/|tests/' robot
forbid "tui/ must not use the tests." 'tests/' tui
forbid "logic/ must not use a terminal, a file or a thread." \
    'n?curses|iostream|fstream|filesystem|thread|unistd' logic
forbid "Text output must not use the screens." 'tui/curses/' tui/{cli,headless,session,stats,storage}
forbid "Outside tui/games/, only the list in games.cpp may include a game." \
    '(logic|tui/games)/(guess|duel|puzzle)/' --exclude-dir=games --exclude=games.cpp tui
exit $status
