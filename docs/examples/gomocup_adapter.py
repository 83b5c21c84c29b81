#!/usr/bin/env python3
"""Runs an engine that speaks the Gomocup protocol as a tictactoe bot."""
import argparse
import contextlib
import queue
import re
import signal
import subprocess
import sys
import threading
import time
from typing import IO

POINT = r"(\d+) *, *(\d+)"
# An engine that has not answered after this many seconds is reported, and one
# that has not answered RESTART by then is replaced.
PATIENCE = 0.3


def read_lines(stream: IO[bytes], lines: "queue.Queue[str]") -> None:
    """Queues each line as soon as CR or LF ends it, and "" at the end."""
    line = bytearray()
    while byte := stream.read(1):
        if byte not in b"\r\n":
            line += byte
        elif line.decode("latin-1").strip():
            # Latin-1 can decode every byte, whatever the engine's code page.
            lines.put(line.decode("latin-1").strip())
            line.clear()
    lines.put("")


def point(square: str) -> str:
    """Converts a square such as c2 to the protocol's form, 2,1."""
    return f"{ord(square[0]) - ord('a')},{int(square[1:]) - 1}"


class Engine:
    """Runs one engine process, and tracks the moves on its board."""

    def __init__(self, command: list[str], pause: float) -> None:
        self.pause = pause
        self.moves: list[str] = []
        self.last_command = ""
        try:
            self.process = subprocess.Popen(
                command, bufsize=0, stdin=subprocess.PIPE,
                stdout=subprocess.PIPE)
        except OSError as error:
            sys.exit(f"The engine cannot be started: {error}")
        assert self.process.stdin and self.process.stdout
        self.input = self.process.stdin
        self.lines: queue.Queue[str] = queue.Queue()
        threading.Thread(target=read_lines, daemon=True,
                         args=(self.process.stdout, self.lines)).start()

    def send(self, *lines: str) -> None:
        # Some engines drop a command that arrives just after their answer.
        time.sleep(self.pause)
        self.last_command = lines[0]
        # If the engine has exited, reading its answer reports that.
        with contextlib.suppress(BrokenPipeError):
            self.input.write("".join(f"{x}\r\n" for x in lines).encode())

    def next_line(self) -> str:
        try:
            return self.lines.get(timeout=PATIENCE)
        except queue.Empty:
            print(f"The engine has yet to answer {self.last_command}.",
                  file=sys.stderr)
            return self.lines.get()

    def answer(self, pattern: str) -> re.Match[str]:
        """Returns the next matching line, and copies others to stderr."""
        while line := self.next_line():
            if found := re.fullmatch(pattern, line, re.IGNORECASE):
                return found
            if line.upper().startswith(("ERROR", "UNKNOWN")):
                sys.exit(f"The engine answered {self.last_command} "
                         f"with: {line}")
            print(line, file=sys.stderr)
        sys.exit(f"The engine exited without answering {self.last_command}.")

    def start(self, width: int, height: int, milliseconds: int) -> None:
        self.send(f"START {width}" if width == height
                  else f"RECTSTART {width},{height}")
        self.answer(r"OK\b.*")
        self.send(f"INFO timeout_turn {milliseconds}",
                  "INFO timeout_match 0", "INFO rule 0")

    def prepare_for(self, moves: list[str]) -> bool:
        """Clears the board, unless the moves continue the engine's game.

        Returns False if the engine refuses to clear its board, or ignores
        the command.
        """
        if not self.moves or moves[:-1] == self.moves:
            return True
        self.send("RESTART")
        self.moves = []
        deadline = time.monotonic() + PATIENCE
        with contextlib.suppress(queue.Empty):
            while line := self.lines.get(
                    timeout=max(0, deadline - time.monotonic())):
                if found := re.match(r"(OK|UNKNOWN|ERROR)\b", line.upper()):
                    return found[1] == "OK"
        return False

    def choose_move(self, moves: list[str]) -> str:
        if self.moves:
            self.send(f"TURN {point(moves[-1])}")
        elif moves:
            # The engine's own stones are 1, and its opponent's are 2.
            stones = [f"{point(square)},{1 + (len(moves) - index) % 2}"
                      for index, square in enumerate(moves)]
            self.send("BOARD", *stones, "DONE")
        else:
            self.send("BEGIN")
        suggested, x, y = self.answer(f"(SUGGEST +)?{POINT}").groups()
        if suggested:
            self.send(f"PLAY {x},{y}")
            x, y = self.answer(POINT).groups()
        square = f"{chr(ord('a') + int(x))}{int(y) + 1}"
        self.moves = [*moves, square]
        return square

    def end(self) -> None:
        """Asks the engine to exit, and kills it if that takes a second."""
        self.send("END")
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(timeout=1)
        self.process.kill()
        self.process.wait()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ms", type=int, default=1000,
                        help="the engine's time for a move")
    parser.add_argument("--pause", type=float, default=0.02,
                        help="seconds to wait before each command")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if not options.command:
        parser.error("give the engine's command")
    return options


def main() -> None:
    options = parse_options()
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    engine = None
    engine_size = None
    with contextlib.ExitStack() as running:
        for question in sys.stdin:
            board, _, _, played, game, win = question.split()[:6]
            if (game, win) != ("classic", "5"):
                sys.exit("A Gomocup engine plays five in a row. "
                         "Try --size 15.")
            moves = [] if played == "-" else played.split(",")
            rows = board.split("/")
            size = (len(rows[0]), len(rows))
            if not (engine and size == engine_size
                    and engine.prepare_for(moves)):
                running.close()  # This ends the previous engine, if any.
                engine = Engine(options.command, options.pause)
                running.callback(engine.end)
                engine.start(*size, options.ms)
                engine_size = size
            print(engine.choose_move(moves), flush=True)


main()
