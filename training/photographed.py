"""Cuts labelled cells from flat grids of real photographs."""

import csv
import random
from dataclasses import dataclass
from pathlib import Path
from random import gauss, uniform

import cv2
import numpy as np

from common import BLANK, OTHER, PITCH, PRINTED, WRITTEN, Grey, chance
from wear import DOWN, RIGHT, noise, shrink

LEAST_AGREEMENT = 0.5


@dataclass
class Sample:
    flat: Grey
    cell: int
    label: int


def middle(cell: int) -> tuple[int, int]:
    return PITCH * (cell % 9 + 1), PITCH * (cell // 9 + 1)


def agreement(flat: Grey, givens: str) -> float:
    """The share of the givens whose closest likeness has the same label. It is low in a mislocated or turned grid."""
    cells = [cell for cell in range(81) if givens[cell] != "."]
    looks = []
    for x, y in map(middle, cells):
        inside = flat[y - 19 : y + 19, x - 19 : x + 19].astype(np.float32)
        # The size of the spectrum does not depend on where in the cell the digit lies.
        spectrum = abs(np.fft.fft2(inside - inside.mean()))[np.r_[-5:6], :6].ravel()
        looks.append(spectrum / (np.linalg.norm(spectrum) + 1e-6))
    likeness = np.array(looks) @ np.array(looks).T
    np.fill_diagonal(likeness, -1)
    return float(np.mean([givens[cell] == givens[cells[twin]] for cell, twin in zip(cells, likeness.argmax(1))]))


def load(folder: Path, table: Path) -> list[Sample]:
    samples = []
    with table.open() as lines:
        rows = list(csv.DictReader(lines, delimiter="\t"))
    for number, row in enumerate(rows):
        flat = cv2.imread(str(folder / f"{number}.png"), cv2.IMREAD_GRAYSCALE)
        if flat is None:
            raise SystemExit(f"cannot read {folder}/{number}.png")
        score, *turned = (agreement(np.rot90(flat, turns), row["givens"]) for turns in range(4))
        if score < max(LEAST_AGREEMENT, *turned):
            continue
        for cell, (given, digit) in enumerate(zip(row["givens"], row["all_digits"])):
            label = BLANK if digit == "." else (WRITTEN if given == "." else PRINTED) + int(digit)
            samples.append(Sample(flat, cell, label))
    print(f"{table.name}: kept {len(samples) // 81} of {len(rows)} grids")
    return samples


def vary(sample: Sample) -> tuple[Grey, int]:
    """The cell, moved and stretched. Handwriting is also bent, to stand for other hands."""
    is_written = sample.label > WRITTEN
    sway, bend = (0.11, uniform(0, 1.8)) if is_written else (0.03, 0)
    x, y = middle(sample.cell)
    scale = uniform(0.85, 1.15)
    xs = x + gauss(0, 1.8) + RIGHT * scale * gauss(1, sway) + DOWN * gauss(0, sway) + noise(7) * bend
    ys = y + gauss(0, 1.8) + DOWN * scale + RIGHT * gauss(0, sway / 2) + noise(7) * bend
    grey = cv2.remap(sample.flat, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    if is_written and chance(0.25):
        grey = cv2.erode(grey, np.ones((2, 2), np.uint8))
    # Stretch the paper to white, so that dim photographs have as much contrast as drawn cells.
    grey = cv2.convertScaleAbs(grey, alpha=225 / max(float(grey[8:56, 8:56].mean()), 60))
    if sample.label in (2, 3, 4, 5, 7) and chance(0.15):
        return shrink(np.ascontiguousarray(np.rot90(grey, random.randint(1, 3)))), OTHER
    return shrink(grey), sample.label
