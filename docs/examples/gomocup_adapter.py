#!/usr/bin/env python3
"""Seats an engine that speaks the Gomocup protocol as a tictactoe bot."""
import argparse
import re
import subprocess
import sys
import time


class Engine:
    def __init__(self, command: list[str], pause: float) -> None:
        self.pause = pause
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def send(self, *lines: str) -> None:
        # Some engines drop a command that arrives just after their answer.
        time.sleep(self.pause)
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def answer(self, pattern: str) -> re.Match[str]:
        """Returns the next matching line, and copies others to stderr."""
        for line in self.process.stdout or []:
            if found := re.fullmatch(pattern, line.strip()):
                return found
            if line.startswith("ERROR"):
                sys.exit(f"The engine says: {line.strip()}")
            print(line, end="", file=sys.stderr)
        sys.exit("The engine has exited.")


def stones(moves: str) -> list[str]:
    """Returns x,y,owner for each move. Owner 1 is the engine, 2 the other."""
    squares = [] if moves == "-" else moves.split(",")
    return [f"{ord(square[0]) - ord('a')},{int(square[1:]) - 1},"
            f"{1 + (len(squares) - index) % 2}"
            for index, square in enumerate(squares)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ms", type=int, default=1000,
                        help="the engine's time for a move")
    parser.add_argument("--pause", type=float, default=0.02,
                        help="seconds to wait before each command")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if not options.command:
        parser.error("give the engine's command")

    engine = Engine(options.command, options.pause)
    size = None
    for question in sys.stdin:
        board, _, _, moves, game, win = question.split()[:6]
        if (game, win) != ("classic", "5"):
            sys.exit("A Gomocup engine plays five in a row. Try --size 15.")
        rows = board.split("/")
        if size != (len(rows[0]), len(rows)):
            size = (len(rows[0]), len(rows))
            engine.send(f"START {size[0]}" if size[0] == size[1]
                        else f"RECTSTART {size[0]},{size[1]}")
            engine.answer("OK")
            engine.send(f"INFO timeout_turn {options.ms}",
                        "INFO timeout_match 0", "INFO rule 0")
        engine.send("BOARD", *stones(moves), "DONE")
        x, y = engine.answer(r"(\d+) *, *(\d+)").groups()
        print(f"{chr(ord('a') + int(x))}{int(y) + 1}")


main()
