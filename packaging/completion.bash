# Bash completion for finch-arcade. The commands, flags and choices all come from its own --help.

_finch_arcade_commands() {
    sed -n '/^Subcommands/I,/^$/s/^  \([a-z]\+\) .*/\1/p' <<<"$1"
}

_finch_arcade() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word command=() general help value words prefix
    # Bash usually splits --rules=cards into three words. It keeps them as one word if the user has
    # removed = from COMP_WORDBREAKS.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $current == --*=* ]]; then
        previous=${current%%=*}
        prefix=$previous=
        current=${current#*=}
    fi

    general=$("$1" --help 2>/dev/null)
    help=$general
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        _finch_arcade_commands "$help" | grep -qxF -- "$word" || continue
        command+=("$word")
        help=$("$1" "${command[@]}" --help 2>/dev/null)
    done

    if [[ $previous =~ ^--[a-z-]+$ ]]; then
        value=$(sed -En "s/^ +$previous ([^ ]+).*/\1/p" <<<"$help"$'\n'"$general" | head -n 1)
    fi
    if [[ $value == *'|'* ]]; then
        value=${value%|NAME}
        words=${value//|/ }
    elif [[ $value =~ ^([0-9]+)\.\.([0-9]+)$ ]]; then
        words=$(seq "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}")
    elif [[ $current == -* ]]; then
        words=$(grep -oE -- '--[a-z][a-z-]+' <<<"${help%%Examples:*}${general%%Examples:*}" | sort -u)
    elif [[ $value == FOLDER ]]; then
        compopt -o dirnames 2>/dev/null
    elif [[ $value == FILE || (-z $value && ${help,,} == *positionals:*) ]]; then
        compopt -o default 2>/dev/null
    elif [[ -z $value ]]; then
        words=$(_finch_arcade_commands "$help")
    fi
    mapfile -t COMPREPLY < <(compgen -P "$prefix" -W "$words" -- "$current")
}

complete -F _finch_arcade finch-arcade
