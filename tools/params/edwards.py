"""Each Edwards curve's constants and tables: edwards_CURVE.h."""

from dataclasses import dataclass
from typing import Any

from tools.curves import curves
from tools.fields import Field, field_of
from tools.params import c_text, glv, power
from tools.params.comb import Comb
from tools.params.moduli import GCD_BATCH, scalar_words

Point = tuple[int, int]

# Past this, each further kilobyte of tables saves under 3% of the cycles.
COMB_BYTES = 4700


@dataclass(frozen=True)
class Group:
    field: Field
    d: int
    n: int
    generator: Point

    def multiple(self, k: int) -> Point:
        """kG, by the unified law in extended coordinates."""
        p = self.field.p

        def add(a: tuple[int, ...], b: tuple[int, ...]) -> tuple[int, ...]:
            e, h = a[0] * b[1] + a[1] * b[0], a[1] * b[1] + a[0] * b[0]
            zz, dtt = a[2] * b[2], self.d * a[3] * b[3] % p
            f, g = zz - dtt, zz + dtt
            return e * f % p, g * h % p, f * g % p, e * h % p

        x, y = self.generator
        total: tuple[int, ...] = (0, 1, 1, 0)
        for bit in f"{k % self.n:b}":
            total = add(total, total)
            if bit == "1":
                total = add(total, (x, y, 1, x * y))
        inverse = pow(total[2], -1, p)
        return total[0] * inverse % p, total[1] * inverse % p

    def addends(self, multiples: list[int]) -> list[int]:
        """A table, part by part, as src/group/edwards.h adds from it."""
        points, half = [self.multiple(k) for k in multiples], (self.field.p + 1) // 2
        parts = [((y - x) * half, (y + x) * half, self.d * x * y) for x, y in points]
        return [value for part in zip(*parts, strict=True) for value in part]


def fastest_comb(bits: int, field: Field) -> Comb:
    teeth = 5 if bits > 16 else 2
    most = max(1, COMB_BYTES // (3 * 2 * field.words << teeth - 1))
    shapes = [Comb.covering(bits, tables, teeth) for tables in range(1, min(most, 4) + 1)]
    return min(shapes, key=lambda comb: (3 * comb.tables + 2) * comb.spacing)


def comb_text(group: Group, comb: Comb) -> str:
    half = (group.n + 1) // 2
    tables = [[k * half for k in comb.multiples(table)] for table in range(comb.tables)]
    addend = ((1 << comb.bits) - 1) * half % group.n
    text = comb.defines() + c_text.constant("comb_for_reduced", addend, comb.words)
    if group.field.a24:
        # A clamped scalar exceeds n, so taking n off keeps the sum positive and no longer.
        assert group.n < 1 << group.field.p.bit_length() - 1
        text += c_text.constant("comb_for_clamped", addend - group.n, comb.words)
    values = [value for table in tables for value in group.addends(table)]
    return text + c_text.lookup_tables("comb_tables", group.field, values, 1 << comb.teeth - 1)


def signature_constants(group: Group) -> str:
    """For decompressing a point when p = 5 mod 8, and for verifying with sliding windows."""
    field, bits = group.field, 16 * scalar_words(group.n)
    ratio_steps = group.n.bit_length() // (2 * GCD_BATCH) * (2 * GCD_BATCH)
    assert field.p % 8 == 5

    def odd_multiples(entries: int) -> str:
        halves = ([k << shift for k in range(1, 2 * entries, 2)] for shift in (0, bits // 2))
        addends = [value for multiples in halves for value in group.addends(multiples)]
        return c_text.defines(GENERATOR_ENTRIES=entries) + c_text.table(
            "generator_multiples", field, addends
        )

    return (
        c_text.element("root_of_minus_one", field, pow(2, field.p // 4, field.p))
        + power.chain("root_chain", field.p // 8)
        + c_text.defines(RATIO_STEPS=ratio_steps)
        + c_text.constant("ratio_scale", (1 << ratio_steps + bits) % group.n, bits // 16)
        + c_text.by_profile(odd_multiples(4), odd_multiples(16))
    )


def header(curve: dict[str, Any], field: Field) -> str:
    edwards = curve["edwards"]
    assert edwards["a"] == field.p - 1
    group = Group(field, edwards["d"], curve["n"], tuple(edwards["G"]))
    bits = max(group.n.bit_length() + 1, field.p.bit_length() if field.a24 else 0)
    macros = c_text.defines(
        CURVE_COFACTOR=curve["h"],
        CURVE_D_IS_ONE=int(group.d == 1),
        CURVE_HAS_LADDER=int(bool(field.a24)),
    )
    parts = [macros, c_text.element("curve_d", field, group.d)]
    if field.a24:
        parts.append(c_text.element("generator_u", field, curve["montgomery"]["G"][0]))
    if "glv" in curve:
        parts.append(glv.constants(curve, field))
    if curve.get("signatures"):
        parts.append(signature_constants(group))
    shapes = Comb.covering(bits, 1, 4 if bits > 16 else 2), fastest_comb(bits, field)
    parts.append(c_text.by_profile(*(comb_text(group, comb) for comb in shapes)))
    return c_text.header(__name__, ["field/element.h"], *parts)


def files() -> dict[str, str]:
    found = {name: curve for name, curve in curves().items() if "edwards" in curve}
    return {f"edwards_{name}.h": header(curve, field_of(name)) for name, curve in found.items()}
