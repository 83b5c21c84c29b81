"""A Gomocup engine that exits at any breach of the protocol.

It plays the first free square, and logs each command to stderr. Its argument
chooses a quirk that real engines have.
"""
import sys

quirk = sys.argv[1]
size = 0
stones = {}
suggested = None


def read():
    line = sys.stdin.buffer.readline()
    assert line.endswith(b"\r\n"), f"no CR LF in {line}"
    return line.decode("ascii").strip()


def say(text):
    if quirk == "chatty":
        text = f"MESSAGE d\xe9j\xe0 vu\r\n\nDEBUG 3,3\rdebug OK\n{text}\r"
    else:
        text += "\n"
    sys.stdout.buffer.write(text.encode("latin-1"))
    sys.stdout.buffer.flush()


def place(point, owner):
    assert point not in stones, f"{point} is taken"
    stones[point] = owner


def move():
    global suggested
    owners = list(stones.values())
    assert owners.count("2") - owners.count("1") in (0, 1), "not my turn"
    points = (f"{x},{y}" for y in range(size) for x in range(size))
    point = next(point for point in points if point not in stones)
    if quirk == "error":
        say("ERROR too little memory")
    elif quirk == "suggests":
        suggested = point
        say(f"SUGGEST {point}")
    else:
        place(point, "1")
        say(point)


while True:
    command, _, argument = read().partition(" ")
    if command == "INFO":
        continue
    print("got", command, file=sys.stderr, flush=True)
    if command == "END":
        break
    assert (command == "PLAY") == (suggested is not None), "PLAY is misplaced"
    if command == "START":
        assert not size, "START came twice"
        size = int(argument)
        say("ok - ready" if quirk == "chatty" else "OK")
    elif command.lower() == quirk.removeprefix("ignores-"):
        pass
    elif command == "RESTART" and quirk != "no-restart":
        stones.clear()
        say("OK")
    elif command in ("BEGIN", "BOARD"):
        assert size and not stones, "a game is open"
        while command == "BOARD" and (line := read()) != "DONE":
            place(*line.rsplit(",", 1))
        move()
    elif command == "TURN":
        place(argument, "2")
        move()
    elif command == "PLAY":
        suggested = None
        place(argument, "1")
        say(argument)
    else:
        say("UNKNOWN command")
