set -l play 'not __fish_seen_subcommand_from learn puzzle check solve host join grade duel'
set -l sized 'not __fish_seen_subcommand_from learn puzzle join grade duel'
set -l started 'not __fish_seen_subcommand_from learn puzzle check solve join grade duel'
set -l shown 'not __fish_seen_subcommand_from check solve grade duel'
set -l in __fish_seen_subcommand_from
set -l who 'human auto easy medium hard 1 2 3 4 5 6 7 8 9 10'

complete -c tictactoe -f
complete -c tictactoe -n __fish_is_first_arg -a learn -d 'Five short lessons'
complete -c tictactoe -n __fish_is_first_arg -a puzzle -d 'Find the forced win'
complete -c tictactoe -n __fish_is_first_arg -a check -d 'Say how a board stands'
complete -c tictactoe -n __fish_is_first_arg -a solve -d 'Say who wins with best play'
complete -c tictactoe -n __fish_is_first_arg -a host -d 'Wait for a friend'
complete -c tictactoe -n __fish_is_first_arg -a join -d 'Join a friend'
complete -c tictactoe -n __fish_is_first_arg -a grade -d 'Say whether a bot is unbeatable'
complete -c tictactoe -n __fish_is_first_arg -a duel -d 'Play two programs against each other'
complete -c tictactoe -s h -l help -d 'Show the help'
complete -c tictactoe -l version -d 'Show the version'

complete -c tictactoe -n $play -l x -xa $who -d 'Who plays X'
complete -c tictactoe -n $play -l o -l vs -xa $who -d 'Who plays O'
complete -c tictactoe -n $play -l x-name -x -d "X's name"
complete -c tictactoe -n $play -l o-name -x -d "O's name"
complete -c tictactoe -n $play -l seed -x -d "Make the computer's choices repeatable"
complete -c tictactoe -n $play -l alternate -d 'Change the opener after each game'
complete -c tictactoe -n $play -l first -xa toss -d 'Who opens'

complete -c tictactoe -n $sized -l first -xa 'x o' -d 'Who opens'
complete -c tictactoe -n "$sized; or $in duel" -l game -xa 'classic vanishing ultimate' -d 'Which game'
complete -c tictactoe -n $sized -l size -x -d 'The board, as N or COLSxROWS'
complete -c tictactoe -n $sized -l win -x -d 'Marks in a row to win'
complete -c tictactoe -n $started -l new-first -xa 'x o toss' -d 'Who opens after N'
complete -c tictactoe -n $sized -l moves -x -d 'Start after these moves'
complete -c tictactoe -n $started -l continue -d 'Go on with the last match'
complete -c tictactoe -n $play -l toss -x -d 'Rounds of the toss won so far'
complete -c tictactoe -n $shown -l no-save -d 'Do not save the match'
complete -c tictactoe -n $started -l score -x -d 'Start from this score'

complete -c tictactoe -n $shown -l plain -d 'Line mode'
complete -c tictactoe -n $shown -l screen-reader -d 'Line mode, with the board in words'
complete -c tictactoe -n $shown -l ascii -d 'Draw with ASCII only'
complete -c tictactoe -n $shown -l no-color -d 'No colours'
complete -c tictactoe -n $shown -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tictactoe -n "$shown; and not $in learn puzzle" -l no-bell -d 'No bell on your turn'
complete -c tictactoe -n $shown -l numpad -d 'Digits follow the keypad'

complete -c tictactoe -n "$in puzzle" -l game -x -a 'classic vanishing ultimate' -d 'The game'
complete -c tictactoe -n "$in puzzle" -l size -x -d 'The board of the classic game'
complete -c tictactoe -n "$in puzzle" -l date -x -d 'Start with the puzzle of this day'
complete -c tictactoe -n "$in learn puzzle" -l seed -x -d 'Make the positions repeatable'
complete -c tictactoe -n "$in check solve" -l file -rF -d 'Read the boards from a file'
complete -c tictactoe -n "$in check solve" -l marks -x -d "The boards' own marks"
complete -c tictactoe -n "$in solve" -l all -d 'A line for every legal move'
complete -c tictactoe -n "$in solve" -l time -x -d 'Give up on a board after this many seconds'
complete -c tictactoe -n "$play; or $in grade duel" -l time -x -d "A bot's time for an answer"
complete -c tictactoe -n "$in grade" -a 'easy medium hard 1 2 3 4 5 6 7 8 9 10'
complete -c tictactoe -n "$in duel" -a 'easy medium hard 1 2 3 4 5 6 7 8 9 10' -l games -l jobs -l size -l win -l seed -x
complete -c tictactoe -n "$in duel" -l openings -rF -d 'A list of moves on each line'
complete -c tictactoe -n "$in host join" -l name -x -d 'Your name'
complete -c tictactoe -n "$in host" -l port -x -d 'Listen on this port'
complete -c tictactoe -n "$in host" -l listen -x -a all -d 'Listen at this address'
