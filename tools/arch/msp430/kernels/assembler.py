"""One MSP430 function under construction: its instructions, registers, pointers and stack.

An operand is a register or other literal text (str), an immediate (int), or a word of memory
(Word). The function knows where each pointer register points, and picks the cheapest way to
reach a Word.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby

SP = "r1"
REGISTERS = [f"r{number}" for number in range(4, 16)]
CALLEE_SAVED = 7
ONES = 0xFFFF
BARE = "_bare"


@dataclass(frozen=True)
class Word:
    array: str  # an argument's name, or "stack", whose word 0 is the return address
    index: int

    def __add__(self, words: int) -> "Word":
        return Word(self.array, self.index + words)


Operand = str | int | Word


def array(name: str, words: int) -> list[Word]:
    return [Word(name, index) for index in range(words)]


def split(number: int, words: int) -> list[int]:
    return [number >> 16 * index & ONES for index in range(words)]


def source_cycles(text: str) -> int:
    if text[0] == "#":
        return 1 if text in ("#0", "#1", "#2", "#4", "#8", "#-1") else 2
    return 2 if text[0] == "@" else 3 if text[0] == "&" or text[-1] == ")" else 1


@dataclass
class Group:
    """Instructions that the listing shows as one line, by a macro of this name."""

    name: str
    lines: list[str]


class Function:
    def __init__(self, name: str, arguments: str, method: str, exported: bool = True) -> None:
        """`arguments` names r12 onward; each one that starts with * points to an array."""
        self.name, self.method, self.exported = name, method, exported
        self.arguments = dict(zip(REGISTERS[8:], arguments.split(), strict=False))
        self.body: list[str | Group] = []
        self.free = [r for r in REGISTERS[CALLEE_SAVED:] if r not in self.arguments]
        self.pointers = {r: Word(a[1:], 0) for r, a in self.arguments.items() if a[0] == "*"}
        self.walking = set(self.pointers)  # these step on when they are read through
        self.pointers[SP] = Word("stack", 0)
        self.homes: dict[str, Word] = {}  # where on the stack an array's address is kept
        self.cycles = 0  # of straight-line code on the CPUX, which no other CPU beats
        self.saved = self.labels = 0
        self.masks_interrupts = False
        self._group: Group | None = None

    # Instructions

    def line(self, text: str, cycles: int = 0) -> None:
        (self._group.lines if self._group else self.body).append(text)
        self.cycles += cycles

    def code(self, text: str) -> None:
        """Instructions as they stand. What they do to pointers and the stack is not tracked."""
        for line in filter(None, map(str.strip, text.splitlines())):
            self.line(line)

    def note(self, text: str) -> None:
        self.body.append(f"/* {text} */")

    @contextmanager
    def group(self, name: str) -> Iterator[None]:
        if self._group:
            yield
            return
        self._group = Group(name, [])
        self.body.append(self._group)
        yield
        self._group = None

    def text(self, operand: Operand, source: bool, step: bool = True) -> str:
        if isinstance(operand, str):
            return operand
        if isinstance(operand, int):
            value = operand & ONES
            return "#-1" if value == ONES else f"#{value}" if value < 256 else f"#{value:#06x}"
        near = [r for r, at in self.pointers.items() if at.array == operand.array]
        exact = [r for r in near if self.pointers[r] == operand]
        if source and exact:
            walker = next((r for r in exact if r in self.walking), None)
            if walker is None or not step:
                return f"@{exact[0]}"
            self.pointers[walker] += 1
            return f"@{walker}+"
        base = SP if SP in near else near[0]
        return f"{2 * (operand.index - self.pointers[base].index)}({base})"

    def cost(self, mnemonic: str, source: Operand, target: Operand) -> int:
        to_memory = isinstance(target, Word) or source_cycles(str(target)) == 3
        extra = (2 if mnemonic in ("mov", "cmp", "bit") else 3) if to_memory else 0
        return source_cycles(self.text(source, True, step=False)) + extra

    def op(self, mnemonic: str, source: Operand, target: Operand) -> None:
        cycles = self.cost(mnemonic, source, target)
        first, second = self.text(source, True), self.text(target, False)
        if mnemonic == "mov" and first[-1] == "+" and source_cycles(second) == 3:
            # clang has no syntax for these two.
            offset, _, base = second.rstrip(")").partition("(")
            where = f"{offset}, {base}" if base else offset[1:]
            self.line(f"{'copy_next' if base else 'feed_next'} {first[1:-1]}, {where}", cycles)
        else:
            self.line(f"{mnemonic} {first}, {second}", cycles)

    def mov(self, source: Operand, target: Operand) -> None:
        self.op("mov", source, target)

    def one(self, mnemonic: str, target: Operand) -> None:
        text = self.text(target, True, step=False)
        self.line(f"{mnemonic} {text}", 1 if text in REGISTERS else 4)

    def each(self, mnemonic: str, sources: Sequence[Operand], targets: Sequence[Operand]) -> None:
        with self.group(mnemonic):
            for source, target in zip(sources, targets, strict=True):
                self.op(mnemonic, source, target)

    def chain(
        self,
        mnemonic: str,
        sources: Sequence[Operand],
        targets: Sequence[Operand],
        carry_in: bool = False,
    ) -> None:
        """targets += or -= sources, which are padded with zeros. Leaves the carry in C."""
        with self.group(mnemonic):
            for index, target in enumerate(targets):
                source = sources[index] if index < len(sources) else 0
                self.op(mnemonic + "c" * (carry_in or index > 0), source, target)

    def borrow_mask(self, register: str) -> None:
        """All ones if C is clear, as after a borrow; otherwise zero."""
        self.op("subc", register, register)

    def label(self) -> str:
        """Marks the top of a loop."""
        self.labels += 1
        self.line(f"{self.labels}:")
        return f"{self.labels}b"

    def jump(self, mnemonic: str, label: str) -> None:
        self.line(f"{mnemonic} {label}", 2)

    def call(self, name: str) -> None:
        self.line(f"call #{name}", 4)

    def tail_call(self, name: str) -> None:
        self.line(f"br #{name}", 3)

    # Registers and pointers

    def take(self) -> str:
        return self.free.pop(0)

    def take_many(self, count: int) -> list[str]:
        return [self.take() for _ in range(count)]

    def give(self, *operands: Operand) -> None:
        """Frees those that are registers."""
        for register in operands:
            if isinstance(register, str) and register in REGISTERS:
                assert register not in self.free
                self.pointers.pop(register, None)
                self.walking.discard(register)
                self.free = sorted([*self.free, register], key=REGISTERS.index)

    def pointer_into(self, name: str) -> str | None:
        return next((register for register, at in self.pointers.items() if at.array == name), None)

    def forget(self, name: str) -> None:
        """Frees the pointers into an array."""
        self.give(*(register for register, at in self.pointers.items() if at.array == name))

    def point(self, at: Word, register: str | None = None, walk: bool = True) -> str:
        """Aims a register, by default the last free one. May change the flags."""
        register = register or self.free.pop()
        near = {r: to for r, to in self.pointers.items() if to.array == at.array}
        base = next((r for r in near if near[r] == at), next(iter(near), None))
        if register in near and (near[register] == at or near[base or register] != at):
            base = register
        if base != register:
            self.mov(base or self.homes[at.array], register)
        if distance := 2 * (at.index - (near[base].index if base else 0)):
            self.op("add" if distance > 0 else "sub", abs(distance), register)
        self.pointers[register] = at
        (self.walking.add if walk else self.walking.discard)(register)
        return register

    @contextmanager
    def reading(self, words: Sequence[Operand]) -> Iterator[None]:
        """Lends a pointer to a run of words, if one is free and it pays. May change the flags."""
        run = [word for word in words if isinstance(word, Word)]
        walked = run and any(self.pointers[r] == run[0] for r in self.walking)
        length = next((i for i, word in enumerate(run) if word != run[0] + i), len(run))
        pointer = self.point(run[0]) if self.free and length > 3 and not walked else None
        yield
        if pointer:
            self.give(pointer)

    def load(self, words: Sequence[Operand]) -> list[str]:
        """The words in registers; those that are in one stay there."""
        registers = [word if isinstance(word, str) else self.take() for word in words]
        moves = [pair for pair in zip(words, registers, strict=True) if pair[0] != pair[1]]
        with self.reading(words):
            self.each("mov", [word for word, _ in moves], [register for _, register in moves])
        return registers

    def store(self, registers: Sequence[Operand], words: Sequence[Word]) -> None:
        self.each("mov", registers, words)
        self.give(*registers)

    # The stack

    @property
    def top(self) -> Word:
        return self.pointers[SP]

    def reserve(self, words: int) -> list[Word]:
        self.drop_to(self.top + -words)
        return [self.top + index for index in range(words)]

    def drop_to(self, top: Word) -> None:
        self.point(top, SP, walk=False)

    def push(self, words: Sequence[Operand]) -> list[Word]:
        """Puts the words on the stack, the first at the lowest address. Keeps the flags."""
        rest = list(words)
        with self.group("push"):
            while rest:
                last, count = rest.pop(), 1
                if isinstance(last, Word):
                    base = self.pointer_into(last.array)
                    assert base and base != SP
                    offset = 2 * (last.index - self.pointers[base].index)
                    self.line(f"push_word {offset}, {base}", 4)
                else:
                    while (
                        rest and last in REGISTERS and rest[-1] == f"r{int(str(last)[1:]) - count}"
                    ):
                        rest.pop()
                        count += 1
                    many = f"push_down {last}, {count}"
                    self.line(many if count > 1 else f"push {self.text(last, True)}", 2 + count)
                self.pointers[SP] += -count
        return [self.top + index for index in range(len(words))]

    def pop(self, registers: Sequence[str]) -> None:
        """Takes back free registers that were pushed in ascending order."""
        numbers = [int(register[1:]) for register in registers]
        for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
            first, *others = (number for _, number in run)
            self.line(f"pop_up r{first}, {1 + len(others)}", 2 + len(others))
        self.pointers[SP] += len(registers)
        self.free = [register for register in self.free if register not in registers]

    def park(self, register: str, keep: bool = False) -> None:
        """Stacks an argument's address for `point`, and by default frees its register."""
        at = self.pointers[register]
        assert at.index == 0
        (self.homes[at.array],) = self.push([register])
        if not keep:
            self.give(register)

    def enter(self, saved: int = CALLEE_SAVED, multiplier: bool = False) -> None:
        """Takes that many of r10 down to r4, and masks interrupts for the multiplier's sake.

        The registers are saved, unless the function is bare: then its caller has done that."""
        self.saved, self.masks_interrupts = 0 if self.name.endswith(BARE) else saved, multiplier
        registers = REGISTERS[CALLEE_SAVED - saved : CALLEE_SAVED]
        self.push(registers[: self.saved])
        self.give(*registers)
        if multiplier:
            self.line("mask_interrupts", 5)
            self.pointers[SP] += -1

    def leave(self, tail: str | None = None) -> None:
        self.drop_to(Word("stack", -self.saved - self.masks_interrupts))
        if self.masks_interrupts:
            self.line("restore_interrupts", 2)
        if self.saved:
            self.pop(REGISTERS[CALLEE_SAVED - self.saved : CALLEE_SAVED])
        if tail:
            self.tail_call(tail)
        else:
            self.line("ret", 4)
