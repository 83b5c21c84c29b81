#compdef tictactoe

local -a common size start display boards
common=('(- *)'{-h,--help}'[show the help]' '(- *)--version[show the version]')
size=('--game=[which game]:game:(classic vanishing ultimate)'
    '--size=[the board, as N or COLSxROWS]:size:' '--win=[marks in a row to win]:length:')
start=('--continue[go on with the last match]'
    '--new-first=[who opens after N]:player:(x o toss)'
    '--moves=[start after these moves]:moves:' '--score=[start from this score]:X,O,draws:')
local bell='--no-bell[no bell on your turn]'
display=(
    '--plain[line mode]'
    '--screen-reader[line mode, with the board in words]'
    '--ascii[draw with ASCII only]'
    '--no-color[no colours]'
    '--no-mouse[leave the mouse to the terminal]'
    '--no-save[do not save the match]'
    '--numpad[digits follow the keypad]'
)
boards=('--file=[read the boards from a file]:file:_files' "--marks=[the boards' own marks]:X,O,empty:"
    '--moves=[the position after these moves]:moves:' '*:board:(empty)')
local first='--first=[who opens]:player:(x o)' name='--name=[your name]:name:'
local time="--time=[a bot's time for an answer]:seconds:"
local who='player:(human auto easy medium hard 1 2 3 4 5 6 7 8 9 10)'

# Options may stand before the command, so its word is taken out wherever it is.
local command= at=${words[(i)(learn|puzzle|check|solve|host|join|grade|duel)]}
if ((at < CURRENT)); then
    command=$words[at]
    words[at]=()
    ((CURRENT--))
fi

case $command in
    learn) _arguments $common $display '--seed=[make it repeatable]:number:' '1::lesson:(1 2 3 4 5)' ;;
    puzzle)
        _arguments $common $display '--seed=[start with this puzzle]:number:' \
            '--date=[start with the puzzle of this day]:date:' \
            '--game=[the game]:game:(classic vanishing ultimate)' '--size=[the classic board]:size:(3 15)'
        ;;
    check) _arguments -S $common $size $first $boards ;;
    solve)
        _arguments -S $common $size $first $boards '--all[a line for every legal move]' \
            '--time=[give up on a board after this long]:seconds:'
        ;;
    host)
        _arguments $common $size $first $start $display $bell $name \
            '--port=[listen on this port]:port:' '--listen=[listen at this address]:address:(all)'
        ;;
    join) _arguments $common $display $bell $name '1:address:_hosts' '2:code:' ;;
    grade) _arguments $common $time '1: :{_alternative "levels:level:(easy medium hard 1 2 3 4 5 6 7 8 9 10)" commands:command:_command_names}' ;;
    duel)
        _arguments $common $size $time '--games=[how many to play]:count:' \
            '--jobs=[how many to play at once]:count:' '--seed=[make it repeatable]:number:' \
            '--openings=[a list of moves on each line]:file:_files' '*:player:(easy medium hard 1 2 3 4 5 6 7 8 9 10)'
        ;;
    *)
        _arguments $common $time $size $start $display $bell \
            "--x=[who plays X]:$who" "--o=[who plays O]:$who" "--vs=[who plays O]:$who" \
            "--x-name=[X's name]:name:" "--o-name=[O's name]:name:" \
            '--first=[who opens]:player:(x o toss)' \
            '--toss=[rounds of the toss won so far]:X,O:' \
            '--alternate[change the opener after each game]' \
            "--seed=[make the computer's choices repeatable]:number:" \
            '1::command:((learn\:"five short lessons" puzzle\:"find the forced win"
                check\:"say how a board stands" solve\:"say who wins with best play"
                host\:"wait for a friend" join\:"join a friend"
                grade\:"say whether a bot is unbeatable" duel\:"play two programs against each other"))'
        ;;
esac
