"""The unrolled square. The operand is doubled first, so that no product needs doubling.

With d = 2a, row i is a[i] * (a[i], d[i + 1] without its low bit, d[i + 2], ...). The bit that
falls off the top of d is made good by adding a under a mask.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from .assembler import Function, Operand, Word, array
from .multiplier import Multiplier
from .products import Columns, Wide, block, under_mask
from .rows import Window, limbs

A = "r13"


def triangle(
    window: Window, a: Sequence[Word], d: Sequence[Word], place: int, out: Sequence[Word]
) -> None:
    """Adds a^2 at `place`. The low words go to `out`, and the others stay in the window."""
    f, unit, limb, width = window.f, window.unit, window.unit.limb, len(a)
    columns: list[Operand] = list(d)

    def kept(row: int) -> int:
        """The most registers that the window holds during a row."""
        return row + width + limb - min(2 * row + limb, len(out))

    def diagonal(index: int) -> Sequence[Operand]:
        """The last use of a[index], so the pointer steps over it."""
        f.walking.add(A)
        return a[index : index + limb]

    def without_low_bit(index: int) -> Sequence[Operand]:
        """The last use of a column, so it can be changed."""
        f.walking.discard(A)
        words = columns[index : index + limb]
        if isinstance(words[0], Word) and f.free:
            words[0] = f.free[0]
            f.mov(a[index], words[0])
            f.op("add", words[0], words[0])
        else:
            f.op("bic", 1, words[0])
        return words

    f.point(a[0], A, walk=False)
    unit.first(a[:limb])
    for i in range(0, width, limb):
        # Columns with two more uses go into the registers that the window has freed.
        for j in reversed(range(i + 2 * limb, width)):
            growth = max(map(kept, range(i, j // limb * limb, limb))) - len(window.registers)
            if isinstance(columns[j], Word) and len(f.free) > growth:
                columns[j] = f.take()
                f.mov(d[j], columns[j])
        terms = limbs([*a[i : i + limb], *columns[i + limb :]], limb, place + 2 * i)
        terms[0] = replace(terms[0], prepare=partial(diagonal, i))
        if len(terms) > 1:
            terms[1] = replace(terms[1], prepare=partial(without_low_bit, i + limb))
        done = range(2 * i, min(2 * i + 2 * limb, len(out)))
        with f.group("diagonal"):
            top, following = place + i + limb + width, a[i + limb : i + 2 * limb]
            window.row(terms, top, {place + j: out[j] for j in done}, following)
        f.give(*columns[i + limb : i + 2 * limb])


def add_masked(
    f: Function, words: Sequence[Word], mask: Word, registers: Sequence[str], carry: Word | None
) -> None:
    """Adds the words unless the mask is all ones, and the carry if one was saved."""
    unless = f.take()
    f.point(words[0], A)
    f.mov(mask, unless)
    if carry:
        f.op("cmp", 1, carry)
    under_mask(f, "add", words, unless, registers, carry_in=bool(carry))
    f.chain("add", [], registers[len(words) :], carry_in=True)
    f.give(unless)


def square(f: Function, n: int, limb: int, low: int) -> Wide:
    """a^2, with r13 pointing to a. The `low` columns and the others are taken apart."""
    high = n - low
    a = array("a", n)
    *out, mask = f.reserve(2 * n - high + 1)

    f.note("d = 2a, its high part in the order in which a row reads it")
    registers = f.load(a[:low])
    f.chain("add", registers, registers)
    d = [*a[:limb], *f.push(registers[limb:])]
    f.give(*registers)
    columns = Columns(f, high, limb)
    registers = columns.take()
    f.each("mov", a[low:], registers)
    f.chain("add", registers, registers, carry_in=True)
    places = f.push([registers[index] for index in columns.order])
    d += [places[columns.order.index(index)] for index in range(high)]
    f.borrow_mask(registers[0])
    f.mov(registers[0], mask)
    f.give(*registers)

    f.note("The low part squared, and times the high part")
    window = Window(Multiplier(f, limb))
    triangle(window, a[:low], d[:low], 0, out[:low])
    f.point(a[0], A)
    columns.use(d[low:])
    block(window, a[:low], columns, low, out[low : 2 * low], clear_low_bit=True)
    # The masked addition needs one register more than a row leaves.
    with window.unit.lending():
        add_masked(f, a[:low], mask, window.words()[high - low :], None)
    carry = d[low]  # the first high column has had its last use
    f.mov(0, f.free[0])
    f.op("addc", 0, f.free[0])
    f.mov(f.free[0], carry)

    f.note("The high part squared")
    window = Window(window.unit, window.words(), 2 * low)
    triangle(window, a[low:], d[low:], 2 * low, out[2 * low :])
    window.unit.release()
    add_masked(f, a[low : n - limb], mask, window.words(), carry)
    f.give(A)
    return Wide([*out, *window.words()])
