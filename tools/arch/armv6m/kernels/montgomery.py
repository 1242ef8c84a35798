"""Montgomery reduction: r = (T + q p) / 2^W, less p if it reaches p.

Only T's low half passes through the rounds. They keep it below 2^W and end with at most p, so the
sum with T's high half is below 2p.
"""

from tools.arch.armv6m.kernels.assembler import (
    ADD,
    SUBTRACT,
    Routine,
    chain,
    constant,
    each,
    is_low,
    limbs_of,
)
from tools.arch.armv6m.kernels.element import HELD, Element, limb_count
from tools.arch.armv6m.kernels.karatsuba import FOURTH, THIRD, Layout, Product
from tools.arch.armv6m.kernels.scaling import LIMB, PART, Scaler
from tools.fields import Field

STEPPED_PRIME = 2**256 - 2**224 + 2**192 + 2**96 - 1
STEPPED: Layout = "h0", "m0", "m1", "h1", "l0", "second"


def reduce_by_rows(code: Routine, field: Field) -> None:
    """r0 = the reduction of the number at r1, a limb of q in each pass. Opens and leaves."""
    count = limb_count(field)
    output = code.push("r0", "r1", "r7", "lr")
    registers = ["r0", "r8", "r9", "r10", "r11", "r12", "lr"][:count]
    spilled = code.reserve(count - len(registers)) if count > len(registers) else None

    def get(register: str, i: int) -> str:
        if spilled and i >= len(registers):
            return f"ldr {register}, {code.at(spilled + (i - len(registers)))}"
        return f"mov {register}, {registers[i]}"

    def put(register: str, i: int) -> str:
        if spilled and i >= len(registers):
            return f"str {register}, {code.at(spilled + (i - len(registers)))}"
        return f"mov {registers[i]}, {register}"

    for i in range(count):
        code("ldm r1!, {r2}", put("r2", i))
    code(f"movs r1, #{count}")
    code.label(1)
    code(constant(LIMB, -pow(field.p, -1, 1 << 32) % (1 << 32)), f"muls {LIMB}, r0")
    scaler, low, high = Scaler(code), "r3", "r4"
    for i, limb in enumerate(limbs_of(field.p, count)):
        code(get(PART if i else low, i), f"movs {high}, #0")
        if i:
            code(f"adds {low}, {PART}", f"adcs {high}, {high}")
        scaler.add(low, high, limb)
        if i:
            code(put(low, i - 1))
        low, high = high, low
    code(put(low, count - 1), "subs r1, #1", "beq 2f", "b 1b")
    code.label(2)
    code.note("Adds the high half.")
    code(f"ldr r1, {code.at(output + 1)}", f"adds r1, #{4 * count}")
    element = Element(code, field, f"ldr r0, {code.at(output)}")
    for i in reversed(range(len(element.parked), count)):
        code(get(element.homes[i], i))
    for i, home in enumerate(element.homes):
        code("ldm r1!, {r2}")
        if home in HELD:
            code(f"{ADD[i > 0]} {home}, r2")
        else:
            following = [get("r2", i + 1)] * (i + 1 < len(element.parked))
            code(f"{ADD[i > 0]} r0, r2", *following, f"mov {home}, r0")
            code(*["mov r0, r2"] * len(following))
    element.reduce_and_store()
    code.leave()


def stepped_round(code: Routine, window: list[str], size: int, *, last: bool) -> None:
    """Clears the window's lowest 2 or 3 limbs, which are their own q as p = -1 mod 2^96.

    Their registers become the window's top: q, q 2^64 and -q 2^32 all reach it. The sum fits, so
    carries out of the top cancel. After the last round the two lowest limbs are in r12 and lr.
    """
    q, (copy, carry) = window[:size], window[3:5]
    code(*chain(ADD, window[3:5], q[:2]), f"mov r12, {copy}", f"mov lr, {carry}")
    code(f"movs {carry}, #0", f"movs {copy}, {q[0]}")
    third = q[2] if size == 3 else carry
    code(f"adcs {window[5]}, {third}", f"adcs {window[6]}, {q[0]}", f"adcs {window[7]}, {q[1]}")
    code(f"adcs {q[0]}, {third}", f"adcs {carry}, {carry}")
    code(f"subs {window[7]}, {copy}", f"movs {copy}, #0")
    code(*chain((SUBTRACT[1],) * 2, q, [*q[1:], copy]))
    code(*chain(ADD, q[1:], [carry, copy][: size - 1]))
    if not last:
        code(f"mov {copy}, r12", f"mov {carry}, lr")


def lift(code: Routine) -> None:
    code.note("The high half takes on 2^W - p.")
    code("movs r2, #0", "movs r4, #1")
    steps = [("adds", "r4"), *[("adcs", "r2")] * 2, *[("sbcs", "r2")] * 3, ("sbcs", "r4")]
    for limb, (instruction, operand) in zip(THIRD + FOURTH, [*steps, ("adcs", "r2")], strict=True):
        if is_low(limb):
            code(f"{instruction} {limb}, {operand}")
        else:
            code(f"mov r1, {limb}", f"{instruction} r1, {operand}", f"mov {limb}, r1")


def reduce_stepped(code: Routine, field: Field, product: Product) -> None:
    """For STEPPED_PRIME, with no products. The high half, which is below p, comes lifted by
    2^W - p, so that the last sum compares."""
    assert field.p == STEPPED_PRIME and product.first + 4 == product.second
    fourth = code.push(*FOURTH)
    window = [f"r{number}" for number in range(8)]
    code.load(window, product.first)
    for size, last in ((2, False), (3, False), (3, True)):
        code.note(f"Clears {size} limbs.")
        stepped_round(code, window, size, last=last)
        window = window[size:] + window[:size]
    code.note("Adds the high half, and p again unless that carries.")
    for i, parked in enumerate(["r12", "lr"]):
        code(
            f"mov r0, {parked}",
            f"mov r1, {THIRD[i]}",
            f"{ADD[i > 0]} r0, r1",
            f"mov {THIRD[i]}, r0",
        )
    code("mov r1, r10", "adcs r2, r1", "mov r10, r2", "mov r1, r11", "adcs r3, r1")
    for i in (0, 2):
        code.take(["r0", "r1"], fourth + i)
        code(*each("adcs", window[4 + i : 6 + i], ["r0", "r1"]))
    element = Element(code, field, f"ldr r0, {code.at(product.output)}")
    code("sbcs r1, r1")
    element.update_and_store(ADD, element.masked_prime)
