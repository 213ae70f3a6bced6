"""Draws one cell, as an app or a photographed page would show it."""

import random
from random import gauss, randint, uniform

import cv2
import numpy as np

from common import BLANK, CANVAS, OTHER, PITCH, PRINTED, WRITTEN, Grey, Ink, chance
from glyphs import LETTERS, Fonts, printed
from wear import damage, finish


class Canvas:
    """The ink in and around a cell. A cell with small digits is seen enlarged, so its pitch varies."""

    def __init__(self, drift: float, pitch: float) -> None:
        self.ink: Ink = np.zeros((CANVAS, CANVAS), np.float32)
        self.x, self.y = gauss(CANVAS / 2, drift), gauss(CANVAS / 2, drift)
        self.pitch = pitch

    def put(
        self, shape: Grey, right: float, down: float, size: float, ink: float = 1, wide: float = 1, sway: float = 0
    ) -> None:
        scale = size / max(shape.shape)
        height, width = max(1, round(shape.shape[0] * scale)), max(1, round(shape.shape[1] * scale * wide))
        small = cv2.resize(shape, (width, height), interpolation=cv2.INTER_AREA)
        turn, slant = gauss(0, sway), gauss(-sway / 2, sway * 1.4)
        matrix = np.array([[1, slant - turn, 0], [turn, 1, 0]])
        matrix[:, 2] = (self.x + right, self.y + down) - matrix[:, :2] @ (width / 2, height / 2)
        np.maximum(self.ink, cv2.warpAffine(small, matrix, (CANVAS, CANVAS)) * np.float32(ink / 255), out=self.ink)

    def rule(self, tilt: float, strongest: float) -> None:
        """Adds the four lines. Beyond some of them lies a cell of another shade."""
        lines = np.zeros_like(self.ink)
        for view, middle in ((lines, self.x), (lines.T, self.y)):
            for side in (-1, 1):
                width = random.choice((1, 1, 1, 2, 2, 3, 4, 6))
                start = max(0, round(middle + side * self.pitch / 2 + uniform(-1, 1) - width / 2))
                if chance(0.12):
                    beyond = view[:, :start] if side < 0 else view[:, start:]
                    beyond[:] = uniform(-0.5, 1)
                if chance(0.92):
                    view[:, start : start + width] = uniform(-0.2, strongest) if tilt == 0 else uniform(0.1, strongest)
        if tilt:
            matrix = cv2.getRotationMatrix2D((self.x, self.y), tilt, 1)
            lines = cv2.warpAffine(lines, matrix, (CANVAS, CANVAS), borderMode=cv2.BORDER_REPLICATE)
        self.underlay(lines)

    def underlay(self, layer: Ink) -> None:
        self.ink = self.ink + layer * (1 - np.clip(self.ink, 0, 1))

    def outline(self) -> None:
        """Edges the ink with its opposite, as some apps do on a highlight."""
        edge = cv2.dilate(self.ink, np.ones((3, 3), np.uint8)) - self.ink
        self.ink = (self.ink * uniform(0.3, 1) - edge * uniform(0.3, 1)) * random.choice((1, 1, -0.6))

    def highlight(self) -> None:
        """Adds a disc, a ring, a tile or a frame."""
        layer = np.zeros_like(self.ink)
        x, y, reach = round(self.x), round(self.y), round(self.pitch * uniform(0.36, 0.48))
        if chance(0.5):
            cv2.circle(layer, (x, y), reach, 1, -1)
        else:
            cv2.rectangle(layer, (x - reach, y - reach), (x + reach, y + reach), 1, -1)
        if chance(0.35):
            width = randint(3, 7)
            self.underlay((layer - cv2.erode(layer, np.ones((width, width), np.uint8))) * uniform(0.2, 1.1))
        else:
            self.underlay((1 - layer) * uniform(-0.7, 1.3))


def noted_digits() -> list[int]:
    return sorted(random.sample(range(1, 10), random.choice((1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9))))


def add_screen_notes(canvas: Canvas, fonts: Fonts) -> None:
    face, digits, layout = fonts.face("print"), noted_digits(), random.random()
    size, ink, step = uniform(7, 14), uniform(0.35, 1), canvas.pitch * uniform(0.24, 0.33)
    lit = random.choice(digits) if chance(0.2) else None
    for index, digit in enumerate(digits):
        if layout < 0.6:
            right, down = ((digit - 1) % 3 - 1) * step, ((digit - 1) // 3 - 1) * step
        elif layout < 0.76:
            size = min(size * (1.2 if index == 0 and len(digits) > 1 else 1), 58 / len(digits))
            right, down = (index - len(digits) / 2 + 0.5) * size * 0.8, 0
        elif layout < 0.88:
            right, down = (index % 4 - 1.5) * step * 0.7, (index // 4 - 1) * step
        else:
            column, row = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0))[index]
            right, down = column * step, row * step
        shape = face[str(digit)]
        if digit == lit:
            shape = 255 - np.pad(shape, ((5, 5), (12, 12))) // random.choice((1, 2))
        canvas.put(shape, right, down, size + (3 if digit == lit else 0), ink)


