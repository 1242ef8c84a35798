"""The ladder's step in assembly against the formulas of RFC 7748, on elements at the edges."""

from itertools import product
from random import Random

import pytest
from prover_bed import SRC, linked, mutated, simulator, verdict

from tools.prove.objects import Build

P, SYMBOL = 2**255 - 19, "motekey_fp_curve25519_ladder_step"
EDGES = [0, 1, 18, 19, P - 1, P, P + 1, 2**255, 2**255 - 1, 2 * P, 2**256 - 1, 2**240 - 1]
EDGES += [2**256 - 2**16, 2**256 - 2**224, 2**224 - 1, 2**128, 2**128 - 1]


def program_for(chip, folder):
    family = Build(chip).family
    return linked(chip, [SRC / "generated" / family / f"{family}_curve25519.S"], [SYMBOL], folder)


def rfc_step(x2, z2, x3, z3, u):
    a, b, c, d = x2 + z2, x2 - z2, x3 + z3, x3 - z3
    e = a * a - b * b
    doubled = [a * a * b * b, e * (a * a + 121665 * e)]
    return [n % P for n in (*doubled, (d * a + c * b) ** 2, u * (d * a - c * b) ** 2, u)]


@pytest.mark.parametrize("chip", ["m4", "msp430", "msp430x16", "msp430x32"])
def test_a_step(chip, tmp_path):
    device, random = simulator(chip, program_for(chip, tmp_path)), Random(chip)
    for (x, z), (flag, sums) in product(product(EDGES, repeat=2), product((0, 1), repeat=2)):
        other = [random.choice([random.getrandbits(256), *EDGES]) for _ in range(4)]
        elements = [*other[:2], x, z, *other[2:]] if flag else [x, z, *other]
        device.reset()
        state = device.buffer(b"".join(n.to_bytes(32, "little") for n in elements))
        device.call(SYMBOL, state, flag, sums)
        data = state.read()
        got = [int.from_bytes(data[at : at + 32], "little") % P for at in range(0, 160, 32)]
        wanted = rfc_step(x, z, *other[:3])
        assert got == wanted if sums else got[:2] == wanted[:2]


@pytest.mark.parametrize("routine", ["butterfly_bare", "add_a24_times_bare"])
def test_the_proof_of_a_step_misses_no_dropped_carry(routine, tmp_path):
    program = program_for("msp430x32", tmp_path)
    outcome, addresses = verdict("msp430x32", program, "curve25519", SYMBOL)
    assert not outcome.failure
    inside = [at for at in addresses if program.place(at)[0].endswith(routine)]
    with_carry = [at for at in inside if program.read(at, 2) >> 12 == 6]
    for at in Random(routine).sample(with_carry, 4):
        mutant = mutated(program, at, program.read(at, 2) - 0x1000)
        assert verdict("msp430x32", mutant, "curve25519", SYMBOL)[0].failure, program.place(at)
