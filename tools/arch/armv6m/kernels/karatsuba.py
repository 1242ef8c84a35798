"""Products and squares of 256 bits: three blocks, joined by subtractive Karatsuba.

With B = 2^128, L = a0 b0, H = a1 b1 and M = (a0 - a1)(b1 - b0), the product is
(L + H B)(1 + B) + M B. The blocks take magnitudes, so the sign of M travels as a mask.
"""

from dataclasses import dataclass

from tools.arch.armv6m.kernels.assembler import (
    ADD,
    ADD_ON,
    SUBTRACT,
    SUBTRACT_ON,
    Routine,
    Slot,
    chain,
    each,
    listed,
    onward,
)
from tools.arch.armv6m.kernels.blocks import (
    FACTOR,
    RESULT,
    SPARE,
    BlockRows,
    negate_if,
    square_block,
)

# Where a finished product's quarters are: two on the stack, these two in registers.
THIRD, FOURTH = ["r8", "r9", "r10", "r11"], SPARE
SHARED_BLOCK = "product_block"

# A frame's quarters lie in the order of their last use, so that they are popped.
Layout = tuple[str, ...]
JOINED: Layout = "h0", "m0", "m1", "h1", "second", "l0"


@dataclass(frozen=True)
class Product:
    first: Slot
    second: Slot
    output: Slot  # the caller's r0


class Frame:
    """The halves of L, H and M, and a spare quarter. A square's M is stored negated, and a
    product's has a sign."""

    def __init__(self, code: Routine, output: Slot, layout: Layout, *, signed: bool) -> None:
        base = code.reserve(24 + signed)
        self.l0, self.h0, self.h1, self.m0, self.m1, self.second = (
            base + 4 * layout.index(name) for name in ("l0", "h0", "h1", "m0", "m1", "second")
        )
        self.sign = base + 24 if signed else None
        self.output = output


def shared_block(layout: Layout = JOINED) -> str:
    limbs = 4 * layout.index("l0")
    code = Routine(
        SHARED_BLOCK,
        f"""Multiplies r3 : r2 : r1 : r0 by the four limbs at r7. The low half goes {4 * limbs}
        bytes above sp, and the high half to r1..r4. Uses every register.""",
        opening="local_function",
    )
    code.push("lr")
    BlockRows(code).multiply(Slot(0) + limbs)
    code.pop("pc")
    return code.text()


def load_halves(code: Routine, pointer: str) -> list[str]:
    """Puts the low half in FACTOR, and returns the registers that hold the high half."""
    high = ["r4", "r5", "r6", "r7"]
    code(f"ldm {pointer}, {listed(FACTOR + high)}")
    return high


def distance(code: Routine, limbs: list[str], others: list[str]) -> str:
    """limbs = |limbs - others|. Returns the register that holds the sign's mask."""
    mask = others[0]
    code(*chain(SUBTRACT, limbs, others), f"sbcs {mask}, {mask}")
    negate_if(code, limbs, mask)
    return mask


def product_blocks(code: Routine, layout: Layout, *, shared: bool) -> Frame:
    """Opens a routine, and multiplies the halves at r1 and r2. Leaves L1 in RESULT."""
    output = code.push("r0", "r1", "r2", "r7", "lr")
    frame = Frame(code, output, layout, signed=True)
    assert frame.sign

    def block(low: Slot, high: Slot | None) -> None:
        if not shared:
            BlockRows(code).multiply(low)
        else:
            code(f"bl {SHARED_BLOCK}")
        if high:
            code.store(RESULT, high, "r0")
        if shared and low != frame.l0:
            code.load(RESULT, frame.l0)
            code.store(RESULT, low, "r0")

    code.note("M.")
    high = load_halves(code, "r2")
    code(f"mov r12, {distance(code, high, FACTOR)}")
    code.store(high, frame.second, "r0")
    code(f"ldr r1, {code.at(output + 1)}")
    mask = distance(code, FACTOR, load_halves(code, "r1"))
    code("mov r5, r12", f"eors r5, {mask}", f"str r5, {code.at(frame.sign)}")
    code(code.point("r7", frame.second))
    block(frame.m0, frame.m1)
    code.note("H.")
    code(f"ldr r0, {code.at(output + 1)}", f"ldr r7, {code.at(output + 2)}")
    code("adds r0, #16", "adds r7, #16", f"ldm r0, {listed(FACTOR)}")
    block(frame.h0, frame.h1)
    code.note("L.")
    code(f"ldr r0, {code.at(output + 1)}", f"ldr r7, {code.at(output + 2)}")
    code(f"ldm r0, {listed(FACTOR)}")
    block(frame.l0, None)
    return frame


