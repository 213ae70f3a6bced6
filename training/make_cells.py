"""Makes the cells that train.py learns from."""

import argparse
import random
from pathlib import Path

import cv2
import numpy as np

import photographed
from common import BLANK, WRITTEN, chance
from drawn import paper_cell, screen_cell
from glyphs import Fonts

PHOTOGRAPHED_SHARE = 0.18
SCREEN_SHARE = 0.36  # Of the drawn cells.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder that holds the files of fonts.tsv")
    parser.add_argument("out", type=Path)
    parser.add_argument("--photographs", nargs=2, type=Path, action="append", default=[], metavar=("FLATS", "TABLE"))
    parser.add_argument("--count", type=int, default=220_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    random.seed(arguments.seed)
    np.random.seed(arguments.seed)

    fonts = Fonts(arguments.fonts)
    samples = []
    for folder, table in arguments.photographs:
        for sample in photographed.load(folder, table):
            # Blank cells are many and easy. Handwriting is scarce and hard.
            samples += [sample] * (1 if sample.label == BLANK else 5 if sample.label > WRITTEN else 2)

    cells = []
    for _ in range(arguments.count):
        if samples and chance(PHOTOGRAPHED_SHARE):
            cells.append(photographed.vary(random.choice(samples)))
        else:
            cells.append(screen_cell(fonts) if chance(SCREEN_SHARE) else paper_cell(fonts))
    patches, labels = zip(*cells)
    np.savez(arguments.out, patches=np.array(patches), labels=np.array(labels))


if __name__ == "__main__":
    main()
