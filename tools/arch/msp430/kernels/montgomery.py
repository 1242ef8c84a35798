"""Unrolled Montgomery reduction: r = (t + qp) / 2^W, with the q that makes the division exact."""

from collections.abc import Sequence
from functools import partial

from tools.fields import Field

from .assembler import ONES, REGISTERS, Function, Operand, Word, array, split
from .multiplier import Multiplier
from .products import Wide
from .rows import Window, constant_terms


def add_back(f: Function, field: Field, mask: str, words: Sequence[Operand]) -> None:
    """Adds p if the mask is all ones. The carry out of that cancels the borrow behind the mask."""
    p = split(field.p, field.words)
    plain = (0, ONES) if len(f.free) > 1 else (0,)
    masked = [index for index, constant in enumerate(p) if constant not in plain]
    word = f.take() if masked else ""
    held, unless = None, mask
    if len({p[index] for index in masked}) == 1 and ONES in plain:
        f.mov(held := p[masked[0]], word)
        f.op("and", mask, word)
    elif masked:
        # `and` would change the carry, so the constants are masked by the complement.
        unless = f.take() if ONES in p and ONES in plain else mask
        if unless != mask:
            f.mov(mask, unless)
        f.op("xor", -1, unless)
    for index, (constant, target) in enumerate(zip(p, words, strict=True)):
        with f.group("add_masked"):
            if index in masked and constant != held:
                f.mov(held := constant, word)
                f.op("bic", unless, word)
            source = word if index in masked else mask if constant else 0
            f.op("addc" if index else "add", source, target)
    f.give(word, *{mask, unless})


def finish(
    f: Function, field: Field, registers: Sequence[str], carries: str | None, borrow: Word | None
) -> None:
    """Subtracts p from a number below 2p, and adds it back after a borrow. The number's bit W is
    in `carries`, if it can be set. Words below the registers are in r, and have had their part of
    p subtracted, leaving C in `borrow`."""
    n, r = field.words, array("r", field.words)
    low = n - len(registers)
    f.note("Subtract p, and add it back after a borrow")
    if borrow:
        f.op("cmp", 1, borrow)
    f.chain("sub", split(field.p, n)[low:], registers, carry_in=bool(borrow))
    mask = carries or f.take()
    f.op("subc", 0 if carries else mask, mask)
    add_back(f, field, mask, [*r[:low], *registers])
    if not low:
        f.point(r[0], walk=False)
    f.store(registers, r[low:])


def quotient_rows(window: Window, field: Field, p: Sequence[int], q: Sequence[Word | None]) -> None:
    """Clears the window's words by adding multiples of p's low words, and keeps the multipliers."""
    f, unit, limb = window.f, window.unit, window.unit.limb
    inverse = split(-pow(field.p, -1, 1 << 16 * limb), limb)
    place = min(window.registers)
    unit.first(inverse)
    for i in range(0, len(q), limb):
        with f.group("quotient_row"):
            unit.second([window.registers[place + i + j] for j in range(limb)])
            quotient_digit(unit, q[i : i + limb])
            finished: dict[int, Word | None] = dict.fromkeys(range(place + i, place + i + limb))
            following = inverse if i + limb < len(q) else []
            terms = constant_terms(p, limb, place + i)
            window.row(terms, place + i + limb + len(p), finished, following)


def quotient_digit(unit: Multiplier, homes: Sequence[Word | None]) -> None:
    """Makes the low words of the product the first operand, and stores them."""
    f, home = unit.f, homes[-1]
    if home is None:
        unit.first_from_result()
    elif unit.limb == 1:
        register = f.take()
        unit.read("mov", 0, register)
        unit.first([register])
        unit.defer(partial(f.store, [register], [home]))
    else:
        register = f.take()
        unit.read("mov", 0, register)
        f.mov(register, home + -1)
        unit.read("mov", 1, home)
        unit.first([register, home])
        f.give(register)


def constant_rows(window: Window, p: Sequence[int], q: Sequence[Word], out: Sequence[Word]) -> None:
    """Adds q times p's high words."""
    f, unit, limb = window.f, window.unit, window.unit.limb
    place = min(window.registers)
    with f.reading(q):
        unit.first(q[:limb])
        for i in range(0, len(q), limb):
            with f.group("row"):
                finished: dict[int, Word | None] = {place + j: out[j] for j in range(i, i + limb)}
                terms = constant_terms(p, limb, place + i, q[i] if limb == 1 else None)
                window.row(terms, place + i + limb + len(p), finished, q[i + limb : i + 2 * limb])


def save_carry(f: Function) -> Word:
    register = f.free[0]
    f.mov(0, register)
    f.op("addc", 0, register)
    return f.push([register])[0]


