"""The sizes and classes that the scripts share with src/scan."""

import random

import numpy as np
from numpy.typing import NDArray

# Ink runs from 0 (none) to 1. Grey runs from 0 (black) to 255.
Ink = NDArray[np.float32]
Grey = NDArray[np.uint8]

PITCH = 52  # From one line of a flat grid to the next.
CANVAS = 64  # A cell with its margin.
PATCH = 32  # The same, as the network sees it.

BLANK = 0
PRINTED = 0  # Add the digit.
WRITTEN = 9  # Add the digit.
OTHER = 19
CLASSES = 20


def chance(share: float) -> bool:
    return random.random() < share
