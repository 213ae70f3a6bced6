"""Makes spoilt copies of labelled pictures, to show that the reader refuses and is not misled.

Each picture of the tables is harmed in one way, taking the harms in turn. FOLDER gets the copies and
their table, spoilt.tsv, in which the kind is the harm. score.py describes the tables, and scores them.
"""

import argparse
import csv
import io
from collections.abc import Callable
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps, ImageStat

LONGEST_SIDE = 1000
# A grid fills most of its picture, so the shorter side is about so many cells long.
CELLS_ACROSS = 11


def cell_size(picture: Image.Image) -> float:
    return min(picture.size) / CELLS_ACROSS


def wiped(picture: Image.Image, dice: Random, count: int, radius: float) -> Image.Image:
    """Paints discs in the colour of the paper around them. The radius is in cells."""
    copy = picture.copy()
    cell = cell_size(picture)
    for _ in range(count):
        x, y = (round(side * dice.uniform(0.15, 0.85)) for side in picture.size)
        around = picture.crop((x - cell, y - cell, x + cell, y + cell))
        ImageDraw.Draw(copy).circle((x, y), radius * cell, fill=tuple(ImageStat.Stat(around).median))
    return copy


def spots(picture: Image.Image, dice: Random) -> Image.Image:
    return wiped(picture, dice, count=dice.randint(10, 40), radius=0.17)


def glare(picture: Image.Image, dice: Random) -> Image.Image:
    return wiped(picture, dice, count=1, radius=dice.uniform(0.6, 1.2))


def cut(picture: Image.Image, dice: Random) -> Image.Image:
    return picture.crop((0, 0, round(picture.width * dice.uniform(0.75, 0.92)), picture.height))


def jpeg(picture: Image.Image, dice: Random) -> Image.Image:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=dice.randint(3, 10))
    return Image.open(file)


def tiny(picture: Image.Image, dice: Random) -> Image.Image:
    scale = dice.uniform(10, 16) / cell_size(picture)
    return ImageOps.scale(picture, scale, Image.Resampling.BOX)


def blur(picture: Image.Image, dice: Random) -> Image.Image:
    return picture.filter(ImageFilter.GaussianBlur(cell_size(picture) * dice.uniform(0.04, 0.09)))


def mirror(picture: Image.Image, _: Random) -> Image.Image:
    return ImageOps.mirror(picture)


HARMS: dict[str, Callable[[Image.Image, Random], Image.Image]] = {
    harm.__name__: harm for harm in (spots, glare, cut, jpeg, tiny, blur, mirror)
}


def load(path: Path) -> Image.Image:
    with Image.open(path) as file:
        file.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        picture = ImageOps.exif_transpose(file).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tables", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--harm", action="append", choices=HARMS, help="use only this harm; may be repeated")
    arguments = parser.parse_args()
    harms = arguments.harm or list(HARMS)
    dice = Random(arguments.seed)
    arguments.folder.mkdir(parents=True, exist_ok=True)

    copies: list[dict[str, str]] = []
    for table in arguments.tables:
        with table.open(newline="") as file:
            rows = [row for row in csv.DictReader(file, delimiter="\t") if row["givens_status"] == "unique"]
        for row in rows:
            harm = harms[(len(copies) + arguments.seed) % len(harms)]
            name = f"{len(copies)}-{harm}.png"
            HARMS[harm](load(table.parent / row["path"]), dice).save(arguments.folder / name, compress_level=1)
            copies.append(row | {"path": name, "kind": harm})
    with (arguments.folder / "spoilt.tsv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(copies[0]), delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(copies)


if __name__ == "__main__":
    main()
