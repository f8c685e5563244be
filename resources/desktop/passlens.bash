# shellcheck shell=bash
# The subcommands and flags are read from --help, so that they cannot fall behind.
_passlens() {
    local current=${COMP_WORDS[COMP_CWORD]} words subcommands
    subcommands=$(LC_ALL=C LANGUAGE='' "$1" --help | sed -n '/^Subcommands:/I,/^$/s/^  \([a-z]\+\) .*/\1/p')
    if [[ $current == -* ]]; then
        local subcommand=()
        grep -qxF -- "${COMP_WORDS[1]}" <<<"$subcommands" && subcommand=("${COMP_WORDS[1]}")
        words=$("$1" "${subcommand[@]}" --help | grep -oE -- '--[a-z-]+' | sort -u)
    elif ((COMP_CWORD == 1)); then
        words=$subcommands
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}
complete -o default -F _passlens passlens
