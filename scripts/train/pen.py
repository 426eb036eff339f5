"""Handwriting made up from strokes: the European and the Arabic forms, which MNIST lacks."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from classes import Ink
from glyphs import GLYPH, HEIGHT

# The forms of each digit. A form is strokes, parted by commas. A stroke is a smooth curve through
# points, each written as its column and row in a square of ten by ten.
WESTERN = [
    ["50 59", "24 60, 60 59", "15 50, 50 69", "32 50, 50 59, 29 79", "07 50, 50 79"],
    ["22 40 71 73 46 19, 19 89", "22 50 72 56 29 18 37 68 89", "21 50 71 54 28 49 88"],
    ["21 50 72 44, 44 76 68 49 18", "20 70, 70 44, 44 75 78 49 28", "20 61 63 34, 34 66 58 29"],
    ["40 16, 16 86, 63 69", "60 16, 16 86, 60 69", "20 24 45 74, 70 69", "50 25 26 86, 54 59"],
    ["30 24, 24 54 76 68 49 18, 30 80", "80 30, 30 34, 34 65 67 49 28", "70 31 33 65 68 39 18"],
    ["60 32 26 39 68 76 55 27", "70 43 27 49 77 65 36", "50 24 28 59 87 65 47 49"],
    ["10 80, 80 49", "10 70, 70 49, 25 85", "22 20, 20 80, 80 54 49", "11 41 70, 70 59, 35 75"],
    [
        "71 50 21 33 66 68 49 28 36 63 71",
        "50 22 44 72 50, 44 27 49 77 44",
        "60 31 44 67 49 37 54 80",
    ],
    ["71 40 22 34 63 71, 71 69", "71 40 22 34 64 71, 71 76 59 28", "70 31 23 44 71, 71 49"],
]
EASTERN = [
    ["50 59", "40 54 59"],
    ["80 51 20, 20 45 49", "70 31 32 55 59", "80 20, 20 49"],
    ["80 72 42 20, 20 45 49", "90 82 62 60, 60 52 32 20, 20 35 39"],
    ["60 32 64, 64 27 49 88", "70 31 33 64, 64 36 38 89"],
    ["52 25 38 68 75 52", "41 26 48 77 64 41"],
    ["10 41 70, 70 75 89", "20 70, 70 79"],
    ["10 59, 59 90", "20 44 59, 59 64 80"],
    ["19 50, 50 99", "29 45 50, 50 65 89"],
    ["74 34 22 50 72 75 89", "64 23 31 60, 60 79"],
]


def written(random: Generator, forms: list[list[str]], digit: int) -> Ink:
    form = forms[digit - 1][random.integers(len(forms[digit - 1]))]
    # A point moves alike in every stroke, so strokes that meet still do.
    moves = random.normal(0, random.uniform(0.2, 0.55), (10, 10, 2))
    image = np.zeros((2 * GLYPH, 2 * GLYPH), np.uint8)
    width = int(random.integers(3, 10))
    for stroke in form.split(", "):
        places = np.array([[int(point[0]), int(point[1])] for point in stroke.split()])
        points = places + moves[places[:, 0], places[:, 1]] + random.normal(0, 0.15, places.shape)
        line = (curve(random, points) - 4.5) * [1.7 * HEIGHT / 9, 2 * HEIGHT / 9] + GLYPH
        cv2.polylines(image, [line.astype(np.int32)], False, int(random.integers(190, 256)), width)
    small = cv2.resize(image, (GLYPH, GLYPH), interpolation=cv2.INTER_AREA)
    return (small / 255).astype(np.float32)


def curve(random: Generator, points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom spline. Not even a stroke between two points is quite straight."""
    if len(points) == 2:
        points = np.array([points[0], points.mean(0) + random.normal(0, 0.25, 2), points[1]])
    ends = np.vstack([points[0], points, points[-1]])
    a, b, c, d = (ends[i : len(ends) - 3 + i, None] for i in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3
    return np.asarray(b + ((c - a) * t + bend) / 2).reshape(-1, 2)
