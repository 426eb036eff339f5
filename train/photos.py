"""Cells of real photos. Each folder of them has a `labels.csv`; `docs/photos.md` has its form."""

import csv
import subprocess
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from camera import blurred, ink, lit
from classes import NOTHING, PRINTED_WESTERN, SIDE, WRITTEN_WESTERN, Sample, of_digit

# Blank cells are many and easy, so only this share of them is kept.
BLANKS = 0.3


def is_held_out(label: dict[str, str]) -> bool:
    """A third of the puzzles are left for measuring. `benches/photos/real.js` has the same rule."""
    return sum(map(int, label["givens"] or label["digits"])) % 3 == 0


def classes(label: dict[str, str], cell: int) -> tuple[int, ...]:
    digit = int(label["digits"][cell])
    if digit == 0:
        return (NOTHING,)
    if not label["givens"]:
        return of_digit(digit, PRINTED_WESTERN, WRITTEN_WESTERN)
    return of_digit(digit, WRITTEN_WESTERN if label["givens"][cell] == "0" else PRINTED_WESTERN)


def cells(random: Generator, folder: Path, tiles_program: Path) -> list[Sample]:
    """As the reader itself cuts them out."""
    samples = []
    for labels in sorted(folder.glob("*/labels.csv")):
        for label in csv.DictReader(labels.read_text().splitlines()):
            if is_held_out(label):
                continue
            output = subprocess.check_output([tiles_program, labels.parent / label["file"]])
            for cell, tile in enumerate(np.frombuffer(output, "<f4").reshape(-1, SIDE, SIDE)):
                is_blank = label["digits"][cell] == "0" and label["pencil"][cell : cell + 1] != "1"
                if not is_blank or random.random() < BLANKS:
                    samples.append(Sample(tile, classes(label, cell)))
    if not samples:
        raise SystemExit(f"No folder in {folder} has a labels.csv with photos to learn from.")
    return samples


def varied(random: Generator, sample: Sample) -> Sample:
    """The same cell as another photo might show it."""
    loose = 2.0 if sample.classes[0] >= WRITTEN_WESTERN else 1.0
    shape = np.eye(2) * random.uniform(0.9, 1.15) + random.normal(0, 0.03 * loose, (2, 2))
    middle = np.full(2, (SIDE - 1) / 2)
    shift = middle - shape @ middle + random.normal(0, 0.9, 2)
    move = np.column_stack([shape, shift])
    tile = cv2.warpAffine(sample.tile, move, (SIDE, SIDE), None, cv2.INTER_CUBIC)
    tile = blurred(random, ink(tile), 0.9) * random.uniform(0.75, 1.35)
    return Sample(lit(random, ink(tile), 0.5), sample.classes)
