# shellcheck shell=bash
# Prints puzzles one to a line: a label, then the target, the moves, the operations and the rows.

# brief LABEL FILE
brief() {
    awk -v line="$1" '/^(target:|moves:|operations:|[0-9])/ {
        sub(/^[a-z]+:/, ""); gsub(/ /, ""); line = line " " $0
    } END { print line }' "$2" && rm "$2"
}

# seeds COUNT FLAGS...: what seeds 1 to COUNT deal at the start, and after `new`.
seeds() {
    local seed
    for seed in $(seq "$1"); do
        printf '%s\n' 'save first' new 'save next' |
            finch-arcade puzzle --seed "$seed" "${@:2}" >/dev/null
        brief "$seed" first
        brief "$seed new" next
    done
}

# board TEXT FLAGS...: what a file with this text becomes at each difficulty. The messages about
# what was chosen are not part of the deal.
board() {
    local difficulty
    printf '%b\n' "$1" >typed
    for difficulty in easy medium hard; do
        echo 'save first' | finch-arcade puzzle typed --difficulty "$difficulty" "${@:2}" &>/dev/null
        brief "$difficulty" first
    done
}

# fixed FLAG VALUE: a level or a daily board.
fixed() {
    echo 'save first' | finch-arcade puzzle "$1" "$2" >/dev/null
    brief "$2" first
}
