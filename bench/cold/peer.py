"""Times this process's first calculation with icepool. Importing it is not timed."""

import json
import sys
import time

from icepool import d

# 1000d6 recurses once for each die.
sys.setrecursionlimit(10_000)


def exploding_d10():
    # Deep enough to cut less than 1e-12 from ten such dice, which is what Dracones promises.
    return d(10).explode(depth=13)


ROLLS = {
    "2d10!+5": lambda: 2 @ exploding_d10() + 5,
    "2d10!+3": lambda: 2 @ exploding_d10() + 3,
    "4d6kh3": lambda: d(6).highest(4, 3),
    "100d6": lambda: 100 @ d(6),
    "20d10kh5": lambda: d(10).highest(20, 5),
    "50d10kh25": lambda: d(10).highest(50, 25),
    "10d10!": lambda: 10 @ exploding_d10(),
    "1000d6": lambda: 1000 @ d(6),
}

notation, *opponent = sys.argv[1:]
start = time.perf_counter()
die = ROLLS[notation]()
if opponent:
    die = die > ROLLS[opponent[0]]()
milliseconds = (time.perf_counter() - start) * 1000
print(json.dumps({"milliseconds": milliseconds, "check": float(die.mean())}))
