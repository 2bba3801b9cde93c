# shellcheck shell=bash
# Asks the program for its commands and options, so this cannot go stale.
_hexscope() {
    local word=${COMP_WORDS[COMP_CWORD]} commands offered="" command=()
    commands=$("$1" --list-commands)
    if ((COMP_CWORD > 1)) && grep -qxF -e "${COMP_WORDS[1]}" <<<"$commands"; then
        command=("${COMP_WORDS[1]}")
    fi
    if [[ $word == -* ]]; then
        offered=$("$1" "${command[@]}" --help | grep -o -e '--[a-z][a-z-]*' | sort -u)
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} =~ ^(--lesson|figure)$ ]]; then
        offered=$("$1" lessons | cut -d ' ' -f 1)
    elif ((COMP_CWORD == 1)); then
        offered=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$word")
}
complete -o default -F _hexscope hexscope
