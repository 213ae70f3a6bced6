"""The shapes of digits: from fonts, and from the strokes of a pen."""

import csv
import random
from pathlib import Path
from random import randint, uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from common import Grey, chance

Face = dict[str, Grey]
LETTERS = "ACEFHKMNPRUVWXYaemw#+"

# The ways to write each digit. A point is two hexadecimal digits, x then y, from 0 to a.
# A repeated point is a corner, and a slash lifts the pen.
HANDS = {
    1: ["50 55 5a", "50 55 5a", "24 60 60 65 6a", "06 70 70 75 7a", "32 50 50 5a/2a 8a"],
    2: ["12 50 83 1a 1a 9a", "22 50 84 3a 18 47 9a", "11 60 72 1a 1a 59 a9", "23 21 60 73 29 29 99"],
    3: ["21 60 82 45 45 97 6a 19", "10 80 80 44 44 86 79 2a", "21 50 72 34 34 75 88 4a 29"],
    4: ["30 16 16 96/72 7a", "7a 70 70 07 07 a7", "10 14 45 84/80 8a", "50 17 17 a6/64 5a", "20 15 15 85/80 7a"],
    5: ["80 30 30 24 24 75 88 5a 19", "90 31 34 87 5a 19", "30 24 24 64 87 5a 19/30 a0"],
    6: ["70 33 28 5a 87 55 28", "50 24 28 5a 88 76 47 4a", "81 50 24 29 6a 87 65 26"],
    7: ["10 90 90 4a", "10 80 80 5a/35 a5", "13 10 10 80 80 7a", "11 50 80 80 64 5a"],
    8: ["81 40 22 55 88 5a 28 55 81", "55 22 50 82 55 28 5a 88 55", "71 40 22 66 69 3a 27 64 91"],
    9: ["81 40 23 55 81 81 7a", "81 40 23 55 82 82 88 5a 29", "71 40 12 34 72 72 75 8a", "83 44 22 50 82 76 4a"],
}
ALONG = np.linspace(0, 1, 6)[:, None]


def trimmed(shape: Grey) -> Grey:
    x, y, width, height = cv2.boundingRect(shape)
    return shape[y : y + height, x : x + width]


def load_face(path: Path) -> Face:
    font = ImageFont.truetype(path, 56)
    face = {}
    for character in "123456789" + LETTERS:
        image = Image.new("L", (100, 100))
        ImageDraw.Draw(image).text((20, 5), character, 255, font)
        face[character] = trimmed(np.array(image))
    return face


class Fonts:
    """The families that fonts.tsv lists, found under a folder."""

    def __init__(self, folder: Path) -> None:
        self.families: dict[str, list[list[Face]]] = {"print": [], "hand": []}
        with Path(__file__).with_name("fonts.tsv").open() as table:
            for row in csv.DictReader(table, delimiter="\t"):
                paths = sorted(folder.glob(row["files"]))
                if not paths:
                    raise SystemExit(f"{folder} lacks {row['files']}, of {row['package']}")
                family = []
                for path in paths:
                    if "Hairline" in path.name:
                        continue
                    is_slanted = "Italic" in path.name or "Oblique" in path.name
                    family += [load_face(path)] * (1 if is_slanted else 4)
                self.families[row["style"]] += [family] * int(row["weight"])

    def face(self, style: str) -> Face:
        return random.choice(random.choice(self.families[style]))

    def written(self, digit: int) -> Grey:
        return penned(digit) if chance(0.92) else self.face("hand")[str(digit)]


def penned(digit: int) -> Grey:
    """A Catmull-Rom spline through the shaken points of one way to write the digit."""
    shape = np.zeros((80, 80), np.uint8)
    width, shake, waist = random.choice((2, 2, 3, 3, 4, 5, 6, 8)), uniform(0.25, 0.75), uniform(0.75, 1.3)
    for stroke in random.choice(HANDS[digit]).split("/"):
        names = stroke.split()
        places = {
            name: (random.gauss(int(name[0], 16), shake), random.gauss(10 * (int(name[1], 16) / 10) ** waist, shake))
            for name in names
        }
        points = np.array([places[name] for name in [names[0], *names, names[-1]]]) * (3.8, 5) + 15
        a, b, c, d = (points[i : len(points) - 3 + i, None] for i in range(4))
        curve = 2 * b + (c - a) * ALONG + (2 * a - 5 * b + 4 * c - d) * ALONG**2 + (3 * b - a - 3 * c + d) * ALONG**3
        eighths = (curve.reshape(-1, 2) / 2 * 8).astype(np.int32)
        cv2.polylines(shape, [eighths], False, 255, width, cv2.LINE_AA, 3)
    return trimmed(shape)


def printed(face: Face, digit: int) -> Grey:
    """Now and then, one of the two common forms that few free fonts have: an open 4, or a bare 1."""
    if digit == 4 and chance(0.15):
        shape = np.zeros((64, 50), np.uint8)
        bar, stem = randint(38, 45), randint(28, 34)
        arm = np.array([(randint(8, 28), 6), (6, bar), (42, bar)])
        leg = np.array([(stem, randint(12, 30)), (stem, 56)])
        cv2.polylines(shape, [arm, leg], False, 255, randint(3, 10), cv2.LINE_AA)
        return trimmed(shape)
    if digit == 1 and chance(0.04):
        return np.full((50, randint(4, 10)), 255, np.uint8)
    return reshaped(face[str(digit)]) if chance(0.25) else face[str(digit)]


def reshaped(shape: Grey) -> Grey:
    """Squarer, and with a higher or lower waist, to stand for the faces that are not among ours."""
    height, width = shape.shape
    across = np.linspace(-1, 1, width, dtype=np.float32)[None, :]
    down = np.linspace(-1, 1, height, dtype=np.float32)[:, None]
    squareness, waist = uniform(0, 0.25), uniform(-0.15, 0.15)
    xs = across * (1 - squareness * down**2)
    ys = down * (1 - squareness * across**2 / 2) + waist * (1 - down**2)
    return cv2.remap(shape, (xs + 1) * ((width - 1) / 2), (ys + 1) * ((height - 1) / 2), cv2.INTER_LINEAR)
