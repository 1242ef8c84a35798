"""Constants and tables of each prime-order curve y^2 = x^3 - 3x + b: weierstrass_CURVE.h."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from tools.curves import curves
from tools.fields import Field, field_of
from tools.params import c_text, moduli, power
from tools.params.comb import Comb

Point = tuple[int, int]

# Past this, each further kilobyte of tables saves under 3% of the cycles.
COMB_BYTES = 4700
# Longer combs waste additions, and have too many exceptions to list.
MOST_SPARE_BITS = 12


@dataclass(frozen=True)
class Group:
    field: Field
    n: int
    generator: Point

    def multiple(self, k: int) -> Point:
        """kG, for k not a multiple of n. No partial sum of a reduced k is at infinity."""
        p = self.field.p

        def add(a: Point, b: Point) -> Point:
            rise, run = (3 * a[0] ** 2 - 3, 2 * a[1]) if a == b else (b[1] - a[1], b[0] - a[0])
            slope = rise * pow(run, -1, p)
            x = (slope**2 - a[0] - b[0]) % p
            return x, (slope * (a[0] - x) - a[1]) % p

        assert k % self.n
        total = self.generator
        for bit in f"{k % self.n:b}"[1:]:
            total = add(total, total)
            if bit == "1":
                total = add(total, self.generator)
        return total


def ladder_defines(n: int) -> str:
    """The least odd c that gives cn + 1 to cn + n/2 one length; see weierstrass_ladder.h."""
    c = next(c for c in (1, 3) if (c * n).bit_length() == (c * n + n // 2).bit_length())
    return c_text.defines(LADDER_MULTIPLE=c, LADDER_BITS=(c * n).bit_length() - 1)


def bits_for(mask: int, residue: int, n: int) -> Iterator[int]:
    """Each choice of +1 (a set bit) or -1 for the bits of a mask that sums to a residue of n.

    A number is such a sum in one way at most, and only if it is an odd multiple of the lowest bit.
    """
    lowest = mask & -mask
    step = 2 * lowest * n
    first = lowest + 2 * lowest * ((residue - lowest) * pow(2 * lowest, -1, n) % n)
    for total in range((first + mask) % step - mask, mask + 1, step):
        if not (plus := (mask + total) // 2) & ~mask:
            yield plus


def exceptions(comb: Comb, order: list[int], n: int) -> Iterator[tuple[int, int]]:
    """Ranges that hold every d for which the comb adds a point to itself or to its negative."""
    read, ones = 0, (1 << comb.bits) - 1
    for column, table in product(reversed(range(comb.spacing)), order):
        teeth = [1 << (table * comb.teeth + i) * comb.spacing + column for i in range(comb.teeth)]
        digit = sum(teeth)
        for chosen in map(sum, product(*((0, tooth) for tooth in teeth))) if read else ():
            term = 2 * chosen - digit
            # A merged doubling adds the term to half of what was read, and then the other half.
            merged = comb.tables > 1 and table == order[0]
            for residue in -term, *((2 * term, -2 * term) if merged else (term,)):
                for bits in bits_for(read, residue, n):
                    yield bits | chosen, bits | chosen | ones ^ read ^ digit
        read |= digit


def goes_in_pairs(comb: Comb) -> bool:
    """Not with a single pair, which may equal the sum that it joins."""
    return comb.tables % 2 == 0 and comb.tables > 2


def safe_addend(comb: Comb, order: list[int], n: int, paired: bool = False) -> int | None:
    """A number congruent to (2^L - 1)/2, above which the next n - 1 fit and meet no exception."""
    if any(k % n == 0 for table in range(comb.tables) for k in comb.multiples(table)):
        return None
    if paired:  # then two tables act as one with the teeth of both
        wide = Comb(comb.tables // 2, 2 * comb.teeth, comb.spacing)
        return None if order[0] % 2 else safe_addend(wide, [table // 2 for table in order[::2]], n)
    ones, unsafe = (1 << comb.bits) - 1, list(exceptions(comb, order, n))
    for addend in range(ones * (n + 1) // 2 % n, ones - n + 2, n):
        if all(high <= addend or low >= addend + n for low, high in unsafe):
            return addend
    return None


def comb_cost(comb: Comb) -> float:
    """In field products: additions with their table scans, and doublings."""
    additions = comb.tables * comb.spacing - 1
    return additions * (10.0 + 0.05 * (1 << comb.teeth - 1)) + (comb.spacing - 1) * 8.6


def best_comb(n: int, entries: int) -> tuple[Comb, list[int], int]:
    """The fastest safe comb with at most so many entries, the order of its tables, its addend."""
    lengths = range(n.bit_length(), n.bit_length() + MOST_SPARE_BITS + 1)
    shapes = [
        Comb(tables, teeth, bits // (tables * teeth))
        for teeth in range(2, 8)
        for tables, bits in product(range(1, (entries >> teeth - 1) + 1), lengths)
        if bits % (tables * teeth) == 0 and bits > tables * teeth
    ]
    for comb in sorted(shapes, key=comb_cost):
        for first in range(comb.tables):
            order = [*range(first, comb.tables), *range(first)]
            if (addend := safe_addend(comb, order, n, goes_in_pairs(comb))) is not None:
                return comb, order, addend
    raise ValueError(f"no comb of {entries} entries avoids the exceptions of n = {n:#x}")


def comb_text(group: Group, entries: int) -> str:
    comb, order, addend = best_comb(group.n, entries)
    assert comb.words <= 2 * group.field.words  # comb_start loads the addend into a point
    values: list[int] = []
    for table in order:
        points = [group.multiple(k * (group.n + 1) // 2) for k in comb.multiples(table)]
        values += [x for x, _ in points] + [y for _, y in points]
    return (
        comb.defines()
        + c_text.defines(COMB_IN_PAIRS=int(goes_in_pairs(comb)))
        + c_text.defines(COMB_FIRST_TOP=(order[0] + 1) * comb.teeth * comb.spacing - 1)
        + c_text.constant("comb_addend", addend, comb.words)
        + c_text.lookup_tables("comb_tables", group.field, values, 1 << comb.teeth - 1)
    )


def odd_multiples(group: Group, entries: int) -> str:
    """For verifying: x and y of G, 3G, 5G and so on."""
    values = [c for k in range(1, 2 * entries, 2) for c in group.multiple(k)]
    return c_text.defines(GENERATOR_ENTRIES=entries) + c_text.table(
        "generator_multiples", group.field, values
    )


def script_constants(group: Group, b: int) -> str:
    """For verifying in the small profile: p, n, what makes an element of a number, b and G."""
    field = group.field
    elements = map(field.element, [field.element(1), b, *group.generator])
    rows = "".join(f"    {c_text.digits(each, 16)},\n" for each in [field.p, group.n, *elements])
    return f"INTERNAL const word script_constants[] ROM(script_constants) = {{\n{rows}}};\n"


def header(curve: dict[str, Any], field: Field, comb_bytes: int = COMB_BYTES) -> str:
    form = curve["weierstrass"]
    group = Group(field, curve["n"], tuple(form["G"]))
    assert form["a"] == field.p - 3 and group.n > 64
    assert 0 <= moduli.scalar_words(group.n) - field.words <= 1
    has_roots = field.p % 4 == 3
    parts = [
        c_text.defines(CURVE_HAS_ROOTS=int(has_roots)) + ladder_defines(group.n),
        c_text.element("curve_b", field, form["b"]),
        c_text.by_profile(comb_text(group, 8), comb_text(group, comb_bytes // (4 * field.words))),
    ]
    if has_roots:
        parts.append(power.chain("curve_root_chain", (field.p + 1) // 4))
        multiples = odd_multiples(group, 32 if field.width >= 256 else 16)
        parts.append(c_text.by_profile(script_constants(group, form["b"]), multiples))
    return c_text.header(__name__, ["field/element.h"], *parts)


def files() -> dict[str, str]:
    return {
        f"weierstrass_{name}.h": header(curve, field_of(name))
        for name, curve in curves().items()
        if "weierstrass" in curve and "tower" not in curve
    }
