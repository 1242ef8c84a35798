"""The real templates and the real generator on curves so small that every case can be tried."""

from functools import cache
from itertools import accumulate, islice, product
from random import Random

import pytest
from statuses import ENCODING, OK, PUBLIC_KEY

from tools.calls import sized
from tools.fields import Field
from tools.model.weierstrass import Curve
from tools.params import moduli, weierstrass
from tools.params.comb import Comb
from tools.sim import Out, Target, load

FUNCTIONS = "wrong_public_keys wrong_shared_secrets wrong_verdicts tiny_sign tiny_decompress"


class TinyField(Field):
    montgomery = True  # folding needs a prime just below a power of two


# p, b, n and the bytes for the comb. As on P-256, as on secp160r1, and so on.
TINY = {
    "n below p and near a power of two": (503, 56, 479, 64),
    "n above p and a bit longer": (503, 51, 523, 256),
    "n well below p, and a point with x = 0": (283, 62, 263, 48),
    "n a word longer than p": (65519, 134, 65551, 128),
}
SMALLEST = list(TINY)[:3]
each_profile = pytest.mark.parametrize("small", [False, True], ids=["default", "small"])


class Tiny:
    def __init__(self, name, small):
        p, b, n, comb_bytes = TINY[name]
        generator = next(filter(None, map(Curve(p, p - 3, b, n, (0, 0)).lift, range(1, p))))
        self.curve = curve = Curve(p, p - 3, b, n, generator)
        self.points = list(accumulate([generator] * (n - 1), curve.add))
        assert curve.add(self.points[-1], generator) is None
        field = TinyField("tiny", p, has_half=True)
        entry = {"n": n, "weierstrass": {"a": p - 3, "b": b, "G": generator}}
        source = moduli.field_header(field) + moduli.order_header(n)
        source += weierstrass.header(entry, field, comb_bytes)
        source += f'#define ORDER {n}\n#include "../tests/firmware/tiny_weierstrass.h"\n'
        self.device = load(Target("host", small), *FUNCTIONS.split(), sources=[source])
        self.multiples = self.device.buffer(b"".join(map(curve.encode, self.points)))

    def wrong(self, what, *arguments):
        return self.device.call(f"wrong_{what}", self.multiples, *arguments).status

    def wrong_verdicts(self, secrets, factors):
        inverses = {v: pow(v, -1, self.curve.n) for v in factors}
        return sum(self.wrong("verdicts", d, v, inverses[v]) for d, v in product(secrets, factors))


tiny = cache(Tiny)


@each_profile
@pytest.mark.parametrize("name", TINY)
def test_every_public_key(name, small):
    assert tiny(name, small).wrong("public_keys") == 0


def meets_an_exception(comb, order, n, d):
    """Walks the comb over the integers modulo n."""
    total = None
    for column, table in product(reversed(range(comb.spacing)), order):
        teeth = [(table * comb.teeth + i) * comb.spacing for i in range(comb.teeth)]
        term = sum((2 * (d >> tooth + column & 1) - 1) << tooth for tooth in teeth)
        if total is None:
            total = term
            continue
        addends = [term]
        if table == order[0] and comb.tables > 1:
            addends.append(total)
        elif table == order[0]:
            total *= 2
        for addend in addends:
            if (total - addend) % n == 0 or (total + addend) % n == 0:
                return True
            total += addend
    return False


@pytest.mark.parametrize("comb", [Comb(1, 2, 5), Comb(2, 2, 3), Comb(3, 2, 2)], ids=str)
def test_the_generator_finds_exactly_the_exceptions_of_a_comb(comb):
    for n, first in product([67, 131, 263], range(comb.tables)):
        order = [*range(first, comb.tables), *range(first)]
        listed = list(weierstrass.exceptions(comb, order, n))
        found = {d for d in range(1 << comb.bits) if meets_an_exception(comb, order, n, d)}
        assert found == {
            d
            for d in range(1 << comb.bits)
            if any(d | low == d and d | high == high for low, high in listed)
        }


