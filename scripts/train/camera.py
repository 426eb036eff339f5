"""What a camera, the light and the straightening do to a tile."""

import cv2
import numpy as np
from numpy.random import Generator

from classes import MOST_INK, SIDE, Ink

INNER = (slice(4, SIDE - 4),) * 2
ROWS, COLUMNS = np.mgrid[-1 : 1 : SIDE * 1j, -1 : 1 : SIDE * 1j].astype(np.float32)


def ink(image: cv2.typing.MatLike) -> Ink:
    return np.asarray(image, np.float32)


def cloud(random: Generator, grain: int, side: int = SIDE) -> Ink:
    """Smooth noise with `grain` bumps each way."""
    bumps = random.standard_normal((grain, grain), np.float32)
    return ink(cv2.resize(bumps, (side, side), interpolation=cv2.INTER_CUBIC))


def blurred(random: Generator, tile: Ink, most: float) -> Ink:
    """Out of focus, shaken, or small in its picture, by up to `most` pixels."""
    kind, amount = random.random(), random.uniform(0.2, 1) * most
    if kind < 0.45:
        return ink(cv2.GaussianBlur(tile, (0, 0), amount))
    if kind < 0.57:
        path = np.zeros((9, 9), np.float32)
        angle = random.uniform(0, np.pi)
        x, y = round(1.7 * amount * np.cos(angle)), round(1.7 * amount * np.sin(angle))
        cv2.line(path, (4 - x, 4 - y), (4 + x, 4 + y), 1)
        return ink(cv2.filter2D(tile, -1, path / path.sum()))
    if kind < 0.72:
        side = round(SIDE / (1 + 0.8 * amount))
        small = cv2.resize(tile, (side, side), interpolation=cv2.INTER_AREA)
        return ink(cv2.resize(small, (SIDE, SIDE)))
    return tile


def lit(random: Generator, tile: Ink, roughness: float) -> Ink:
    """With sharpening, a shadow's edge and noise, measured from its paper as `tiles.rs` does."""
    if random.random() < 0.2:
        tile = tile + random.uniform(0.2, 1) * (tile - ink(cv2.GaussianBlur(tile, (0, 0), 1.5)))
    if random.random() < 0.03 and darkest(tile) > 0.6:
        # A scanner that knows only black and white.
        tile = ink(cv2.GaussianBlur(np.clip((tile - 0.25) * 5, 0, 1), (0, 0), 0.5))
    if random.random() < 0.25:
        angle = random.uniform(0, 2 * np.pi)
        way = COLUMNS * float(np.cos(angle)) + ROWS * float(np.sin(angle)) + random.uniform(-1, 1)
        shade = random.uniform(0, 0.35) * roughness * (1 + np.tanh(way * random.uniform(0.5, 8)))
        tile = ink(tile * (1 - shade) + shade)
    if random.random() < 0.75:
        for grain in (int(random.integers(3, 9)), int(random.integers(10, SIDE + 1))):
            tile = tile + cloud(random, grain) * (0.075 * roughness * random.random() ** 2)
    return ink(np.clip(tile - np.median(tile[INNER]), -MOST_INK, MOST_INK))


def darkest(tile: Ink) -> float:
    """The ink by which `tiles.rs` judges a cell."""
    inner = np.sort(tile[INNER], axis=None)
    return float(inner[-12] - inner[len(inner) // 2])
