#!/usr/bin/env python3
"""Turns a minimax(board) that returns a row and a column into a bot."""
import sys
from functools import cache

Board = list[list[str]]  # Each of the three rows holds "X", "O" or "".

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6),
         (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@cache
def score(cells: tuple[str, ...], move: int) -> int:
    """Returns 1, 0 or -1 as the move wins, draws or loses."""
    mark = "X" if cells.count("X") == cells.count("O") else "O"
    after = cells[:move] + (mark,) + cells[move + 1:]
    if any(after[a] == after[b] == after[c] == mark for a, b, c in LINES):
        return 1
    replies = [score(after, i) for i in range(9) if not after[i]]
    return -max(replies, default=0)


def minimax(board: Board) -> tuple[int, int]:
    """Returns the best row and column, counted from 0. Put yours here."""
    cells = tuple(cell for row in board for cell in row)
    free = [i for i in range(9) if not cells[i]]
    return divmod(max(free, key=lambda move: score(cells, move)), 3)


for line in sys.stdin:
    rows = line.split()[0].split("/")
    board = [["" if cell == "." else cell for cell in row] for row in rows]
    row, column = minimax(board)
    print("abc"[column] + str(row + 1), flush=True)
