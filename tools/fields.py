"""The prime fields of curves.json, and which kernels of src/field/kernels.h each one needs."""

import os.path
from dataclasses import dataclass
from functools import cache
from typing import Any

from tools.curves import curves


@dataclass(frozen=True)
class Field:
    name: str
    p: int
    a24: int | None = None  # the ladder's constant, where it is small
    has_half: bool = False
    has_wide: bool = False

    @property
    def words(self) -> int:
        """The 16-bit words of an element."""
        return (self.p.bit_length() + 15) // 16

    @property
    def width(self) -> int:
        return 16 * self.words

    @property
    def fold(self) -> int:
        """What 2^width is worth."""
        return (1 << self.width) % self.p

    @property
    def montgomery(self) -> bool:
        """Whether products are reduced by Montgomery's method, the fold being too long."""
        spare_bits = self.width - self.p.bit_length()
        return spare_bits > 1 or self.fold.bit_length() > min(32, self.width // 2 - 1)

    @property
    def half_a24(self) -> int:
        """Half of the ladder's constant if that is a word, and otherwise 0."""
        half, odd = divmod(self.a24 or 0, 2)
        return 0 if odd or half >> 16 else half

    @property
    def bound(self) -> int:
        """Elements are below this."""
        return self.p if self.montgomery else 1 << self.width

    def element(self, value: int) -> int:
        """The least number that stands for a value."""
        return (value << self.width if self.montgomery else value) % self.p

    def symbol(self, kernel: str) -> str:
        return f"motekey_fp_{self.name}_{kernel}"

    @property
    def kernels(self) -> list[str]:
        names = ["mul", "sqr", "add", "sub", "select", "swap", "lookup", "lookup_rom"]
        names += [] if self.montgomery else ["canonical"]
        names += ["mul_a24_add"] if self.a24 else []
        names += ["half"] if self.has_half else []
        if self.has_wide:
            names += ["mul_wide", "sqr_wide", "reduce", "wide_add", "wide_sub"]
            names += ["add_raw", "wide_add_raw", "wide_sub_raw"]
        return names


def field_for(entries: list[dict[str, Any]]) -> Field:
    """The field of curves that share a prime, named by what their names share."""
    ladders = [entry["montgomery"]["a24"] for entry in entries if "montgomery" in entry]
    return Field(
        name=os.path.commonprefix([entry["id"] for entry in entries]) or entries[0]["id"],
        p=entries[0]["p"],
        a24=next((a24 for a24 in ladders if a24 < 1 << 20), None),
        has_half=any("weierstrass" in entry for entry in entries),
        has_wide=any("tower" in entry for entry in entries),
    )


@cache
def fields() -> dict[str, Field]:
    by_prime: dict[int, list[dict[str, Any]]] = {}
    for entry in curves().values():
        by_prime.setdefault(entry["p"], []).append(entry)
    return {field.name: field for field in map(field_for, by_prime.values())}


def field_of(curve: str) -> Field:
    return next(field for field in fields().values() if field.p == curves()[curve]["p"])
