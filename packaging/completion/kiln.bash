# shellcheck shell=bash
# Bash's completion for kiln. The words come from a script in the installation of the kiln being completed.

_kiln() {
    local program word
    COMPREPLY=()
    program=$(type -P "${1/#\~\//$HOME/}") && program=$(readlink -f "$program") || return 0
    while IFS=$'\t' read -r word _; do
        if [[ $word == :files ]]; then
            # Readline then quotes them, and puts a slash after folders.
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
        else
            COMPREPLY+=("$word")
        fi
    done < <("${program%/*}/../share/kiln/completion/words" "$program" "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}

complete -F _kiln kiln