def reduce(f: Function, field: Field, limb: int) -> None:
    """r13 points to t. Ten words fit the registers; more are taken in two halves."""
    n = field.words
    p, t = split(field.p, n), array("t", 2 * n)
    f.enter(multiplier=True)
    f.park("r12")
    if n <= 10:
        f.push(["r13"])
        f.homes["t"] = f.top
        registers = f.load(t[:n])
        f.give("r13")
        window = Window(Multiplier(f, limb), registers)
        quotient_rows(window, field, p, [None] * n)
        window.unit.release()
        pointer = f.point(t[n])
        f.chain("add", t[n:], window.words())
        f.give(pointer)
        finish(f, field, window.words(), count_carry(f, field, None), None)
        f.leave()
        return

    half = n // 2
    t0, t1, t2, t3 = (t[i * half : (i + 1) * half] for i in range(4))
    f.note("q0 * p0, where q0 replaces t0")
    registers = f.load(t0)
    unit = Multiplier(f, 1 if half % limb else limb)
    window = Window(unit, registers)
    quotient_rows(window, field, p[:half], t0)
    f.chain("add", t1, window.words())
    carry = save_carry(f)
    f.note("q0 * p1, into t1 and t2")
    f.point(t0[0], "r13")
    constant_rows(window := Window(unit, window.words()), p[half:], t0, t1)
    f.op("cmp", 1, carry)
    f.chain("add", window.words(), t2, carry_in=True)
    f.give(*window.words())
    first_carry = save_carry(f)
    f.note("q1 * p0, where q1 replaces t1")
    quotient_rows(window := Window(unit, f.load(t1)), field, p[:half], t1)
    f.chain("add", t2, window.words())
    second_carry = save_carry(f)
    f.chain("sub", p[:half], window.words())
    borrow = save_carry(f)
    f.note("q1 * p1, whose low half goes to r")
    f.point(Word("r", 0), walk=False)
    f.point(t1[0], "r13")
    constant_rows(window := Window(unit, window.words()), p[half:], t1, array("r", half))
    unit.release()
    f.point(t3[0], "r13")
    f.op("cmp", 1, first_carry)
    f.chain("add", t3, window.words(), carry_in=True)
    carries = count_carry(f, field, None)
    f.chain("add", [second_carry], window.words())
    carries = count_carry(f, field, carries)
    f.forget("t")
    finish(f, field, window.words(), carries, borrow)
    f.leave()


def count_carry(f: Function, field: Field, register: str | None) -> str | None:
    """Adds C to a register, by default a new one, if a number below 2p can carry at all."""
    if 2 * field.p < 1 << field.width:
        return None
    if not register:
        f.mov(0, register := f.take())
    f.op("addc", 0, register)
    return register


def word_shifts(field: Field) -> list[tuple[int, str]] | None:
    """p + 1 as a sum of plus or minus 2^(16 * shift), from the highest shift down, if it is one."""
    shifts: list[tuple[int, str]] = []
    rest = field.p + 1
    for shift in range(field.words + 1):
        digit = (rest + 1 & ONES) - 1
        if digit not in (-1, 0, 1):
            return None
        if digit:
            shifts.append((shift, "add" if digit > 0 else "sub"))
        rest = rest - digit >> 16
    # No copy may read a word of q that another changes.
    fits = len(shifts) > 1 and shifts[0][0] + shifts[1][0] >= field.words == shifts[-1][0]
    return shifts[::-1] if fits and field.words % 2 == 0 else None


def reduce_by_adding(f: Function, field: Field, wide: Wide) -> None:
    """For such a prime q is the low half of the sum itself, and qp a few shifted copies of q.

    q is taken as negative, with all ones above its words, which leaves the result within p of zero.
    Each copy is one carry chain in up to three pieces, and between those its carry waits in a
    shift register. So the copies come in the opposite order in each next piece.
    """
    n, half, r = field.words, field.words // 2, array("r", field.words)
    whole, *others, least = word_shifts(field) or []
    q, high = wide.words[:n], wide.words[n:]
    waiting = f.free.pop()
    pointer = f.pointer_into("t") or f.free.pop()
    spilled = [register for register in REGISTERS if register in high[half:]]
    f.push(spilled)
    f.give(*spilled)

    def aimed(words: Sequence[Operand]) -> Sequence[Operand]:
        if len(words) > 2 and isinstance(words[0], Word):
            f.point(words[0], pointer)
        return words

    def add_copy(shift: int, mnemonic: str, start: int, words: Sequence[str]) -> None:
        """From word `start` of the result up."""
        sources = aimed(q[n - shift + start :][: len(words)])
        if shift == n and not start:
            f.line("setc", 1)  # what making q negative adds to its product with p's -1
        else:
            f.one("rra", waiting)
        f.chain(mnemonic, [*sources, *[-1] * len(words)], words, carry_in=True)

    f.note("The low half becomes q")
    for shift, mnemonic in least, *others:
        f.chain(mnemonic, aimed(q[: n - shift]), q[shift:])
        f.op("addc", waiting, waiting)

    f.note("The low words of the result")
    words = f.load(aimed(high[:half]))
    order = [*others[::-1], least]
    order.insert(1, whole)  # so that two of P-256's copies start where the pointer has stopped
    onward = f.free.pop()
    for shift, mnemonic in order:
        add_copy(shift, mnemonic, 0, words)
        f.op("addc", onward, onward)
    f.give(waiting)
    waiting = onward
    f.free.remove(out := next(free for free in f.free if free not in spilled))
    f.point(r[0], out, walk=False)
    f.store(words, r[:half])

    f.note("Its high words. Above them the carries and the ones add up to a mask")
    f.pop(spilled)
    words = f.load(aimed(high[half:]))
    if wide.short:
        f.give(pointer)
        wide.top_up(f, words)
        pointer = f.free.pop()
    f.mov(0, mask := f.take())
    for shift, mnemonic in reversed(order):
        add_copy(shift, mnemonic, half, words)
        ones = sum(how == "add" for _, how in order) if shift == order[0][0] else 0
        f.op("addc", -ones, mask)
    f.give(pointer, waiting)
    add_back(f, field, mask, [*r[:half], *words])
    f.store(words, r[half:])
