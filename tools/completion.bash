# Bash completion for the programs. Options come from each one's --help.

_cave_toolkit() {
    local program=$1 word=$2 previous=$3 choices
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=
    case $previous in
    -r | --rules) choices='grenade arrow classic' ;;
    -d | --difficulty) choices='any winnable fair easy medium hard' ;;
    --shape) choices='random ring dodecahedron torus moebius beads' ;;
    --read-as) choices='dat edges dot graph6' ;;
    --write-as) choices='dat edges dot graph6 json' ;;
    --level) choices='1 2 3 4 5 6 7 8 9 10' ;;
    --first) choices='0 1' ;;
    -T | --format) choices='dot svg pdf png json' ;;
    -K | --layout) choices='dot neato fdp sfdp circo twopi' ;;
    --view) choices='key proof quiz answers handout' ;;
    --paper) choices='a4 letter a3 fit' ;;
    --only) choices=$("$program" --list | cut -d' ' -f1) ;;
    --allow)
        choices='one-way self-loop double-passage disconnected no-count wrong-count odd-count
            no-status no-name bad-name fourth-passage duplicate-name hopeless not-plain doubtful-name
            not-a-ring'
        ;;
    *) [[ $word == -* ]] && choices=$("$program" --help | grep -o -e '--[a-z][a-z-]*') ;;
    esac
    # shellcheck disable=SC2207 # no choice has a space, and a Mac's bash 3.2 has no mapfile
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
}

complete -o default -F _cave_toolkit cavegen cavecheck cavedot cavemark wumpus