def square_blocks(code: Routine, layout: Layout) -> Frame:
    """Likewise for the square of the number at r1."""
    output = code.push("r0", "r1", "r7", "lr")
    frame = Frame(code, output, layout, signed=False)
    code.note("-M.")
    distance(code, FACTOR, load_halves(code, "r1"))
    square_block(code, frame.m0)
    code.store(RESULT, frame.m1, "r0")
    code.note("H.")
    code(f"ldr r2, {code.at(output + 1)}", "adds r2, #16", f"ldm r2, {listed(FACTOR)}")
    square_block(code, frame.h0)
    code.store(RESULT, frame.h1, "r0")
    code.note("L.")
    code(f"ldr r2, {code.at(output + 1)}", f"ldm r2, {listed(FACTOR)}")
    square_block(code, frame.l0)
    return frame


def product(code: Routine, *, shared: bool) -> Product:
    return join(code, product_blocks(code, JOINED, shared=shared))


def square(code: Routine) -> Product:
    return join(code, square_blocks(code, JOINED))


def join(code: Routine, frame: Frame, *, lifted: bool = False) -> Product:
    """If `lifted`, the high half gains 2^224 - 2^192 - 2^96 + 1 for montgomery.py. That rides on
    the carries."""
    minus_one = "sbcs" if lifted else "adcs"
    code.note("T = L1 + H0, in r8..r11. Its carry, in r12, is owed to both high quarters.")
    code.take(SPARE, frame.h0)
    code(*chain(ADD, RESULT, SPARE), "movs r0, #0", "adcs r0, r0", "mov r12, r0")
    code(*each("mov", THIRD, RESULT))
    code.note("The second quarter is T + L0 + M0. r0 counts carries for the third.")
    code.load(SPARE, frame.l0)
    code(*chain(ADD, RESULT, SPARE), "mov r0, r12", f"movs r5, #{int(lifted)}", "adcs r0, r5")
    pair = ["r6", "r7"]
    if frame.sign:
        code(f"ldr r5, {code.at(frame.sign)}", "add r12, r5", "asrs r6, r5, #1")
    for i in (0, 2):
        code.take(pair, frame.m0 + i)
        if frame.sign:
            code(*each("eors", pair, ["r5"] * 2), *chain(ADD_ON, RESULT[i : i + 2], pair))
        else:
            code(*chain(onward(SUBTRACT) if i else SUBTRACT, RESULT[i : i + 2], pair))
    code.store(RESULT, frame.second, "r6")
    code.note("The third is T + M1 + H1. r5 counts carries for the fourth.")
    if frame.sign:
        code.take(RESULT, frame.m1)
        code(*each("eors", RESULT, ["r5"] * 4))
        for limb, part in zip(RESULT, THIRD, strict=True):
            code(f"mov r6, {part}", f"adcs {limb}, r6")
        code("movs r6, #0", "mov r5, r12", "adcs r5, r6")
    else:
        code(*each("mov", RESULT, THIRD))
        for i in (0, 2):
            code.take(pair, frame.m1 + i)
            code(*chain(SUBTRACT_ON, RESULT[i : i + 2], pair))
        code("movs r6, #0", "mov r5, r12", "sbcs r5, r6")
    code(*chain(ADD, RESULT[:3], ["r0", "r6", "r6"]), *each(minus_one, ["r4", "r5"], ["r6"] * 2))
    code("mov r12, r5")
    code.take(FOURTH, frame.h1)
    code(*chain(ADD, RESULT, FOURTH), *each("mov", THIRD, RESULT))
    code(
        "mov r1, r12",
        "movs r2, #0",
        "adcs r1, r2",
        "asrs r3, r1, #31",
        *["subs r4, r3, #1"] * lifted,
    )
    code(*chain(ADD, FOURTH, ["r1", "r3", *(["r4", "r2"] if lifted else ["r3", "r3"])]))
    return Product(frame.l0, frame.second, frame.output)


def write_out(code: Routine, result: Product) -> None:
    """Stores all 16 limbs at the output."""
    code(f"ldr r1, {code.at(result.output)}", "adds r1, #48", f"stm r1!, {listed(FOURTH)}")
    code("subs r1, #32", *each("mov", SPARE, THIRD), f"stm r1!, {listed(SPARE)}")
    for quarter in (result.second, result.first):
        code.take(SPARE, quarter)
        code("subs r1, #32", f"stm r1!, {listed(SPARE)}")


def line_up(code: Routine, result: Product) -> Slot:
    """Puts all 16 limbs in order on the stack."""
    for quarter in (result.second, result.first):
        code.load(RESULT, quarter)
        wide = code.push(*RESULT)
    code.store(FOURTH, wide + 12, "r1")
    code(*each("mov", RESULT, THIRD))
    code.store(RESULT, wide + 8, "r0")
    return wide


def take_up(code: Routine, wide: Slot, output: Slot) -> Product:
    """The reverse of line_up."""
    code.load(RESULT, wide + 8)
    code(*each("mov", THIRD, RESULT))
    code.load(FOURTH, wide + 12)
    return Product(wide, wide + 4, output)


def whole_product(name: str) -> str:
    about = "Writes at r0 the product of the eight limbs at r1 and at r2. Keeps only r7 and sp."
    code = Routine(name, about, opening="local_function")
    write_out(code, product(code, shared=True))
    code.leave()
    return code.text()
