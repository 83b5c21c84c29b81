# Keeps the part of the output that docs/scripting.md calls stable. For sed -nE.

# The status line.
/^[XO]( \(.*\))? to (move|pick: rock, paper or scissors)\.$/p
/^[XO]( \(.*\))? wins:( [a-s][0-9]+)+\.$/p
/^Draw\.$/p

/^[XO]( \(.*\))? plays [a-s][0-9]+\.$/p
/^(Score|Resume): /p

# The grid, drawn or in words.
/^ +a( [b-s])+$/p
/^ ?[0-9]+( [XO.])+$/p
/^Row [0-9]+: /p

# The fields of check and solve, without the reason for which a board is invalid.
s/^([XO.\/?]+[[:blank:]]invalid)[[:blank:]].*/\1/
/^[XO.\/?]+[[:blank:]](x-|o-|draw|unknown|invalid)/p
