"""Adds rows of products into a window of registers that slides up a long number.

A row keeps one operand in the multiplier. Its products overlap their neighbours, so they are
added in two carry chains, every second product in each, and SUMEXT is never read.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product

from .assembler import ONES, Operand, Word
from .multiplier import Multiplier


@dataclass(frozen=True)
class Term:
    place: int
    words: tuple[Operand, ...]
    multiplied: bool = True  # otherwise the words are added as they are
    prepare: Callable[[], Sequence[Operand]] | None = None  # makes the words; may change the flags


def limbs(words: Sequence[Operand], limb: int, place: int = 0) -> list[Term]:
    return [Term(place + i, tuple(words[i : i + limb])) for i in range(0, len(words), limb)]


def constant_terms(
    words: Sequence[int], limb: int, place: int, factor: Word | None = None
) -> list[Term]:
    """Leaves out the words that are zero. A word of 1 is `factor` itself, if that is given."""
    terms, index = [], 0
    while index < len(words):
        size = limb if all(words[index : index + limb]) else 1
        if words[index] == 1 and factor:
            terms.append(Term(place + index, (factor,), multiplied=False))
        elif words[index]:
            terms.append(Term(place + index, tuple(words[index : index + size])))
        index += size
    return terms


def two_chains(terms: Sequence[Term], first_words: int, top: int) -> list[list[Term]]:
    """The cheapest split into chains in which no terms overlap."""

    def end(term: Term) -> int:
        return term.place + len(term.words) + first_words * term.multiplied

    def cost(chains: list[list[Term]]) -> int:
        pairs = [pair for chain in chains for pair in pairwise(chain)]
        if any(end(low) > high.place or high.prepare for low, high in pairs):
            return 1000
        repeats = sum(low.words == high.words for low, high in pairs)
        return sum(top - chain[0].place for chain in chains if chain) - 6 * repeats

    alternate = [list(terms[0::2]), list(terms[1::2])]
    if not any(isinstance(term.words[0], int) for term in terms):
        return alternate
    splits = (
        [[t for t, side in zip(terms, (0, *sides), strict=True) if side == s] for s in (0, 1)]
        for sides in product((0, 1), repeat=len(terms) - 1)
    )
    best = min(alternate, *splits, key=cost)
    assert cost(best) < 1000
    return best


class Window:
    def __init__(self, unit: Multiplier, registers: Sequence[str] = (), place: int = 0) -> None:
        self.unit, self.f = unit, unit.f
        self.registers = dict(enumerate(registers, place))
        self.ceilings = dict.fromkeys(self.registers, ONES)
        self._cleared: set[int] = set()

    def words(self) -> list[str]:
        return [self.registers[place] for place in sorted(self.registers)]

    def _open(self, place: int) -> str:
        while not self.f.free:
            self.unit.queue.pop(0)()
        self.registers[place] = self.f.take()
        self.ceilings[place] = 0
        return self.registers[place]

    def _clear(self, place: int) -> None:
        if place not in self.registers:
            self.f.mov(0, self._open(place))

    def _retire(self, place: int, to: Word | None) -> None:
        register = self.registers.pop(place)
        if to is None:
            self.f.give(register)
        else:
            self.unit.defer(partial(self.f.store, [register], [to]))

    def _add(self, place: int, apply: Callable[[str, str], None], most: int, carry: bool) -> bool:
        """Adds a word of at most `most`. Returns whether a carry can come out."""
        if place not in self.registers and not carry:
            apply("mov", self._open(place))
        else:
            self._clear(place)
            apply("addc" if carry else "add", self.registers[place])
        total = self.ceilings[place] + most + carry
        self.ceilings[place] = min(total, ONES)
        return total > ONES

    def _operand(self, word: Operand) -> Callable[[str, str], None]:
        return lambda mnemonic, target: self.f.op(mnemonic, word, target)

    def _ripple(self, start: int, stop: int, carry: bool) -> bool:
        for place in range(start, stop):
            carry = carry and self._add(place, self._operand(0), 0, True)
        return carry

    def row(
        self,
        terms: Sequence[Term],
        top: int,
        finished: dict[int, Word | None],
        following: Sequence[Operand] = (),
    ) -> None:
        """Adds the terms, times the multiplier's first operand.

        The caller shows that the sum ends below word `top`, so no carry goes there. The
        `finished` places leave the window, for memory or for nowhere. `following` is the next
        row's first operand.
        """
        unit, first_words = self.unit, self.unit.first_words
        chains = two_chains(terms, first_words, top)
        waiting = [term for chain in chains for term in chain]
        finished, held, fresh = dict(finished), None, not self.registers
        place, carry = top, False
        for chain in filter(None, chains):
            for term in chain:
                waiting.remove(term)
                if term.prepare:
                    self._ripple(place, top, carry)
                    carry = False
                if term.multiplied and term.words != held:
                    held = term.words
                    unit.second(term.prepare() if term.prepare else term.words)
                    if following and unit.limb == 1 and not any(t.multiplied for t in waiting):
                        unit.queue.insert(0, partial(unit.first, following))
                        following = ()
                # The carry so far ripples while the product runs: to the top, or up to this term.
                starts = term is chain[0]
                carry = self._ripple(place, top if starts else term.place, carry) and not starts
                place = term.place
                for index, most in enumerate(self._ceilings(term, first_words)):
                    read = partial(lambda i, how, to: unit.read(how, i, to), index)
                    apply = read if term.multiplied else self._operand(term.words[index])
                    carry = self._add(place, apply, most, carry)
                    place += 1
                safe = min([place, *(other.place for other in waiting)])
                done = [p for p in finished if p < safe]
                for low in done:
                    self._retire(low, finished.pop(low))
                if done and not fresh and unit.limb == 1:
                    unit.defer(partial(self._clear, top - 1))
        self._ripple(place, top, carry)
        for low, to in finished.items():
            self._retire(low, to)
        unit.flush()
        for place in range(max(self.registers, default=top) + 1, top):
            self._clear(place)
        if following:
            unit.first(following)

    @staticmethod
    def _ceilings(term: Term, first_words: int) -> list[int]:
        """The most that each word of a term can be."""
        if not term.multiplied:
            return [ONES] * len(term.words)
        last = term.words[-1]
        # A product's top word is below its factor's, or at most equal to it if words follow.
        most = last - (len(term.words) == 1) if isinstance(last, int) else ONES
        if len(term.words) == 1 and not isinstance(last, int):
            most -= 1
        return [ONES] * (first_words + len(term.words) - 1) + [most]
