#!/usr/bin/env python3
"""A 3x3 bot that wins, blocks, or takes the centre. It can be beaten."""
import sys

LINES = ["a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 a2 a3",
         "b1 b2 b3", "c1 c2 c3", "a1 b2 c3", "c1 b2 a3"]


def mark_on(board: str, square: str) -> str:
    return board.split("/")[int(square[1]) - 1]["abc".index(square[0])]


def completes_a_line(board: str, square: str, mark: str) -> bool:
    return any(
        all(mark_on(board, other) == mark
            for other in line.split() if other != square)
        for line in LINES if square in line)


def choose(board: str, turn: str, legal: list[str]) -> str:
    for mark in ("X", "O") if turn == "x" else ("O", "X"):
        for square in legal:
            if completes_a_line(board, square, mark):
                return square
    return "b2" if "b2" in legal else legal[0]


for question in sys.stdin:
    fields = question.split()
    print(choose(fields[0], fields[1], fields[2].split(",")))
