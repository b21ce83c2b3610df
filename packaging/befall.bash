# shellcheck shell=bash
# Completes the befall command. It asks the command's own help, so it knows every flag.
_befall() {
    local word=${COMP_WORDS[COMP_CWORD]} command=("${COMP_WORDS[0]}") words=
    ((COMP_CWORD > 1)) && command+=("${COMP_WORDS[1]}")
    [[ ${command[1]:-} == strings || ${command[1]:-} == events ]] && ((COMP_CWORD > 2)) && command+=("${COMP_WORDS[2]}")
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --player) words="first last random ignore" ;;
    --template) words="blank settlement sloboda court roulette" ;;
    --take) words="mine theirs" ;;
    --format) words="po xliff xliff2 arb xlsx csv godot unity" ;;
    *)
        if [[ $word == -* ]]; then
            words=$("${command[@]}" --help 2>/dev/null | sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p')
        elif ((COMP_CWORD == ${#command[@]})); then
            words=$("${command[@]}" --help 2>/dev/null | sed -n '/^Subcommands:/,$s/^  \([a-z]\+\) .*/\1/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _befall befall
