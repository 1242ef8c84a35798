"""Unrolled kernels that need no multiplier. r12, r13 and r14 point to r, a and b."""

from collections.abc import Sequence

from tools.fields import Field

from .assembler import ONES, Function, Word, array, split
from .folding import has_spare_bit, wrap
from .montgomery import add_back, count_carry


def operands(n: int) -> tuple[list[Word], list[Word], list[Word]]:
    return array("r", n), array("a", n), array("b", n)


def stream(f: Function, mnemonic: str, places: range) -> None:
    """r = a + b or a - b at these places, with a carry from those below."""
    r, a, b = operands(places.stop)
    word = f.free[0]
    for i in places:
        with f.group(mnemonic):
            f.mov(a[i], word)
            f.op(mnemonic + "c" * (i > 0), b[i], word)
            f.mov(word, r[i])


def stream_or_update(f: Function, mnemonic: str, n: int, last: bool, wide: bool = False) -> None:
    """The same for the low n words, a third quicker when r is a. `wide` moves a's pointer on."""
    r, a, b = operands(n)
    before = dict(f.pointers)
    f.code("cmp r12, r13\njne 8f")
    if wide:
        f.point(a[0] + n, "r13")
    f.chain(mnemonic, b, r)
    f.code("ret\n8:" if last else "jmp 9f\n8:")
    f.pointers = before
    stream(f, mnemonic, range(n))
    if not last:
        f.code("9:")


def raw(f: Function, mnemonic: str, n: int) -> None:
    stream_or_update(f, mnemonic, n, last=True)
    f.leave()


def add_or_sub(f: Function, field: Field, mnemonic: str, wide: bool = False) -> None:
    """A wide element has a plain low half, whose carry goes into a high half modulo p."""
    n = field.words
    start = n * wide
    r = array("r", start + n)[start:]
    if has_spare_bit(field):
        folded(f, field, mnemonic)
    elif field.montgomery and mnemonic == "add":
        add_less_p(f, field, start)
    else:
        if wide:
            stream_or_update(f, mnemonic, n, last=False, wide=True)
        if wide or field.has_wide or not field.montgomery:
            stream(f, mnemonic, range(start, start + n))
        else:
            stream_or_update(f, mnemonic, n, last=False)
        f.give("r13", "r14")
        if field.montgomery:
            f.borrow_mask(mask := f.take())
            add_back(f, field, mask, r)
        else:
            wrap(f, mnemonic, field.fold, r)
            f.note("If that wrapped too, all words from the third up are alike and stop the next")
            wrap(f, mnemonic, field.fold, r[:3])
    f.leave()


def add_less_p(f: Function, field: Field, start: int) -> None:
    """a + b - p, then p back after a borrow. The top eight words stay in registers."""
    n = field.words
    r, a, b = (words[start:] for words in operands(start + n))
    p, low = split(field.p, n), n - 8
    f.enter()
    if start:
        stream_or_update(f, "add", n, last=False, wide=True)
    waiting = f.free.pop()  # the carry of the chain that is not running
    f.mov(0, waiting)
    registers = f.load(a[:low])
    f.chain("add", b[:low], registers, carry_in=start > 0)
    f.op("addc", 0, waiting)
    f.chain("sub", p[:low], registers)
    f.store(registers, r[:low])
    f.one("rrc", waiting)
    registers = f.load(a[low:])
    f.chain("add", b[low:], registers, carry_in=True)
    f.give("r13", "r14")
    carries = count_carry(f, field, None)
    f.op("add", waiting, waiting)
    f.chain("sub", p[low:], registers, carry_in=True)
    mask = carries or f.take()
    f.op("subc", 0 if carries else mask, mask)
    f.give(waiting)
    add_back(f, field, mask, [*r[:low], *registers])
    f.store(registers, r[low:])


