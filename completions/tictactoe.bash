# shellcheck shell=bash

_tictactoe() {
    local current=$2 previous=$3
    local -r size='--game --size --win --first' start='--continue --new-first --moves --score'
    local -r display='--plain --screen-reader --ascii --no-color --no-mouse --no-save --numpad'
    local command='' words='' word before=''
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $before:$word in
            =:* | --*name:* | --file:* | --openings:*) ;; # A value may be any word.
            *:learn | *:puzzle | *:check | *:solve | *:host | *:join | *:grade | *:duel) command=${command:-$word} ;;
        esac
        before=$word
    done
    # bash makes three words of an option, its equals sign and its value.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current != = ]] || current=''

    case $previous in
        --x | --o | --vs) words='human auto easy medium hard 1 2 3 4 5 6 7 8 9 10' ;;
        --first | --new-first) [[ -z $command ]] && words='x o toss' || words='x o' ;;
        --game) words='classic vanishing ultimate' ;;
        --listen) words=all ;;
        --file | --openings) compopt -o default ;;
        --x-name | --o-name | --marks | --toss | --games | --jobs | --name | --seed | --size | --win | --moves | --score | --time | \
            --port | --date) ;;
        *)
            case $command in
                check) words="--file --marks --moves $size empty" ;;
                solve) words="--file --marks --moves $size --all --time empty" ;;
                host) words="--name --port --listen $size $start $display --no-bell" ;;
                join) words="--name $display --no-bell" ;;
                learn) words="--seed $display 1 2 3 4 5" ;;
                puzzle) words="--game --size --date --seed $display" ;;
                grade) words='--time easy medium hard 1 2 3 4 5 6 7 8 9 10' ;;
                duel) words='--games --game --size --win --openings --jobs --seed --time easy medium hard 1 2 3 4 5 6 7 8 9 10' ;;
                *) words="--time --x --o --vs --seed --x-name --o-name --alternate --toss $size $start $display --no-bell" ;;
            esac
            [[ -n $command ]] || words+=' learn puzzle check solve host join grade duel'
            words+=' --help --version'
            ;;
    esac
    COMPREPLY=()
    for word in $words; do
        [[ $word != "$current"* ]] || COMPREPLY+=("$word")
    done
}

complete -F _tictactoe tictactoe
