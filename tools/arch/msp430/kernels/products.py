"""Blocks of rows, and the double-length number that they leave in registers and on the stack."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from .assembler import REGISTERS, Function, Operand, Word
from .rows import Window, limbs


def add_signed(f: Function, number: str, limit: int, words: Sequence[Operand]) -> None:
    """Adds a number that is negative or below `limit`, and frees its register."""
    positive = f.take()
    with f.group("add_signed"):
        f.op("cmp", limit, number)
        f.borrow_mask(positive)
        f.op("add", number, words[0])
        f.each("subc", [positive] * (len(words) - 1), words[1:])
    f.give(positive, number)


@dataclass
class Wide:
    """A double-length number, whose words may still need two corrections."""

    words: list[Operand]
    flipped: range = range(0)  # these words are to be XORed with `mask`
    mask: str = ""
    short: range = range(0)  # these are to gain the signed number in `excess`
    excess: str = ""

    def unflip(self, f: Function, words: Sequence[Operand]) -> None:
        f.each("xor", [self.mask] * len(words), words)
        f.give(self.mask)
        self.flipped = range(0)

    def top_up(self, f: Function, words: Sequence[Operand]) -> None:
        """The excess is -1 to 2. The true number fits its words, so no carry is lost."""
        add_signed(f, self.excess, 4, words)
        self.short = range(0)

    def settle(self, f: Function, spare: int) -> list[Operand]:
        """Makes the corrections, the second in registers if that leaves over `spare` free."""
        if self.flipped:
            self.unflip(f, [self.words[i] for i in self.flipped])
        if self.short:
            start = self.short.start
            if len(f.free) > len(self.short) + spare:
                self.words[start:] = f.load(self.words[start:])
            self.top_up(f, self.words[start:])
        return self.words


def in_row_order(width: int, limb: int) -> list[int]:
    """The order in which a row reads its words."""
    return sorted(range(width), key=lambda index: index // limb % 2)


class Columns:
    """The operand that every row of a block runs through: in registers as far as they go, and
    otherwise on top of the stack in the order of use, or where it lies."""

    def __init__(self, f: Function, width: int, limb: int) -> None:
        self.f = f
        room = len(REGISTERS) - width - 3  # beside the window, a's pointer and the multiplier's two
        # A single word on top of the stack needs no pointer.
        held = min(width, room if room >= width - 1 else (room - 1) // limb * limb)
        order = in_row_order(width, limb)
        if held == width - 1:
            order.append(order.pop(order.index(held)))
        self.held = order[:held]
        # The first word goes last, so that the pointer is rewound while the first product runs.
        self.streamed = order[held:] if held or limb == 2 else [*order[1:], order[0]]
        self.order = self.streamed + self.held
        self.words: dict[int, Operand] = {}
        self.base, self.pointer, self.rewinds = f.top, "", False

    def take(self) -> list[str]:
        """Registers for the words, chosen so that one instruction of the CPUX pushes them."""
        registers = self.f.take_many(len(self.order))
        return [registers[self.order.index(index)] for index in range(len(registers))]

    def use(self, words: Sequence[Word]) -> None:
        """The words are on top of the stack already, in order, and stay there."""
        self.base, self.words = self.f.top, dict(enumerate(words))
        self.rewinds = len(self.streamed) > 1
        for index in self.held:
            (self.words[index],) = self.f.load([words[index]])

    def adopt(self, registers: Sequence[str]) -> None:
        """The words are in the registers that `take` gave."""
        self.base = self.f.top
        self.words = dict(enumerate(registers))
        self._stack()

    def fetch(self, words: Sequence[Word], copy: bool) -> None:
        """The words are b's. Without `copy`, a run of them is read where it lies."""
        f = self.f
        self.base, self.words = f.top, dict(enumerate(words))
        self.pointer = f.point(words[0], f.pointer_into("b"), walk=len(self.streamed) < 2)
        self.rewinds = False
        if copy or len(self.streamed) < 2:
            self._stack()
        for index in sorted(self.held):
            # With no register to spare, the last word replaces the pointer.
            self.words[index] = f.take() if f.free else self.pointer
            f.mov(words[index], self.words[index])
        if copy or len(self.streamed) < 2:
            f.give(self.pointer)
            if self.pointer in self.words.values():
                f.free.remove(self.pointer)
            self.pointer = ""

    def _stack(self) -> None:
        f, moved = self.f, [self.words[index] for index in self.streamed]
        self.words.update(zip(self.streamed, f.push(moved), strict=True))
        f.give(*moved)
        self.rewinds = len(moved) > 1

    def release(self) -> None:
        self.f.give(*self.words.values(), self.pointer)
        self.f.drop_to(self.base)
        self.pointer = ""


def block(
    window: Window,
    rows: Sequence[Word],
    columns: Columns,
    place: int,
    out: Sequence[Word],
    clear_low_bit: bool = False,
) -> None:
    """Adds rows * columns at `place`. A window below 2^(16 * columns) cannot overflow that.

    A square's last row takes the columns without their low bit.
    """
    f, unit, limb = window.f, window.unit, window.unit.limb
    words = [columns.words[index] for index in range(len(columns.words))]
    if columns.rewinds:
        columns.pointer = f.free.pop()
    unit.first(rows[:limb])
    for i in range(0, len(rows), limb):
        if clear_low_bit and i + limb == len(rows):
            f.op("bic", 1, words[0])
        with f.group("row"):
            if columns.pointer and not columns.rewinds and limb == 2:
                # Walking through the first two limbs saves more than stepping back costs.
                f.point(next(w for w in words if isinstance(w, Word)), columns.pointer)
            if columns.rewinds:
                unit.defer(partial(rewind, f, columns.pointer))
                if limb == 2:
                    unit.flush()
            finished: dict[int, Word | None] = {place + j: out[j] for j in range(i, i + limb)}
            top = place + i + limb + len(words)
            window.row(limbs(words, limb, place + i), top, finished, rows[i + limb : i + 2 * limb])
    columns.release()


def rewind(f: Function, pointer: str) -> None:
    f.point(f.top, pointer)


def under_mask(
    f: Function,
    mnemonic: str,
    words: Sequence[Word],
    unless: str,
    registers: Sequence[str],
    carry_in: bool = False,
) -> None:
    """Adds or subtracts the words, unless the mask is all ones."""
    word = f.take()
    for index, (source, register) in enumerate(zip(words, registers, strict=False)):
        with f.group(f"{mnemonic}_masked"):
            f.mov(source, word)
            f.op("bic", unless, word)
            f.op(mnemonic + "c" * (carry_in or index > 0), word, register)
    f.give(word)
