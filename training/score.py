"""Scores the picture reader on tables of labelled pictures.

A table is tab-separated, with a header. It has the columns `path` (from the table's folder), `kind`,
`givens` (81 characters) and `givens_status`, which is `unique` if the picture may be solved.

exact:   the givens were read exactly
solved:  other digits were taken for the givens, but they have the right solution
refused: no puzzle was read
wrong:   a puzzle was read that has another solution, or where there is none to solve
"""

import argparse
import csv
import json
import resource
import statistics
import subprocess
from collections import Counter, defaultdict
from enum import Enum
from pathlib import Path

MOST_SECONDS = 60


class Mark(Enum):
    EXACT = "exact"
    SOLVED = "solved"
    REFUSED = "refused"
    WRONG = "wrong"


def run(command: list[str], text: str = "") -> str:
    """What the command prints. A crash is an error, and not a refusal."""
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=MOST_SECONDS)
    if done.returncode not in (0, 1, 2):
        raise RuntimeError(f"{' '.join(command)} ended with {done.returncode}: {done.stderr}")
    return done.stdout


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def read_puzzles(binary: str, picture: Path) -> list[str]:
    if not picture.is_file():
        raise FileNotFoundError(picture)
    output = run([binary, "convert", "-f", "json", str(picture)])
    records = [json.loads(line) for line in output.splitlines()]
    return [record["puzzle"] for record in records if record.get("puzzle") and record.get("status") != "invalid"]


def mark(binary: str, puzzles: list[str], row: dict[str, str]) -> Mark:
    """A label is for one grid, so a page of several is marked by the one that fits it best."""
    if not puzzles:
        return Mark.REFUSED
    if row["givens_status"] != "unique":
        return Mark.WRONG
    if row["givens"] in puzzles:
        return Mark.EXACT
    truth, *solutions = run([binary, "solve", "-"], "\n".join([row["givens"], *puzzles])).split()
    return Mark.SOLVED if truth in solutions else Mark.WRONG


def score(binary: str, table: Path) -> None:
    marks: dict[str, Counter[Mark]] = defaultdict(Counter)
    seconds: dict[str, list[float]] = defaultdict(list)
    with table.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        start = cpu_seconds()
        puzzles = read_puzzles(binary, table.parent / row["path"])
        kind = row["kind"] if row["givens_status"] == "unique" else "must be refused"
        seconds[kind].append(cpu_seconds() - start)
        result = mark(binary, puzzles, row)
        marks[kind][result] += 1
        if result is Mark.WRONG:
            print(f"wrong: {row['path']}")
    print(f"{table.name:<20}   count", *(f"{each.value:>7}" for each in Mark), " median s  longest s")
    for kind, counts in sorted(marks.items()):
        times = f"{statistics.median(seconds[kind]):9.3f} {max(seconds[kind]):10.3f}"
        print(f"  {kind:<18} {counts.total():7}", *(f"{counts[each]:7}" for each in Mark), times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary")
    parser.add_argument("tables", nargs="+", type=Path)
    arguments = parser.parse_args()
    for table in arguments.tables:
        score(arguments.binary, table)


if __name__ == "__main__":
    main()
