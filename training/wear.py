"""What spoils a cell: blots, glare, shadow, blur, noise and compression."""

import functools
import random
from random import gauss, randint, uniform

import cv2
import numpy as np

from common import BLANK, CANVAS, OTHER, PATCH, Grey, Ink, chance

# A digit that has lost more of its ink than this is no longer to be read.
MOST_HIDDEN = 0.45
NOISE_SIDE = 512
DOWN, RIGHT = np.mgrid[:CANVAS, :CANVAS].astype(np.float32) - CANVAS / 2


def damage(ink: Ink, label: int) -> int:
    """Blots or wipes a part of the cell, and gives its new class.

    A digit that is partly hidden keeps its class. So the network meets 8s that look like 3s,
    and learns to share its odds between them.
    """
    cover = np.zeros_like(ink)
    x, y = round(gauss(CANVAS / 2, 10)), round(gauss(CANVAS / 2, 12))
    radius = randint(2, 14)
    cv2.ellipse(cover, (x, y), (radius, round(radius * uniform(0.6, 1.6))), uniform(0, 180), 0, 360, 1, -1)
    cover = cv2.GaussianBlur(cover, (0, 0), uniform(0.4, 2))
    hidden = (cover * ink).sum() / max(ink.sum(), 1)
    is_blot = chance(0.5)
    ink += cover * ((uniform(0.5, 1.3) if is_blot else uniform(-0.3, 0.1)) - ink)
    if label == BLANK:
        could_hide_a_digit = is_blot and cover[22:42, 25:39].mean() > 0.6
        return OTHER if could_hide_a_digit else BLANK
    return OTHER if hidden > MOST_HIDDEN else label


@functools.cache
def noise_field(grain: float) -> Ink:
    field = cv2.GaussianBlur(np.random.randn(NOISE_SIDE, NOISE_SIDE).astype(np.float32), (0, 0), grain)
    return field / field.std()


def noise(grain: float) -> Ink:
    x, y = randint(0, NOISE_SIDE - CANVAS), randint(0, NOISE_SIDE - CANVAS)
    return noise_field(grain)[y : y + CANVAS, x : x + CANVAS]


def finish(ink: Ink, blur: float, roughness: float) -> Grey:
    if blur:
        ink = cv2.GaussianBlur(ink, (0, 0), blur, sigmaY=blur * uniform(0.75, 1.3))
    if roughness:
        across = RIGHT * gauss(0, 1) + DOWN * gauss(0, 1)
        ink = ink + noise(random.choice((0.5, 1, 2, 4))) * roughness + across * 0.001
        if chance(0.1):  # The edge of a shadow, or a crease.
            ink = ink + np.tanh((across + uniform(-20, 20)) / uniform(1, 10)) * uniform(0, 0.2)
        if chance(0.2):  # Phones sharpen their photographs, which leaves a halo.
            ink = ink + (ink - cv2.GaussianBlur(ink, (0, 0), uniform(1, 2.5))) * uniform(0.5, 2)
    return shrink(np.clip(195 - ink * uniform(90, 170), 0, 255).astype(np.uint8))


def shrink(grey: Grey) -> Grey:
    """To the size of a patch, sometimes by way of a small or badly compressed picture."""
    if chance(0.3):
        side = randint(20, 54)
        grey = cv2.resize(grey, (side, side), interpolation=cv2.INTER_AREA)
        if chance(0.5):
            grey = cv2.imdecode(cv2.imencode(".jpg", grey, (cv2.IMWRITE_JPEG_QUALITY, randint(15, 80)))[1], 0)
        grey = cv2.resize(grey, (CANVAS, CANVAS))
    return cv2.resize(grey, (PATCH, PATCH), interpolation=cv2.INTER_AREA)
