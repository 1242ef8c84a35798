"""The division-step inversion, for every modulus, against Python's."""

from random import Random

import pytest

from tools.chips import CHIPS
from tools.curves import curves
from tools.params.c_text import length
from tools.params.moduli import gcd_steps, modulus_record, scalar_words
from tools.sim import load

MODULI = sorted({curve[key] for curve in curves().values() for key in "pn"} | {3, 257, 65521})
each_form = pytest.mark.parametrize("run", ["run", "run_var"])


def inverter(target, moduli, run):
    text = '#include "field/inversion.h"\n'
    for i, modulus in enumerate(moduli):
        words = scalar_words(modulus)
        text += f"""{modulus_record(f"modulus_{i}", modulus, words)}
            void invert_{i}(word *r, const word *a) {{
                INVERSION({gcd_steps(modulus)}) state;
                motekey_inversion_start(&state.head, a, &modulus_{i}.head);
                while (!motekey_inversion_{run}(&state.head, 5)) {{}}
                motekey_number_copy(r, motekey_inversion_finish(&state.head, &modulus_{i}.head),
                                    {length(words)});
            }}\n"""
    device = load(target, *(f"invert_{i}" for i in range(len(moduli))), sources=[text])

    def invert(a, modulus):
        size = 4 * -(-modulus.bit_length() // 32)
        device.reset()
        number = device.buffer(a.to_bytes(size, "little"))
        result = device.buffer(bytes(size))
        device.call(f"invert_{moduli.index(modulus)}", result, number)
        return int.from_bytes(result.read(), "little")

    return invert


def extremes(modulus):
    """Long runs of even g, or of exchanges, and the ends of the range."""
    top = 1 << modulus.bit_length() - 1
    return [0, 1, 2, modulus - 1, modulus - 2, modulus // 2, modulus // 2 + 1, top, top - 1]


@each_form
def test_on_the_host(run):
    invert, random = inverter("host", MODULI, run), Random(1)
    for modulus in MODULI:
        bits = range(0, modulus.bit_length(), 3)
        sparse = [value % modulus for bit in bits for value in (1 << bit, -(1 << bit))]
        for a in extremes(modulus) + sparse + [random.randrange(modulus) for _ in range(100)]:
            assert invert(a, modulus) == (a and pow(a, -1, modulus)), (a, modulus)


@each_form
def test_every_number_modulo_a_small_prime(run):
    invert = inverter("host", MODULI, run)
    assert [invert(a, 257) * a % 257 for a in range(1, 257)] == [1] * 256


@each_form
@pytest.mark.parametrize("chip", CHIPS)
def test_on_the_chips(chip, run):
    moduli = [curves()["p256"]["p"], curves()["secp160r1"]["n"], curves()["glv207"]["p"]]
    invert = inverter(chip, moduli, run)
    for modulus in moduli:
        for a in extremes(modulus):
            assert invert(a, modulus) == (a and pow(a, -1, modulus)), (a, modulus)
