"""Proves a kernel that is a whole formula, one field operation at a time.

Whenever the words in a stretch of memory, or in the first registers, seem to be a product or a
sum of earlier elements, that is proved, and they are replaced by any element at all. What each
stands for is kept as a polynomial in the inputs. A missed or a wrong guess can only fail the proof.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from tools.prove.bits import evaluate, number
from tools.prove.cases import Polynomial
from tools.prove.graph import Atom, Form, Unproved, Value, join, key
from tools.prove.memory import Region
from tools.prove.reason import Reasoner
from tools.prove.subject import Subject, fingerprint, operand
from tools.prove.walk import plus, polynomial, times

MOST_ELEMENTS = 48
PRODUCT = 0  # in place of the factor k of x + ky


@dataclass
class Element:
    number: Form
    words: list[Value]
    meaning: Polynomial


class Run:
    """Of a kernel on an array of elements of a folded field, with a flag."""

    def __init__(self, subject: Subject, claim: "LadderStep") -> None:
        self.subject, self.claim = subject, claim
        self.machine = machine = subject.machine()
        self.state = operand(machine, "the state", claim.count * claim.size, 4, True)
        self._bits, self._count = 8 * machine.word_size, claim.size // machine.word_size
        # A walk stops at an input, so all of these are older than the words of any.
        self._unused = [machine.graph.unknown(256**claim.size - 1) for _ in range(MOST_ELEMENTS)]
        self._random = random.Random(0)
        self._sample: dict[Atom, int] = {}
        self._guesses: dict[int, tuple[Element, int, Element]] = {}  # by the sample's residue
        self.elements: list[Element] = []
        self.inputs = [self._new({(place + 1,): 1}) for place in range(claim.count)]
        for place, element in enumerate(self.inputs):
            machine.memory.fill(self.state, element.number, claim.size, place * claim.size)

    def _residue(self, value: Value) -> int:
        atoms = self.machine.graph.atoms[len(self._sample) :]
        evaluate(atoms, lambda atom: self._random.randint(atom.low, atom.high), self._sample)
        return number(value, self._sample) % self.claim.p

    def _new(self, meaning: Polynomial) -> Element:
        if not self._unused:
            raise Unproved("the formula has too many operations")
        unknown, p = self._unused.pop(), self.claim.p
        new = Element(unknown, self.machine.graph.words(unknown, self._bits, self._count), meaning)
        self.elements.append(new)
        for old in self.elements:
            for x, y in (old, new), (new, old):
                a, b = self._residue(x.number), self._residue(y.number)
                self._guesses[a * b % p] = x, PRODUCT, y
                for k in self.claim.factors if x is not y else [1]:
                    self._guesses[(a + k * b) % p] = x, k, y
        return new

    def _cut(self, words: list[Value]) -> None:
        value = join(words, self._bits)
        if not (guess := self._guesses.get(self._residue(value))):
            return
        x, k, y = guess

        def combined(a: Polynomial, b: Polynomial) -> Polynomial:
            return times(a, b) if k == PRODUCT else plus(a, b, k)

        computation = self.claim, k, fingerprint([value, x.number, y.number])
        if computation not in self.subject.proved:
            wanted = combined(polynomial(x.number), polynomial(y.number))
            difference = plus(polynomial(value), wanted, -1)
            try:
                Reasoner(self.machine.graph, [value]).congruent(difference, self.claim.p)
            except Unproved:
                return  # the sample may just not need a correction that is still to come
            self.subject.proved.add(computation)
        new = self._new(combined(x.meaning, y.meaning))
        fresh = {key(a): b for a, b in zip(words, new.words, strict=True) if isinstance(a, Form)}
        self.machine.r[:] = [fresh.get(key(held), held) for held in self.machine.r]
        for region in self.machine.memory.regions:
            for offset, (size, held) in region.cells.items():
                region.cells[offset] = size, fresh.get(key(held), held)

    def _words_at(self, region: Region, start: int) -> list[Value] | None:
        step = self.machine.word_size
        cells = [region.cells.get(start + step * i, (0, 0)) for i in range(self._count)]
        return [value for _, value in cells] if all(size == step for size, _ in cells) else None

    def _candidates(self) -> Iterator[list[Value] | None]:
        """An element is complete when its first or its last word is written."""
        memory = self.machine.memory
        while memory.journal:
            region, offset = memory.journal.pop()
            yield self._words_at(region, offset)
            yield self._words_at(region, offset + self.machine.word_size - self.claim.size)
        if self.machine.word_size == 4:
            yield self.machine.r[: self._count]

    def _look(self) -> None:
        for words in self._candidates():
            if words:
                self._cut(words)

    def results(self, flag: int, sums: int) -> list[Polynomial | None]:
        self.machine.watch, self.machine.memory.journal = self._look, []
        self.subject.call(self.machine, self.state, flag, sums)
        meanings = {tuple(map(key, each.words)): each.meaning for each in self.elements}
        places = range(0, self.state.size, self.claim.size)
        held = (self._words_at(self.state, at) or () for at in places)
        return [meanings.get(tuple(map(key, words))) for words in held]


@dataclass(frozen=True)
class LadderStep:
    """The formulas of RFC 7748, section 5, with a24 one greater and BB in place of AA."""

    size: int
    p: int
    a24: int
    count = 6

    @property
    def factors(self) -> tuple[int, ...]:
        return 1, -1, 2, -2, self.a24

    def __call__(self, subject: Subject) -> None:
        for sums in 0, 1:  # for the trace alone
            run = Run(subject, self)
            subject.call(run.machine, run.state, run.machine.graph.unknown(1), sums)
        for flag, sums in product((0, 1), repeat=2):
            run = Run(subject, self)
            wanted = self._step([element.meaning for element in run.inputs], flag)
            results = run.results(flag, sums)
            for place in (0, 1, 2, 3, 4) if sums else (0, 1, 4):
                got = results[place]
                if got is None or any(c % self.p for c in plus(got, wanted[place], -1).values()):
                    raise Unproved(f"with a flag of {flag}, the result may be wrong")

    def _step(self, state: list[Polynomial], flag: int) -> list[Polynomial]:
        x2, z2, x3, z3, base, _ = state
        if flag:
            x2, z2, x3, z3 = x3, z3, x2, z2
        a, b, c, d = plus(x2, z2), plus(x2, z2, -1), plus(x3, z3), plus(x3, z3, -1)
        aa, bb, da, cb = times(a, a), times(b, b), times(d, a), times(c, b)
        e, total, difference = plus(aa, bb, -1), plus(da, cb), plus(da, cb, -1)
        doubled = [times(aa, bb), times(e, plus(bb, e, self.a24))]
        return [*doubled, times(total, total), times(base, times(difference, difference)), base]
