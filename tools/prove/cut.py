"""Cuts a proof at the double-length product, where a kernel holds all of its 16-bit words.

Karatsuba's last carry is zero only by the exact bound of the whole product, which a walk may lose.
But words that are congruent to a product modulo their full width, and wide enough for it, equal it.
"""

from contextlib import suppress

from tools.prove.cases import Polynomial
from tools.prove.graph import Atom, Graph, Unproved, Value, join, span
from tools.prove.reason import Reasoner
from tools.prove.samples import Samples
from tools.prove.walk import ONE, plus, polynomial, times

BITS = 16


def product_words(
    reasoner: Reasoner, graph: Graph, a: Value, b: Value, count: int
) -> list[Atom] | None:
    """Atoms that seem to be the words of a * b. The top one is made last, and drops its carry."""
    samples = Samples(graph.atoms[1:], ())
    products = [x * y for x, y in zip(samples.of(a), samples.of(b), strict=True)]
    words: list[Atom] = []
    for place in reversed(range(count)):
        values = tuple(product >> BITS * place & (1 << BITS) - 1 for product in products)
        fitting = [
            atom
            for atom in samples.matching(values)
            if atom.low >= 0 and atom.high >> BITS == 0
            if (atom.index < words[-1].index if words else reasoner.drops_carry(atom))
        ]
        if not fitting:
            return None
        words.insert(0, fitting[-1])
    return words


def cut(reasoner: Reasoner, graph: Graph, a: Value, b: Value, size: int) -> None:
    """Lets walks pass from the top word straight to a * b, if proved. `size` is in bytes."""
    count = 2 * size * 8 // BITS
    fits = min(span(a)[0], span(b)[0]) >= 0 and span(a)[1] * span(b)[1] >> BITS * count == 0
    if not fits or not (words := product_words(reasoner, graph, a, b, count)):
        return
    *lower, top = words
    number = join((word.form for word in words), BITS)
    product: Polynomial = times(polynomial(a), polynomial(b))
    with suppress(Unproved):
        Reasoner(graph, [number]).congruent(
            plus(polynomial(number), product, -1), 1 << BITS * count
        )
        rest = plus(polynomial(join((word.form for word in lower), BITS)), product, -1)
        reasoner.explain(top, plus({}, rest, ONE >> BITS * len(lower)))
