"""Speaks the Gomocup protocol, and plays to the right of its own last mark."""
import sys

own = []
for line in sys.stdin:
    if line.startswith("START"):
        print("MESSAGE hello\nOK", flush=True)
    elif line.startswith("BOARD"):
        own = []
    elif line.strip().endswith(",1"):
        own.append([int(n) for n in line.split(",")[:2]])
    elif line.startswith("DONE"):
        x, y = own[-1] if own else (1, 9)
        print(f"{x + 1},{y}", flush=True)