def top_bits(f: Function, field: Field, word: str) -> str:
    """Shifts the top bit out of a word. Returns the worth of those that are clear, of that bit
    and of C above it. Leaves C clear."""
    worth, part = f.take_many(2)
    f.borrow_mask(worth)
    f.op("add", word, word)
    f.borrow_mask(part)
    f.op("and", field.fold, worth)
    f.op("and", field.fold // 2, part)
    f.op("add", part, worth)
    f.give(part)
    return worth


def fold_top_word(f: Function, field: Field, mnemonic: str) -> str:
    """Writes r's top word, with its top bit clear for a sum and set for a difference, so that it
    absorbs what comes from below. Returns what that leaves to add or subtract at the bottom."""
    r, a, b = operands(field.words)
    f.mov(a[-1], word := f.take())
    f.op(mnemonic, b[-1], word)
    owed = top_bits(f, field, word)
    if mnemonic == "add":
        f.one("rrc", word)
        f.mov(3 * field.fold // 2, total := f.take())
        f.op("sub", owed, total)
        f.give(owed)
        owed = total
    else:
        f.line("setc", 1)
        f.one("rrc", word)
    f.mov(word, r[-1])
    f.give(word)
    return owed


def fold_run(f: Function, mnemonic: str, owed: str, places: range, last: Word | None) -> None:
    """r = a + b + owed or a - b - owed at these places. The two carries are owed to the next."""
    r, a, b = (words[places.start :] for words in operands(places.stop))
    with f.group(mnemonic):
        registers = f.take_many(len(a))
        f.each("mov", a, registers)
        f.chain(mnemonic, [owed], registers)
        if mnemonic == "add":
            f.mov(0, owed)
            f.op("addc", 0, owed)
        else:
            f.borrow_mask(owed)
        f.chain(mnemonic, b, registers)
        f.store(registers, r)
        if last and mnemonic == "add":
            f.op("addc", owed, last)
        else:
            f.op(mnemonic + "c", 0, owed)
            if last:
                f.op("add", owed, last)
            elif mnemonic == "sub":
                f.op("xor", -1, owed)
                f.op("add", 1, owed)


def folded(f: Function, field: Field, mnemonic: str) -> None:
    below = field.words - 1
    size = 3 if below % 3 == 0 and below < 12 else 4
    f.enter(saved=size - 1)
    owed = fold_top_word(f, field, mnemonic)
    for start in range(0, below, size):
        stop = min(start + size, below)
        fold_run(f, mnemonic, owed, range(start, stop), Word("r", below) if stop == below else None)


def half(f: Function, field: Field) -> None:
    """(a + p) / 2 for an odd a, with the carry as the top bit."""
    n = field.words
    r, a, _ = operands(n)
    mask, unless, word = f.take_many(3)
    f.mov("@r13", unless)
    f.one("rra", unless)
    f.borrow_mask(unless)
    f.mov(unless, mask)
    f.op("xor", -1, mask)
    for index, constant in enumerate(split(field.p, n)):
        with f.group("add_masked"):
            f.mov(mask if constant == ONES else constant, word)
            if constant not in (0, ONES):
                f.op("bic", unless, word)
            f.op("addc" if index else "add", a[index], word)
            f.mov(word, r[index])
    with f.group("halve"):
        for target in reversed(r):
            f.one("rrc", target)
    f.leave()


def difference_under_mask(f: Function, n: int, targets: Sequence[str]) -> None:
    """XORs the targets with the difference of the first two arguments, if the flag is set."""
    first, second = (f.pointers[register] for register in ("r12", "r13"))
    word = f.take()
    f.op("xor", -1, "r14")
    f.op("add", 1, "r14")
    for i in range(n):
        with f.group("exchange"):
            f.mov(second + i, word)
            f.op("xor", first + i, word)
            f.op("and", "r14", word)
            for name in targets:
                f.op("xor", word, Word(name, i))
    f.leave()


def lookup(f: Function, n: int) -> None:
    """Each of two passes over the table gathers half of the words in registers."""
    size = (n + 1) // 2
    f.enter(saved=size - 1)
    f.note("The end of the table")
    f.mov("r15", "r11")
    for bit in f"{2 * n:b}"[1:]:
        f.op("add", "r11", "r11")
        if bit == "1":
            f.op("add", "r15", "r11")
    f.op("add", "r13", "r11")
    f.park("r12")
    end, index, table = f.push(["r11", "r14", "r13"])
    f.give("r15")
    for start, stop in ((0, size), (size, n)):
        if start:
            f.each("mov", [index, table], ["r14", "r13"])
            f.each("add", [2 * start] * 2, [end, "r13"])
        *gathered, mask, word = f.take_many(stop - start + 2)
        f.each("mov", [0] * len(gathered), gathered)
        entry = f.label()
        f.op("sub", 1, "r14")
        f.borrow_mask(mask)
        for register in gathered:
            with f.group("gather"):
                f.mov("@r13+", word)
                f.op("and", mask, word)
                f.op("bis", word, register)
        f.op("add", 2 * (n - len(gathered)), "r13")
        f.op("cmp", end, "r13")
        f.jump("jne", entry)
        f.give(mask, word)
        out = f.point(Word("r", 0), walk=False)
        f.store(gathered, array("r", n)[start:stop])
        f.give(out)
    f.leave()


def lookup_chained(f: Function, n: int) -> None:
    """As lookup, but a word takes three cycles and not four: see ROM_TABLES_ARE_CHAINED."""
    size = (n + 1) // 2
    f.enter(saved=size - 1)
    f.park("r12")
    count, index, table = f.push(["r15", "r14", "r13"])
    for start, stop in ((0, size), (size, n)):
        if start:
            f.each("mov", [count, index, table], ["r15", "r14", "r13"])
            f.op("add", 2 * start, "r13")
        *gathered, mask = f.take_many(stop - start + 1)
        entry = f.label()
        f.op("sub", 1, "r14")
        f.borrow_mask(mask)
        for register in gathered:
            with f.group("restart"):
                f.op("bic", mask, register)
                f.op("xor", "@r13+", register)
        f.op("add", 2 * (n - len(gathered)), "r13")
        f.op("sub", 1, "r15")
        f.jump("jne", entry)
        f.give(mask)
        out = f.point(Word("r", 0), walk=False)
        f.store(gathered, array("r", n)[start:stop])
        f.give(out)
    f.leave()
