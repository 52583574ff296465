# Commands and flags come from --help. Anything else completes as a file name.
_tilewright_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} choices
    if ((COMP_CWORD == 1)); then
        choices="$("${COMP_WORDS[0]}" --help 2>/dev/null | grep -oE '^  [a-z]+  ') --help --version"
    elif [[ $current == -* ]]; then
        choices=$("${COMP_WORDS[0]}" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -E '^  -' | grep -oE -- '--[a-z-]+' | sort -u)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}
complete -o default -F _tilewright_cli tilewright-cli