def add_written_notes(canvas: Canvas, fonts: Fonts, count: int) -> None:
    size, ink, is_in_rows = uniform(9, 18 if count > 1 else 16), uniform(0.3, 1), chance(0.6)
    top = random.choice((-14, -14, -14, 14))
    for index in range(count):
        if is_in_rows:
            right, down = -15 + index % 3 * size * 0.8, top - np.sign(top) * (index // 3) * size
        else:
            right, down = random.choice(((-16, -15), (16, -15), (-16, 15), (16, 15), (0, -16), (0, 16), (-17, 0)))
        canvas.put(fonts.written(randint(1, 9)), right + uniform(-2, 2), down + uniform(-2, 2), size, ink, sway=0.1)
        if chance(0.1):
            canvas.put(scribble(), right, down, size, ink)


def scribble() -> Grey:
    shape = np.zeros((48, 48), np.uint8)
    points = np.random.randint(2, 46, (randint(7, 16), 2))
    cv2.polylines(shape, [points], False, 255, randint(2, 4), cv2.LINE_AA)
    return shape


def add_print(canvas: Canvas, shape: Grey, sway: float) -> None:
    size = uniform(18.5, 26) if chance(0.35) else uniform(22, 42)
    canvas.put(shape, gauss(0, 1.3), gauss(0, 2), size, wide=uniform(0.8, 1.2), sway=sway)


def oddity(fonts: Fonts) -> Grey:
    """A letter, or a digit that is not upright."""
    face, digit = fonts.face("print"), randint(1, 9)
    if chance(0.13):
        return face[random.choice(LETTERS)]
    # These still look like digits when they are upside down.
    turns = random.choice((1, 3) if digit in (1, 6, 8, 9) else (1, 2, 2, 3))
    return np.ascontiguousarray(np.rot90(printed(face, digit), turns))


def screen_cell(fonts: Fonts) -> tuple[Grey, int]:
    canvas = Canvas(2.5 if chance(0.15) else 1.2, PITCH * (uniform(1, 1.9) if chance(0.18) else 1))
    kind, digit = random.random(), randint(1, 9)
    if kind < 0.56:
        label = PRINTED + digit
        add_print(canvas, printed(fonts.face("print"), digit), 0.01)
        if chance(0.08):
            label = damage(canvas.ink, label)
        elif chance(0.06):
            canvas.outline()
    elif kind < 0.65:
        label = OTHER
        add_print(canvas, oddity(fonts), 0.01)
    else:
        label = BLANK
        if chance(0.85):
            add_screen_notes(canvas, fonts)
    if label != BLANK and chance(0.04):  # Some apps mark a clash with a dot.
        cv2.circle(canvas.ink, (round(canvas.x + 16), round(canvas.y + 16)), randint(3, 6), uniform(0.4, 1), -1)
    if chance(0.25):
        canvas.highlight()
    canvas.rule(0, 1.3)
    blur = uniform(0.4, 1.2) if chance(0.4) else 0
    return finish(canvas.ink, blur, uniform(0, 0.06) if chance(0.15) else 0), label


def paper_cell(fonts: Fonts) -> tuple[Grey, int]:
    canvas = Canvas(4.5 if chance(0.15) else 2.2, PITCH * (uniform(1, 1.4) if chance(0.05) else 1))
    kind, digit, blur = random.random(), randint(1, 9), uniform(0.4, 1.5)
    if kind < 0.40:
        label, blur = PRINTED + digit, uniform(0.4, 2.5)
        add_print(canvas, printed(fonts.face("print"), digit), 0.03)
        if chance(0.3):
            canvas.ink = cv2.dilate(canvas.ink, np.ones((2, 2), np.uint8))
    elif kind < 0.70:
        label = WRITTEN + digit
        shape = fonts.written(digit)
        if digit != 1 and chance(0.04):
            label, shape = OTHER, np.ascontiguousarray(np.rot90(shape, random.choice((1, 3))))
        canvas.put(shape, gauss(0, 3), gauss(0, 3), uniform(21, 48), uniform(0.16, 1), uniform(0.7, 1.35), 0.1)
        if chance(0.12):
            add_written_notes(canvas, fonts, randint(1, 2))
        if chance(0.12):  # An earlier digit, rubbed out.
            canvas.put(fonts.written(randint(1, 9)), gauss(0, 4), gauss(0, 4), uniform(20, 40), uniform(0.03, 0.11))
    elif kind < 0.79:
        label, blur = OTHER, uniform(0.4, 2.2)
        add_print(canvas, scribble() if chance(0.1) else oddity(fonts), 0.03)
    else:
        label = BLANK
        if chance(0.5):
            add_written_notes(canvas, fonts, random.choice((1, 1, 2, 2, 3, 3, 4, 5)))
        elif chance(0.2):
            add_screen_notes(canvas, fonts)
    if chance(0.3 if label == BLANK else 0.06):  # Print that shows through from the back.
        mirrored = np.ascontiguousarray(fonts.face("print")[random.choice("23456789aemwR")][:, ::-1])
        canvas.put(mirrored, uniform(-20, 20), uniform(-20, 20), uniform(12, 42), uniform(0.03, 0.16))
    if label != OTHER and chance(0.16):
        label = damage(canvas.ink, label)
    canvas.rule(gauss(0, 1.5), 1.1)
    return finish(canvas.ink, blur, uniform(0.003, 0.12 if label <= WRITTEN and chance(0.15) else 0.05)), label
