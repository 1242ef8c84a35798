"""The unrolled product: three blocks, joined by subtractive Karatsuba."""

from collections.abc import Sequence

from .assembler import Function, Operand, Word, array
from .multiplier import Multiplier
from .products import Columns, Wide, block, under_mask
from .rows import Window


def difference(
    f: Function, words: Sequence[Word], low: int, columns: Columns | None, exact: str = ""
) -> tuple[list[str], str]:
    """The low part less the high part, and a mask of whether that is negative. If the mask `exact`
    is given and clear, the difference is 1 less."""
    high = len(words) - low
    pointer = f.point(words[0], f.pointer_into(words[0].array))
    registers = columns.take() if columns else f.take_many(high)
    f.each("mov", [*words[:low], *[0] * (high - low)], registers)
    if exact:
        f.op("cmp", 1, exact)
    f.chain("sub", words[low:], registers, carry_in=bool(exact))
    f.give(pointer)
    f.borrow_mask(mask := f.free.pop())
    return registers, mask


def negate_if(f: Function, mask: str, registers: Sequence[str]) -> None:
    f.each("xor", [mask] * len(registers), registers)
    f.chain("sub", [mask] * len(registers), registers)


class Karatsuba:
    """The steps of a * b by subtractive Karatsuba; r13 points to a and r14 to b.

    With x the weight of the high parts, U = a0 b0 + x a1 b1 and M = (a0 - a1)(b0 - b1), the
    product is U + xU - xM.
    """

    def __init__(self, f: Function, n: int, limb: int, gap: bool = False) -> None:
        """With `gap`, the middle's low half gets its own words, right above U's lowest."""
        self.f, self.n, self.limb = f, n, limb
        self.low = n // (2 * limb) * limb
        self.high = n - self.low
        f.park("r14", keep=True)
        self.mask = f.homes["b"]  # of the middle's sign; it outlives b's address
        words = f.reserve(n + self.high * gap)
        self.gap = words[self.low : self.low + self.high * gap]
        self.u = [word for word in words if word not in self.gap]
        self.unit = Multiplier(f, limb)

    def outer(self) -> list[str]:
        """Puts U's low n words in `u`, and returns the others."""
        f, a, b = self.f, array("a", self.n), array("b", self.n)
        f.note("U = a0 * b0 + x * a1 * b1")
        halves = slice(0, self.low), slice(self.low, self.n)
        parts = [(part, Columns(f, len(b[part]), self.limb)) for part in halves]
        # While the window is empty, a copy is quickest through the registers.
        if stacked := self.limb == 1 and not any(columns.held for _, columns in parts):
            for part, columns in reversed(parts):
                f.point(b[part][0], "r14")
                f.each("mov", b[part], registers := columns.take())
                columns.adopt(registers)
            f.give("r14")
        window = Window(self.unit)
        for part, columns in parts:
            if not stacked:
                columns.fetch(b[part], copy=self.limb == 1 and len(b[part]) > 6)
            block(window, a[part], columns, part.start, self.u[part])
        return window.words()

    def _rows(self) -> tuple[list[Word], str]:
        """|a0 - a1| on the stack, and a mask of its sign."""
        f = self.f
        registers, mask = difference(f, array("a", self.n), self.low, None)
        negate_if(f, mask, registers)
        rows = f.push(registers)
        f.give(*registers)
        return rows, mask

    def _sum(self, first: Sequence[Word], second: Sequence[Word], carry: Word) -> list[str]:
        f = self.f
        f.note("The middle of U + xU, and M")
        registers = f.load(first)
        with f.reading(second):
            f.chain("add", second, registers)
        f.op("addc", 0, carry)
        return registers

    def _add_rows(
        self, registers: Sequence[str], rows: Sequence[Word], columns: Columns
    ) -> list[str]:
        window = Window(self.unit, registers)
        pointer = self.f.point(rows[0])
        block(window, rows, columns, 0, self.gap or rows)
        self.unit.release()
        self.f.give(pointer)
        return window.words()

    def middle(
        self, first: Sequence[Word], second: Sequence[Word], carry: Word
    ) -> tuple[list[Word], list[str]]:
        """The two halves of first + second - M. To subtract, the sum is complemented before it
        gains |M|, so they are still to be XORed with the mask. If that is set, they then stand
        x^2 - x too high. The carry of first + second is added to `carry`."""
        f = self.f
        f.note("|a0 - a1|, |b0 - b1|, and a mask of whether their product is to be subtracted")
        rows, mask = self._rows()
        columns = Columns(f, self.high, self.limb)
        registers, other = difference(f, array("b", self.n), self.low, columns)
        negate_if(f, other, registers)
        f.each("xor", [other, -1], [mask, mask])
        f.mov(mask, self.mask)
        f.give(other)
        columns.adopt(registers)
        if crowded := len(f.free) <= self.high + 1:
            f.give(mask)
        registers = self._sum(first, second, carry)
        if crowded:
            (mask,) = f.load([self.mask])
        f.each("xor", [mask] * self.high, registers)
        f.give(mask)
        return rows, self._add_rows(registers, rows, columns)

    def signed_middle(
        self, first: Sequence[Word], second: Sequence[Word], carry: Word
    ) -> tuple[list[str], str]:
        """The same, with the low half complete in the gap. Returns the high half, and -1 or 0 for
        what stands above it. The columns take M's sign, so only their own is left to make good."""
        f = self.f
        f.note("|a0 - a1|, and b0 - b1 with the sign that makes their product -M")
        rows, mask = self._rows()
        columns = Columns(f, self.high, self.limb)
        registers, sign = difference(f, array("b", self.n), self.low, columns, exact=mask)
        f.each("xor", [mask, -1, *[mask] * self.high], [sign, mask, *registers])
        f.mov(sign, self.mask)
        f.give(mask, sign)
        columns.adopt(registers)
        registers = self._add_rows(self._sum(first, second, carry), rows, columns)
        f.note("Negative columns stood x too high")
        with f.reading(rows):
            (unless,) = f.load([self.mask])
            under_mask(f, "sub", rows, unless, registers)
        f.borrow_mask(unless)
        return registers, unless


def multiply(f: Function, n: int, limb: int, low_half_settled: bool) -> Wide:
    """The whole product. Its low half can be had in one piece, with no correction to come."""
    steps = Karatsuba(f, n, limb, gap=low_half_settled)
    low, high = steps.low, steps.high
    registers = steps.outer()
    u = steps.u + f.push(registers)
    f.give(*registers)
    (carry,) = f.push([0])
    if low_half_settled:
        rows, mask, flipped = steps.gap, "", range(0)
        registers, excess = steps.signed_middle(u[:high], u[low:n], carry)
    else:
        rows, registers = steps.middle(u[:high], u[low:n], carry)
        mask, excess, flipped = f.free.pop(), f.free.pop(), range(low, n)
        f.each("mov", [steps.mask, mask], [mask, excess])
        f.each("xor", [mask] * high, registers)

    f.note("The rest of U + xU")
    for words, carry_in in ((u[n:], mask), (u[high : 2 * high], carry)):
        with f.reading(words):
            if carry_in:
                f.op("cmp", 1, carry_in)
            f.chain("add", words, registers, carry_in=bool(carry_in))
        f.op("addc", 0, excess)
    words_out: list[Operand] = [*u[:low], *rows, *registers, *u[2 * high :]]
    return Wide(words_out, flipped, mask, range(n + high, 2 * n), excess)
