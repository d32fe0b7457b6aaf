"""Synthetic photos. Each carries its number in a grid at its centre, which survives scaling and square crops."""

import random
import zlib
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw

SIZES = [(1800, 1200), (2000, 1500), (1200, 1800), (1920, 1080), (1600, 1200)]
CELLS = 5  # on each side of the grid: 8 bits of number and 17 of checksum


@dataclass(frozen=True)
class Photo:
    number: int
    file: str
    place: str  # the album or post that holds it

    @property
    def stem(self):
        return Path(self.file).stem

    @property
    def caption(self):
        return f"View {self.number}"


def _code(number):
    return number << 17 | zlib.crc32(bytes([number])) & 0x1FFFF


def _cells(width, height):
    side = min(width, height) * 0.06
    left, top = (width - side * CELLS) / 2, (height - side * CELLS) / 2
    return [(left + x * side, top + y * side, side) for y in range(CELLS) for x in range(CELLS)]


def draw(number, path):
    chance = random.Random(number)
    width, height = size = SIZES[number % len(SIZES)]
    image = Image.frombytes("RGB", (6, 5), chance.randbytes(90)).resize(size, Image.BICUBIC)
    pen = ImageDraw.Draw(image)
    for _ in range(25):
        x, y = chance.randrange(width), chance.randrange(height)
        pen.ellipse((x, y, x + chance.randrange(30, 400), y + chance.randrange(30, 400)), tuple(chance.randbytes(3)))
    grain = (width // 4, height // 4)
    image = Image.blend(image, Image.frombytes("RGB", grain, chance.randbytes(3 * grain[0] * grain[1])).resize(size), 0.12)
    pen = ImageDraw.Draw(image)
    for bit, (x, y, side) in enumerate(_cells(*size)):
        pen.rectangle((x, y, x + side, y + side), "white" if _code(number) >> bit & 1 else "black")
    image.save(path, quality=85, compress_level=1, method=0)


def identify(path):
    """The photo's number and its pixel count, or None for any other file."""
    try:
        with Image.open(path) as image:
            pixels = image.width * image.height
            image.draft("L", (400, 400))
            grey = image.convert("RGBA").convert("L")
    except OSError:
        return None
    centres = [(int(x + side / 2), int(y + side / 2)) for x, y, side in _cells(*grey.size)]
    code = sum((grey.getpixel(centre) > 127) << bit for bit, centre in enumerate(centres))
    return (code >> 17, pixels) if code == _code(code >> 17) else None


def largest(folder):
    """The pixel count of each photo's largest version under the folder, by number."""
    files = (path for path in folder.rglob("*") if path.suffix.lower() in (".jpg", ".jpeg", ".png", ".webp"))
    return dict(sorted(filter(None, map(identify, files))))