@pytest.mark.parametrize(
    ("name", "comb", "first"),
    [
        *((name, Comb(4, 2, 2), 2) for name in SMALLEST),
        (SMALLEST[1], Comb(4, 2, 2), 0),
        ("n a word longer than p", Comb(4, 2, 3), 2),
        ("n a word longer than p", Comb(6, 2, 2), 4),
    ],
)
def test_every_public_key_by_pairs(name, comb, first, monkeypatch):
    order = [*range(first, comb.tables), *range(first)]
    addend = weierstrass.safe_addend(comb, order, TINY[name][2], paired=True)
    assert weierstrass.goes_in_pairs(comb) and addend is not None
    monkeypatch.setattr(weierstrass, "best_comb", lambda *_: (comb, order, addend))
    assert Tiny(name, False).wrong("public_keys") == 0


def test_a_comb_that_the_generator_would_refuse_goes_wrong(monkeypatch):
    n = TINY[SMALLEST[0]][2]
    combs = (Comb(1, 3, spacing) for spacing in range(3, 7))
    comb = next(comb for comb in combs if weierstrass.safe_addend(comb, [0], n) is None)
    addend = ((1 << comb.bits) - 1) * (n + 1) // 2 % n
    assert addend + n <= 1 << comb.bits
    monkeypatch.setattr(weierstrass, "best_comb", lambda *_: (comb, [0], addend))
    assert 0 < Tiny(SMALLEST[0], False).wrong("public_keys") < 20


@pytest.mark.parametrize("name", SMALLEST)
def test_every_secret_with_every_peer(name):
    """Of a point and its negative, one."""
    bed = tiny(name, False)
    assert sum(bed.wrong("shared_secrets", j) for j in range(1, bed.curve.n // 2 + 1)) == 0


def test_every_secret_of_two_words():
    assert tiny("n a word longer than p", False).wrong("shared_secrets", 1) == 0


@each_profile
@pytest.mark.parametrize("name", TINY)
def test_verifying_with_every_multiple_of_the_generator(name, small):
    bed, random = tiny(name, small), Random(name)
    n = bed.curve.n
    if name in SMALLEST:
        secrets = [1, 2, n - 1, n - 2, n // 2, *random.sample(range(1, n), 3)]
        assert bed.wrong_verdicts(secrets, [1, n - 1, *random.sample(range(1, n), 6)]) == 0
    else:
        assert bed.wrong_verdicts([random.randrange(1, n)], [random.randrange(1, n)]) == 0


@pytest.mark.full
@each_profile
def test_verifying_with_every_key_and_every_pair_of_scalars(small):
    """Of a key and its negative, one."""
    bed = tiny(SMALLEST[2], small)
    assert bed.wrong_verdicts(range(1, bed.curve.n // 2 + 1), range(1, bed.curve.n)) == 0


@pytest.mark.parametrize("name", SMALLEST)
def test_signing_draws_again_for_a_bad_nonce_or_a_zero_r_or_s(name):
    bed, random, refused = tiny(name, False), Random(name), set()
    curve = bed.curve
    for _ in range(2500):
        secret, digest = random.randrange(1, curve.n), random.randbytes(random.randrange(1, 4))
        result = bed.device.call("tiny_sign", Out(4), curve.scalars(secret), *sized(digest), None)
        assert (result.status, result.output) == (OK, curve.scalars(*curve.sign(secret, digest)))
        for k in islice(curve.nonces(secret, digest), 1):
            if not 0 < k < curve.n:
                refused.add("k")
            elif not curve.sign_with(k, secret, digest):
                refused.add("s" if bed.points[k - 1][0] % curve.n else "r")
    has_zero_r = any(x % curve.n == 0 for x, _ in bed.points)
    assert refused == {"k", "s", *"r" * has_zero_r}


@pytest.mark.parametrize("name", SMALLEST)
def test_every_compressed_point(name):
    bed = tiny(name, False)
    curve = bed.curve
    wanted = {curve.encode(point, compressed=True): curve.encode(point) for point in bed.points}
    for x, parity in product(range(2 * curve.p), (0, 1)):
        given = curve.encode((x, parity), compressed=True)
        result = bed.device.call("tiny_decompress", Out(5), *sized(given))
        error = PUBLIC_KEY if x < curve.p else ENCODING
        assert (result.status or result.output) == wanted.get(given, error)
