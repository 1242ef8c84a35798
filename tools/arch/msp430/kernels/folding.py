"""Unrolled reduction for folded fields, where 2^W is worth a small number c."""

from collections.abc import Sequence

from tools.fields import Field

from .assembler import SP, Function, Operand, Word, array, split
from .karatsuba import Karatsuba
from .multiplier import Multiplier
from .products import add_signed
from .rows import Term, Window, limbs

SHORT_FOLD = 250  # below this, c times a little more than c fits one word


def has_spare_bit(field: Field) -> bool:
    """Whether p = 2^(W - 1) - c / 2 with c below 2^15."""
    return field.p.bit_length() == field.width - 1 and field.fold < 1 << 15


def folds_by_shifting(field: Field) -> bool:
    """Whether `fold_by_shifting` applies: the high half must fit the registers."""
    return field.fold == (1 << 31) + 1 and field.words == 10


def fold_top_bit(unit: Multiplier, c: int, top: str, excess: str) -> None:
    """Clears bit 15 of the top word. `excess`, which lies above that word, becomes the low word
    of what the two are worth. The multiplier holds c."""
    f = unit.f
    unit.second([excess])
    f.op("add", top, top)
    f.borrow_mask(excess)
    f.op("xor", -1, excess)
    f.op("and", c // 2, excess)
    if c < SHORT_FOLD:
        unit.read("add", 0, excess)  # which leaves C clear
        f.one("rrc", top)
    else:
        f.line("clrc", 1)
        f.one("rrc", top)
        unit.read("add", 0, excess)


def top_first(unit: Multiplier, c: int, high: Operand, low: Operand) -> tuple[str, list[str]]:
    """Starts on low + c * high at the top word. What lies above its 15th bit is folded now, so
    whatever carries into it later cannot overflow.

    Returns those 15 bits, and the one or two words to add at the bottom.
    """
    f = unit.f
    unit.first([c])
    unit.second([high])
    (top,) = f.load([low])
    excess = high if isinstance(high, str) else f.take()
    unit.read("add", 0, top)
    unit.read("mov", 1, excess)
    f.op("addc", 0, excess)
    fold_top_bit(unit, c, top, excess)
    if c < SHORT_FOLD:
        return top, [excess]
    above = f.take()
    unit.read("mov", 1, above)
    f.op("addc", 0, above)
    return top, [excess, above]


def scale(
    unit: Multiplier, words: Sequence[Operand], owed: Sequence[str], carry_in: bool = False
) -> tuple[list[str], str]:
    """words * the first operand + owed, which has up to two words, in one carry chain. Reuses
    their registers. Returns the low words and the top one, which is still to gain C."""
    f, sums, owed = unit.f, [], list(owed)
    above = owed.pop(0) if owed else None
    for index in range(0, len(words), unit.limb):
        limb = words[index : index + unit.limb]
        with f.group("scale"):
            unit.second(limb)
            sums.append(above or f.take())
            unit.read(("addc" if carry_in else "add") if above else "mov", 0, sums[-1])
            carry_in = bool(above)
            for place, word in enumerate(limb, 1):
                above = word if isinstance(word, str) else f.take()
                unit.read("mov", place, above)
                if place < len(limb):
                    f.chain("add", [], [above] * carry_in, carry_in=True)
                    sums.append(above)
            if owed and above:
                # A product's top word and the second word owed are both below 2^15.
                f.op("addc", owed[0], above)
                f.give(owed.pop())
                carry_in = False
    assert above
    return sums, above


def fold(f: Function, field: Field, words: Sequence[Operand], limb: int) -> None:
    """r = low half + c * high half, in one pass."""
    n, r = field.words, array("r", field.words)
    low, high = list(words[:n]), list(words[n:])
    f.note(f"r = low half + {field.fold} * high half")
    unit = Multiplier(f, 1, pointers=1)
    top, owed = top_first(unit, field.fold, high.pop(), low.pop())
    if not f.free:  # for r's pointer
        last = max(index for index, word in enumerate(high) if isinstance(word, str))
        register, (high[last],) = high[last], f.push([high[last]])
        f.give(register)
    f.point(r[0], walk=False)
    f.store([top], r[-1:])
    start, carry_in = 0, False
    if isinstance(high[0], Word) and isinstance(low[0], Word):
        # A square's top words fill the registers, so those below go through one at a time.
        start = next(index for index, word in enumerate(high) if isinstance(word, str))
        f.drop_to(low[0])
        f.walking.add(SP)
        with f.reading(high[:start] if len(f.free) > 1 else []):
            for index in range(start):
                with f.group("fold"):
                    extra = owed[1:]
                    sums, above = scale(unit, [high[index]], owed, carry_in)
                    f.chain("add", [], [above] * (not extra), carry_in=True)
                    f.op("add", low[index], sums[0])
                    f.store(sums, [r[index]])
                owed, carry_in = [above], True
        if limb == 2:
            unit.release()
            unit = Multiplier(f, limb)

    while start < n - 1:
        in_registers = isinstance(high[start], str)
        run = [word for word in high[start:] if isinstance(word, str) == in_registers]
        stop = start + len(run)
        with f.reading(run):
            sums, above = scale(unit, run, owed, carry_in)
        f.op("addc", 0, above)
        with f.reading(low[start:stop]):
            f.chain("add", low[start:stop], sums)
        f.store(sums, r[start:stop])
        f.op("addc", *((0, above) if stop < n - 1 else (above, r[-1])))
        start, owed, carry_in = stop, [above], False


def multiply_and_fold(f: Function, field: Field, limb: int) -> None:
    """Karatsuba's method with U folded first, which leaves fewer words to combine.

    With x^2 = c, let U0 + c U2 = V + vx. The product is then
        V + c (U1 + v) + x (V + U1 + v - M),
    and the high half of the last bracket folds together with U1.
    """
    n, c, r = field.words, field.fold, array("r", field.words)
    steps = Karatsuba(f, n, limb)
    half, unit = steps.high, steps.unit
    u0, u1 = steps.u[:half], steps.u[half:]
    registers = steps.outer()
    f.note(f"V + vx = U0 + {c} * U2")
    unit.first([c])
    registers, above = scale(unit, registers, [])
    f.op("addc", 0, above)
    f.walking.add(SP)
    f.chain("add", u0, registers)
    f.walking.discard(SP)
    f.op("addc", 0, above)
    *folded, v, overflow = f.push([*registers, above, above])
    f.give(*registers, above)
    rows, registers = steps.middle(folded, u1, overflow)

    f.note("The top word first. Under the mask it gains 2^16: all but 1 of that before its fold")
    mask, top, owed = f.load([steps.mask, rows[-1], overflow])
    f.op("xor", mask, top)
    f.chain("add", [mask], [top, owed])
    unit = Multiplier(f, 1, pointers=0)
    unit.first([c])
    fold_top_bit(unit, c, top, owed)
    f.op("sub", mask, top)
    f.store([top], rows[-1:])

    f.note("The low half. What stands above U1 and M's high half is -1, 0 or 1")
    f.each("xor", [mask] * half, registers)
    with f.reading(u1):
        f.chain("add", u1, registers)
    f.op("addc", 0, mask)
    unit = Multiplier(f, limb, pointers=limb)
    registers, above = scale(unit, registers, [owed])
    unit.second([mask])
    unit.read("addc", 0, above)
    unit.release()
    f.give(mask)
    with f.reading(folded):
        f.chain("add", folded, registers)
    f.op("addc", v, above)
    f.point(r[0], walk=False)
    f.store(registers, r[:half])

    f.note("The high half gains a small signed number, which is negative only under the mask")
    f.drop_to(rows[0])
    f.pop(registers := f.free[:half])
    (mask,) = f.load([steps.mask])
    f.each("xor", [mask] * (half - 1), registers[:-1])
    f.give(mask)
    add_signed(f, above, 1 << 15, registers)
    f.store(registers, r[half:])


def wrap(f: Function, mnemonic: str, c: int, words: Sequence[Operand]) -> None:
    """Adds c if the last sum carried, or subtracts it if the last difference borrowed."""
    mask, word = f.take_many(2)
    constants = split(c, 2)
    f.borrow_mask(mask)
    if mnemonic == "sub":
        f.op("xor", -1, mask)
    for index, constant in enumerate(constants):
        f.mov(constant, word)
        f.op("bic", mask, word)
        f.op(mnemonic + "c" * (index > 0), word, words[index])
    f.chain(mnemonic, [], words[len(constants) :], carry_in=True)
    f.give(mask, word)


def fold_by_shifting(f: Function, field: Field, words: Sequence[Operand]) -> None:
    """For c = 2^31 + 1: a product with c is the number, plus half of it two words up."""
    n = field.words
    low = list(words[:n])
    high = f.load(words[n:])
    f.note("low half + high half * (2^31 + 1), with the two words that stick out")
    f.chain("add", high, low)
    carry, bit = f.take_many(2)
    f.each("mov", [0, 0], [carry, bit])
    f.op("addc", 0, carry)
    with f.group("halve"):
        for register in [*reversed(high), bit]:
            f.one("rrc", register)
    f.op("add", bit, low[1])
    f.give(bit)
    f.chain("add", [*low[2:], carry], high, carry_in=True)
    f.give(carry)
    *middle, over0, over1 = high
    sums = [*low[:2], *middle]

    f.note("The same for those two words. After a carry the sum is below 2^64")
    carry, bit = f.take_many(2)
    f.each("mov", [0, 0], [carry, bit])
    f.chain("add", [over0, over1], sums[:2])
    f.op("addc", 0, carry)
    for register in (over1, over0, bit):
        f.one("rrc", register)
    f.chain("add", [carry], [over0, over1])
    f.chain("add", [bit, over0, over1], sums[1:])
    f.give(carry, bit, over0, over1)
    sums[:2] = f.load(sums[:2])
    wrap(f, "add", field.fold, sums[:5])
    f.point(Word("r", 0), walk=False)
    f.store(sums, array("r", n))


def mul_a24_add(f: Function, field: Field, limb: int) -> None:
    """Rows over a few words at a time, so that r may be a or b."""
    n = field.words
    a, b, r = (array(name, n) for name in "abr")
    a24 = split(field.a24 or 0, 2)
    f.enter(multiplier=True)
    unit = Multiplier(f, limb, pointers=limb)
    window = Window(unit)
    stops = list(range(n, 1, limb - 6))[::-1]
    for start, stop in zip([0, *stops], stops, strict=False):
        f.note(f"Words {start} to {stop - 1}; a24 < 2^20, so the sum ends two words higher")
        f.point(a[start], "r13", walk=limb == 2)
        if start == 0 or limb == 1:
            unit.first(a24[:limb])
        window.row(limbs(a[start:stop], limb, start), stop + max(limb, 1 + (start > 0)), {})
        if limb == 1:
            unit.first(a24[1:])
            window.row(limbs(a[start:stop], 1, start + 1), stop + 2, {})
        finished: dict[int, Word | None] = {i: r[i] for i in range(start, stop) if stop < n}
        window.row([Term(start, tuple(b[start:stop]), multiplied=False)], stop + 2, finished)
    f.give("r13", "r14")

    f.note("Fold from bit W - 1 up")
    *last, over0, over1 = window.words()
    f.chain("add", [last[-1], over0, over1], [last[-1], over0, over1])
    f.one("rrc", last[-1])
    unit.first([field.fold // 2])
    window = Window(unit)
    window.row(limbs([over0, over1], limb), 3, {})
    f.chain("add", window.words(), [*r[: n - len(last)], *last])
    f.store(last, r[n - len(last) :])
    f.leave()
