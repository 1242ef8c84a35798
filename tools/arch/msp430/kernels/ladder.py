"""A whole step of Montgomery's ladder, which saves the registers once for all that it calls."""

from tools.fields import Field

from .assembler import Function, Operand, Word, array
from .folding import has_spare_bit, scale
from .linear import top_bits
from .multiplier import Multiplier

X, Z, OTHER_X, OTHER_Z, BASE, T = range(6)  # the state of field/kernels.h
RUN = 7  # the most words that the registers hold beside the pointers and the carries


def suits(field: Field) -> bool:
    return has_spare_bit(field) and field.half_a24 != 0


def runs(words: int) -> list[slice]:
    size = -(-words // -(-words // RUN))
    return [slice(start, min(start + size, words)) for start in range(0, words, size)]


def butterfly(f: Function, field: Field) -> None:
    """(a, b) = (a + b, b - a). Each run of b is loaded once, and takes what either result owes."""
    a, b = array("a", field.words), array("b", field.words)
    f.enter()
    f.note("The top words first, as in linear.py. `both` is what the sum and the difference owe")
    top_a, top_b = f.load([a[-1], b[-1]])
    f.mov(top_a, word := f.take())
    f.op("add", top_b, word)
    not_owed = top_bits(f, field, word)
    f.one("rrc", word)
    f.op("sub", top_a, top_b)
    owed = top_bits(f, field, top_b)
    f.line("setc", 1)
    f.one("rrc", top_b)
    f.each("mov", [word, top_b, 3 * field.fold // 2], [a[-1], b[-1], both := top_a])
    f.op("sub", not_owed, both)
    f.op("add", owed, both)
    f.give(top_b, not_owed)
    for run in runs(field.words - 1):
        with f.group("butterfly"):
            registers = f.load(b[run])
            f.chain("sub", [owed], registers)
            f.borrow_mask(owed)
            f.op("and", 1, owed)
            for index, register in enumerate(registers):
                f.mov(register, word)
                f.op("subc" if index else "sub", a[run][index], word)
                f.mov(word, b[run][index])
            f.borrow_mask(word)
            f.op("sub", word, owed)
            f.chain("add", [both], registers)
            f.borrow_mask(both)
            f.op("sub", word, both)
            f.chain("add", registers, a[run])
            f.op("addc", 1, both)
            f.give(*registers)
    f.op("sub", owed, b[-1])
    f.op("sub", owed, both)
    f.op("add", both, a[-1])
    f.leave()


def add_a24_times(f: Function, field: Field) -> None:
    """r += a24 * a, as twice a product with half of a24."""
    r, a = array("r", field.words), array("a", field.words)
    half, c = field.half_a24, field.fold // 2
    f.enter(multiplier=True)
    unit = Multiplier(f, 1, pointers=1)
    f.note("The top two words first. Without bit W - 1 they have room for what the others carry")
    unit.first([half])
    words, above = scale(unit, a[-2:], [])
    f.op("addc", 0, above)
    unit.first([c])
    f.mov(0, highest := f.take())
    f.chain("add", [*words, above], [*words, above, highest])
    f.chain("add", r[-2:], [*words, above, highest])
    unit.second([above])
    f.note("Half of what stood above, for the product; its low bit waits in `carries`")
    f.mov(0, carries := f.take())
    f.op("add", words[-1], words[-1])
    f.op("addc", 0, carries)
    f.one("rrc", words[-1])
    f.store(words, r[-2:])
    owed = [above, highest]
    f.op("xor", -1, highest)
    f.op("add", 1, highest)
    f.op("and", c, highest)
    f.mov(0, above)
    f.op("sub", carries, above)
    f.op("and", c // 2, above)
    unit.read("add", 0, above)
    unit.read("addc", 1, highest)
    unit.first([half])
    first, second = runs(field.words - 2)
    for run in first, second:
        words, above = scale(unit, a[run], owed)
        f.op("addc", 0, above)
        f.note("`carries` hands on those of the doubling and of the sum")
        f.one("rra", carries)
        f.chain("add", words, words, carry_in=True)
        if run is first:
            f.op("addc", carries, carries)
        else:
            f.one("rrc", carries)
        f.chain("add", words, r[run], carry_in=run is second)
        if run is first:
            f.op("addc", carries, carries)
        f.give(*words)
        owed = [above]
    f.mov(0, highest := f.take())
    f.chain("add", [above], [above, highest], carry_in=True)
    f.op("add", carries, carries)
    f.chain("add", [above, highest], r[-2:], carry_in=True)
    f.leave()


def step(f: Function, field: Field) -> None:
    def call(kernel: str, *places: int, flag: Word | None = None) -> None:
        """Takes the elements at these places. Their addresses are made from the lowest up."""
        pending = sorted((place, f"r{number}") for number, place in enumerate(places, 12))
        source: Operand = state
        for below, (place, register) in zip([X, *sorted(places)], pending, strict=False):
            f.mov(source, register)
            source = register
            if place != below:
                f.op("add", 2 * field.words * (place - below), register)
        if flag:
            f.mov(flag, "r14")
        f.call(field.symbol(kernel))

    f.enter()
    state, other, sums = f.push(["r12", "r13", "r14"])
    call("butterfly_bare", X, Z)
    call("butterfly_bare", OTHER_X, OTHER_Z)
    f.op("cmp", 0, sums)
    f.jump("jne", "1f")
    call("select", X, OTHER_X, flag=other)
    call("select", Z, OTHER_Z, flag=other)
    f.jump("jmp", "2f")
    f.line("1:")
    call("mul_bare", T, OTHER_Z, X)
    call("select", X, OTHER_X, flag=other)
    call("mul_bare", OTHER_X, OTHER_X, Z)
    call("select", Z, OTHER_Z, flag=other)
    call("butterfly_bare", OTHER_X, T)
    call("sqr_bare", OTHER_X, OTHER_X)
    call("sqr_bare", OTHER_Z, T)
    call("mul_bare", OTHER_Z, OTHER_Z, BASE)
    f.line("2:")
    call("sqr_bare", X, X)
    call("sqr_bare", Z, Z)
    call("sub", T, X, Z)
    call("mul_bare", X, X, Z)
    call("add_a24_times_bare", Z, T)
    call("mul_bare", Z, Z, T)
    f.leave()
