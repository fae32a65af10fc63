"""The shapes of digits that training draws from: typefaces for print; MNIST, script faces and strokes for the pen."""
from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from strokes import Points, Random, pen_drawn, pick

Ink = NDArray[np.float32]  # 0 is paper and 1 is ink

# The folders of the font packages that `./dev train` installs.
PRINT_FOLDERS = (
    "opentype/cantarell", "opentype/comic-neue", "opentype/league-spartan", "opentype/linux-libertine",
    "opentype/urw-base35", "truetype/andika", "truetype/crosextra", "truetype/dejavu", "truetype/freefont",
    "truetype/liberation2", "truetype/open-sans", "truetype/oxygen", "truetype/roboto/unhinted")
SCRIPT_FOLDERS = ("truetype/breip", "truetype/fifthhorseman", "truetype/humor-sans")
# Fonts with symbols or ornaments in the places of the digits.
NOT_DIGITS = ("D050000L", "StandardSymbols", "LinBiolinum_K", "LinLibertine_I", "Math")
LETTERS = "AEFHKMNRWXYaekmnrw"


def trimmed(ink: Ink) -> Ink:
    rows, columns = np.nonzero(ink > 0.2)
    return np.pad(ink[rows.min():rows.max() + 1, columns.min():columns.max() + 1], 2)


def fonts_in(folders: Iterable[str]) -> Iterator[Path]:
    for folder in folders:
        for path in sorted((Path("/usr/share/fonts") / folder).glob("*.[ot]tf")):
            if not any(name in path.name for name in NOT_DIGITS):
                yield path


def typeset(character: str, font: Path, size: int) -> Ink:
    image = Image.new("L", (3 * size, 3 * size))
    ImageDraw.Draw(image).text((size, size // 3), character, fill=255, font=ImageFont.truetype(str(font), size))
    return trimmed(np.asarray(image, np.float32) / np.float32(255))


def skeleton(ink: Ink) -> Points:
    """The middle of each stroke, so that it can be drawn again with any pen."""
    thin = cv2.ximgproc.thinning((ink > 0.45 * ink.max()).astype(np.uint8) * 255)
    return np.argwhere(thin)[:, ::-1].astype(np.float32)


class Glyphs:
    def __init__(self, downloads: Path) -> None:
        fonts = list(fonts_in(PRINT_FOLDERS))
        # Puzzles are seldom set in italics, so the upright faces count four times.
        fonts += 3 * [font for font in fonts if not any(slant in font.name for slant in ("Italic", "Oblique"))]
        self._typeset: dict[str, list[Ink]] = {}
        for character in "123456789" + LETTERS:
            shapes = {font: typeset(character, font, 56) for font in dict.fromkeys(fonts)}
            self._typeset[character] = [shapes[font] for font in fonts]
        scripts = [*fonts_in(SCRIPT_FOLDERS), *sorted(downloads.glob("files/*-latin-400-normal.woff"))]
        self._script = {digit: [skeleton(typeset(str(digit), font, 130)) for font in scripts] for digit in range(1, 10)}
        images = np.fromfile(downloads / "data/train-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
        labels = np.fromfile(downloads / "data/train-labels-idx1-ubyte", np.uint8, offset=8)
        self._mnist = {digit: images[labels == digit] for digit in range(1, 10)}
        self._mnist_skeletons: dict[tuple[int, int], Points] = {}

    def printed(self, character: str, random: Random) -> Ink:
        shape = pick(self._typeset[character], random)
        # Ink spreads on newsprint, and closes the counters of a bold face.
        spread = pick([1, 1, 1, 1, 2, 3, 4], random)
        return np.asarray(cv2.dilate(shape, np.ones((spread, spread), np.uint8)))

    def letter(self, random: Random) -> Ink:
        return self.printed(pick(LETTERS, random), random)

    def handwritten(self, digit: int, random: Random) -> Points:
        """The path of the pen, at any scale."""
        source = random.random()
        if source < 0.36:
            return pen_drawn(digit, random)
        if source < 0.58:
            return pick(self._script[digit], random)
        key = (digit, int(random.integers(len(self._mnist[digit]))))
        if key not in self._mnist_skeletons:
            image = cv2.resize(self._mnist[digit][key[1]].astype(np.float32), (98, 98), interpolation=cv2.INTER_CUBIC)
            self._mnist_skeletons[key] = skeleton(trimmed(image / 255))
        points = self._mnist_skeletons[key]
        # A blot thins to a few points, and is no digit.
        return points if len(points) > 35 else pen_drawn(digit, random)
