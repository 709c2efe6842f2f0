# Bash completion for finch-arcade. The flags and their choices come from its own --help.

_finch_arcade() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word command=() help value words
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in guess | duel | puzzle | solve | stats | robot | check) command+=("$word") ;; esac
    done
    help=$("$1" --help 2>/dev/null && "$1" "${command[@]}" --help 2>/dev/null)

    if [[ $previous =~ ^--[a-z-]+$ ]]; then
        value=$(sed -En "s/^ +$previous ([^ ]+).*/\1/p" <<<"$help" | head -n 1)
    fi
    if [[ $value == *'|'* ]]; then
        words=${value//|/ }
    elif [[ $value == LEVEL ]]; then
        words='trace debug info warn error critical off'
    elif [[ $current == -* ]]; then
        words=$(grep -Eo -- '--[a-z][a-z-]+' <<<"$(sed '/^Examples/,/^Exit/d' <<<"$help")")
    elif [[ $value == FILE || (-z $value && ${command[0]} =~ puzzle|solve) ]]; then
        compopt -o default 2>/dev/null
    elif [[ -z $value && ${#command[@]} -eq 0 ]]; then
        words='guess duel puzzle solve robot stats'
    elif [[ -z $value && ${command[*]} == robot ]]; then
        words=check
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _finch_arcade finch-arcade
