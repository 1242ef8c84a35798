"""Proves congruences and bounds, by walks, case splits and lemmas on dropped words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, zip_longest

from tools.prove.cases import MOST_VALUES, Case, Impossible, Polynomial
from tools.prove.graph import (
    Atom,
    Graph,
    Kind,
    Unproved,
    Value,
    cone,
    sole_atom,
    span,
    terms_of,
    two_valued,
)
from tools.prove.samples import Samples
from tools.prove.tables import Tables
from tools.prove.walk import ONE, Walk, plus, polynomial, times

MOST_SPLITS = 6  # nested
MOST_RESIDUES = 600
MOST_DOUBTS = 40
GLANCE, SHORT_WALK = 30, 400  # in steps
STEPS_PER_ATOM = 60


class Reasoner:
    """Reasons about some values of a finished run."""

    def __init__(
        self, graph: Graph, values: Iterable[Value], ceilings: Polynomial | None = None
    ) -> None:
        self.atoms = graph.atoms
        self.ceilings = ceilings or {}
        self.shortcuts: dict[Atom, Polynomial] = {}
        self.aliases: dict[Atom, Value] = {}
        live = cone(values)
        self._steps_left = STEPS_PER_ATOM * (len(live) + 1000)
        self._used = set(live)
        users: dict[Atom, list[Atom]] = {}
        self._tables = Tables(graph)
        for atom in live:
            self._tables.note(atom)
            if atom.kind is not Kind.HIGH or atom.partner not in self._used:
                for operand in atom.operands:
                    for part in terms_of(operand):
                        users.setdefault(part, []).append(atom)
        flags = (sole_atom(atom.operands[0]) for atom in live if atom.kind is Kind.CHOICE)
        self.selectors = {flag for flag in flags if flag}
        self.counted = self._tables.roots
        self._everything = Case(users)
        self._signs = {word: atom for atom in live if (word := _signed_word(atom))}
        self._samples = Samples(self.atoms[1:], [index for term in self.ceilings for index in term])
        # Flags taken before any product, as Karatsuba's signs, are too many to split on.
        self._late: set[Atom] = set()
        for atom in live:
            parts = (part for operand in atom.operands for part in terms_of(operand))
            if atom.kind is Kind.PRODUCT or not self._late.isdisjoint(parts):
                self._late.add(atom)
        self._late = self._late or set(live)
        self._late |= {atom.partner for atom in self._late if atom.kind is Kind.LOW}

    def narrow_by(self, flag: Atom) -> None:
        """Keeps the bounds that hold whichever value a flag has."""
        sides = list(self._cases(self._everything, flag))
        for atom in sides[0].bounds:
            lows, highs = zip(*(side.span(atom) for side in sides), strict=True)
            self._everything.bounds[atom] = min(lows), max(highs)

    def drops_carry(self, word: Atom) -> bool:
        return word.kind is Kind.LOW and word.partner not in self._used

    def explain(self, word: Atom, zero: Polynomial) -> None:
        """Takes a proved shortcut for a word, whose carry then needs no lemma."""
        self.shortcuts[word] = zero
        self._everything.lemmas[word.partner] = None

    def spend(self, terms: int) -> None:
        self._steps_left -= terms
        if self._steps_left < 0:
            raise Unproved("no proof was found within the limit on steps")

    def lemma(self, atom: Atom, case: Case, doubted: bool = False) -> Polynomial | None:
        """What a word or a carry equals, if the kernel drops it and a reason can be found. One that
        is `doubted` is not dropped, but seems to be taken for a constant."""
        if atom.kind is Kind.HIGH and (table := self._tables.polynomial(atom)) is not None:
            return table
        while case.parent and atom.index < min(assumed.index for assumed in case.assumed):
            case = case.parent
        if word := _signed_word(atom):
            self.lemma(word.partner, case)
        if atom not in case.lemmas and case.found(atom) is None:
            if atom in self._used and not (doubted and self._is_doubtful(atom)):
                return None
            case.lemmas[atom] = None
            find = self._dropped_word if atom.kind is Kind.LOW else self._dropped_carry
            case.lemmas[atom] = find(atom, case)
        return case.found(atom)

    def _is_doubtful(self, atom: Atom) -> bool:
        shifted_down = not atom.is_flag and atom.partner not in self._used
        return (atom.kind is Kind.HIGH and shifted_down) or self._samples.seems_constant(atom)

    def _dropped_word(self, word: Atom, case: Case) -> Polynomial | None:
        """A word equals a constant, or another word, if congruent to it modulo its size."""
        twin = None
        varies = not case.assumed and not self._samples.seems_constant(word)
        if varies and not (twin := self._samples.twin(word)):
            return None
        difference = word.operands[0] - (twin.form if twin else 0)
        walk = Walk(self, case, polynomial(difference, ONE), ONE << word.shift, True)
        for _ in walk.steps():
            if walk.low == walk.high:
                constant = walk.low % walk.unit // ONE
                return {(): constant} if not twin else None if constant else {(twin.index,): 1}
            if walk.left_width:
                break
        return None

    def _dropped_carry(self, carry: Atom, case: Case, patient: bool = False) -> Polynomial | None:
        """Tries the bound of the whole sum, and then cases."""
        if (value := case.value(carry)) is not None:
            return {(): value}
        walk = Walk(self, case, polynomial(carry.operands[0], ONE >> carry.shift), ONE, True)
        attempts = self._readings(carry, walk)
        wide = carry.high >= MOST_VALUES  # mostly the top of a product modulo a word
        hasty = not patient and wide and not self._samples.seems_constant(carry)
        if found := next(filter(None, islice(attempts, GLANCE if hasty else SHORT_WALK)), None):
            return found[0]
        if not patient and (wide or carry in self._used):
            return None
        if carry.is_flag and not any(side.value(carry) for side in self._cases(case, carry)):
            return {}
        if case.assumed and (value := self._pinned(carry, case)) is not None:
            return {(): value}
        flags = {flag for flag in walk.deciders + walk.masks if flag.is_flag}
        if not case.assumed and (found := next(filter(None, attempts), None)):
            return found[0]
        open_ = sorted((f for f in flags if case.value(f) is None), key=lambda flag: -flag.index)
        tries = 1 if case.assumed else 2
        for flag in open_[:tries]:
            allowed = len(case.assumed) < (MOST_SPLITS - 1 if flag in self._late else 2)
            if allowed and (combined := self._by_cases(carry, case, flag)) is not None:
                return combined
        return None

    def _readings(self, carry: Atom, walk: Walk) -> Iterator[tuple[Polynomial | None] | None]:
        """If a carry is an integer polynomial plus a rest with room for just one integer, then the
        rest is that integer. Yields None for each step until then.

        The word may be a signed number. Then what is learnt is its sign, given the carry.
        """
        step, astray = ONE >> carry.shift, 0
        least, most = (end * step for end in walk.case.span(carry.partner))
        sign = self._signs.get(carry.partner)
        readings = [(least, most, None), *[(-ONE // 2, ONE // 2 - step, sign)] * bool(sign)]
        for _ in walk.steps():
            for least, most, bit in readings if walk.high - walk.low < ONE * 2 else ():
                rest = (walk.high - least) // ONE
                if rest > -((most - walk.low) // ONE):
                    continue
                whole, fraction = walk.parted()
                whole = plus(whole, {(): rest})
                if any(sum(self.atoms[i].high >= MOST_VALUES for i in term) > 1 for term in whole):
                    continue
                if bit:
                    walk.case.lemmas[bit] = plus(whole, {(carry.index,): -1})
                elif not walk.case.assumed and walk.length > GLANCE and self._is_product(fraction):
                    zero = plus({(): rest * ONE}, fraction, -1)
                    self.shortcuts[carry.partner] = plus({}, zero, 1 << carry.shift)
                yield (None if bit else whole,)
                return
            astray = astray + 1 if walk.high - walk.low > ONE << 12 else 0
            if walk.left_width > ONE or astray > GLANCE:
                return
            yield None

    def _is_product(self, terms: Polynomial) -> bool:
        """Whether a sum is of products alone, so that no part of it is wanted elsewhere."""
        wide = [
            c for term, c in terms.items() if c > 0 and term and not self.atoms[term[0]].is_flag
        ]
        products = [c for term, c in terms.items() if c > 0 and len(term) > 1]
        return 2 * len(products) > len(wide)

    def _by_cases(self, carry: Atom, case: Case, flag: Atom) -> Polynomial | None:
        sides = []
        for side in self._cases(case, flag):
            if (found := self._dropped_carry(carry, side)) is not None:
                sides.append(found)
            elif flag not in self._late or not self._impossible(side):
                return None
        if not sides:
            return {}
        return plus(sides[0], times({(flag.index,): 1}, plus(sides[-1], sides[0], -1)))

    def _pinned(self, carry: Atom, case: Case) -> int | None:
        """A carry's value, from an upper and a lower bound found at different depths."""
        walk = Walk(self, case, {(carry.index,): ONE}, 0, True, [carry])
        low, high = case.span(carry)
        for _ in walk.steps():
            low, high = max(low, -(-walk.low // ONE)), min(high, walk.high // ONE)
            if low >= high:
                return low
            if walk.left_width > 2 * ONE:
                break
        return None

    def _cases(self, case: Case, atom: Atom) -> Iterator[Case]:
        low, high = case.span(atom)
        for value in range(low, high + 1):
            with suppress(Impossible):
                yield case.assuming(atom, value)

    def _can_split(self, atom: Atom, case: Case) -> bool:
        low, high = case.span(atom)
        return 0 < high - low < MOST_VALUES and len(case.assumed) < MOST_SPLITS

    def _impossible(self, case: Case) -> bool:
        """Whether the bound of a whole sum rules out a carry that the case assumes."""
        walks = [
            Walk(self, case, {(atom.index,): ONE, (): -value * ONE}, 0, True, [atom])
            for atom, value in case.decisions.items()
        ]
        return _any_reaches(walks, lambda walk: walk.low > 0 or walk.high < 0)

    def congruent(self, difference: Polynomial, modulus: int) -> None:
        """Proves that a polynomial is a multiple of the modulus."""
        for sign in self._signs.values():  # oldest first, or a long chain of them would recurse
            self.lemma(sign, self._everything)
        scale = 1 if modulus & 1 else ONE
        start = {monomial: c * ONE for monomial, c in difference.items()}
        rest = self._residue(start, modulus * scale, self._everything)
        if rest and self._doubt(rest):
            rest = self._residue(start, modulus * scale, self._everything)
        if rest:
            places = dict.fromkeys(atom.origin for atom in rest if atom.origin)
            raise Unproved("the result may be wrong", *list(places)[:4])

    def _residue(
        self, start: Polynomial, unit: int, case: Case, hints: Sequence[Atom] = ()
    ) -> list[Atom]:
        """The atoms in the way of a congruence, newest first."""
        walk = Walk(self, case, start, unit, False)
        finished = all(walk.left_width < MOST_RESIDUES for _ in walk.steps())
        rest: Polynomial = {}
        for monomial, coefficient in walk.terms():
            rest[monomial] = rest.get(monomial, 0) + coefficient
        rest = {monomial: c for monomial, c in rest.items() if c % unit}
        if not rest:
            return []
        indices = sorted({index for monomial in rest for index in monomial}, reverse=True)
        atoms = [self.atoms[index] for index in indices]
        flags = [atom for atom in atoms if self._can_split(atom, case)]
        hints = hints or [flag for flag in walk.deciders[:MOST_SPLITS] if flag in self._late]
        if not flags and self._impossible(case):
            return []
        flags = flags or [flag for flag in hints if self._can_split(flag, case)]
        if finished and flags:
            flag = next((atom for atom in flags if atom in self.selectors), flags[0])
            if not any(self._residue(rest, unit, side, hints) for side in self._cases(case, flag)):
                return []
        return atoms or case.assumed or self.atoms[:1]

    def _doubt(self, atoms: list[Atom]) -> bool:
        """Looks for lemmas on carries that are passed on, as if known to be zero or a sign."""
        carries = [a for a in atoms if a.kind is Kind.HIGH]
        progress = False
        for carry in reversed(carries[-MOST_DOUBTS:]):
            if (found := self._dropped_carry(carry, self._everything, True)) is not None:
                self._used.discard(carry)
                self._everything.lemmas[carry] = found
                progress = True
        return progress

    def forces_zero(self, flag: Value, values: list[Value]) -> bool:
        """Whether the values are all zero wherever a flag is set."""
        pair = two_valued(flag)
        if not pair or {*pair[1:]} != {0, 1}:
            return False
        cases = (c for c in self._cases(self._everything, pair[0]) if c.value(pair[0]) == pair[2])
        atoms = list(map(sole_atom, values))
        return all(atom and case.value(atom) == 0 for case in cases for atom in atoms)

    def below(self, value: Value, bound: int, modulus: int) -> None:
        """Proves value < bound, for a value reduced by the modulus."""
        excess = polynomial(value - bound, ONE)
        if span(value)[1] >= bound and not self._negative(excess, bound, modulus, self._everything):
            raise Unproved(f"the result may be {bound:#x} or more")

    def _negative(self, excess: Polynomial, bound: int, modulus: int, case: Case) -> bool:
        walk = Walk(self, case, excess, 0, True)
        steps = walk.steps()

        def candidates() -> Iterator[Atom]:
            flags = [flag for flag in walk.masks if flag in self.selectors] + walk.deciders
            flags += [carry for carry, amount in walk.stuck if amount % modulus]
            return (flag for flag in flags if flag in self._late and self._can_split(flag, case))

        def by_cases(flag: Atom | None) -> bool:
            sides = self._cases(case, flag) if flag else []
            return bool(flag) and all(self._negative(excess, bound, modulus, s) for s in sides)

        # The first flags met decide the final correction. Later ones are split on reluctantly.
        flag = None
        for _ in islice(steps, SHORT_WALK):
            if walk.high < 0:
                return True
            if flag := next(candidates(), None):
                break
        eager = len(case.assumed) < 2
        if eager and by_cases(flag):
            return True
        mask = next((mask for mask in walk.masks if self._can_split(mask, case)), None)
        return (
            _any_reaches(
                self._with_comparisons(excess, bound, case), lambda w: w.high < 0, SHORT_WALK
            )
            or any(walk.high < 0 for _ in steps)
            or self._impossible(case)
            or by_cases(mask if not flag else None if eager else flag)
        )

    def _with_comparisons(self, excess: Polynomial, bound: int, case: Case) -> list[Walk]:
        """A comparison's words are not in the result: add its equation, times a power of two."""
        bits = bound.bit_length()
        places = {bits, bits + -bits % 16, bits + -bits % 32}
        return [
            Walk(self, case, plus(excess, {(atom.index,): 1, (): -value}, weight), 0, True, [atom])
            for atom, value in case.decisions.items()
            for place in places
            for weight in (ONE << place, -ONE << place)
        ]


def _signed_word(atom: Atom) -> Atom | None:
    """The word whose top bit this is, after one or more shifts."""
    shift = 0
    part = atom if atom.is_flag else None
    while part and part.kind is Kind.HIGH:
        shift, part = shift + part.shift, sole_atom(part.operands[0])
    return part if shift and part and part.kind is Kind.LOW and part.shift == shift + 1 else None


def _any_reaches(walks: list[Walk], goal: Callable[[Walk], bool], most: int | None = None) -> bool:
    """Runs walks side by side, since it is not known which is the short way."""

    def progress(walk: Walk) -> Iterator[bool]:
        return (goal(walk) for _ in walk.steps())

    return any(map(any, islice(zip_longest(*map(progress, walks)), most)))
