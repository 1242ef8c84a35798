"""Joins the blocks of karatsuba.py and reduces them at once, for a fold c below 64.

As B^2 = c, with T = L1 + H0 and V = L0 + c H1 the result is V + c (T + M1) + B (V + T + M0). That
takes one sum and two runs of carries less than the whole product does.
"""

from tools.arch.armv6m.kernels.assembler import (
    ADD,
    ADD_ON,
    SUBTRACT,
    SUBTRACT_ON,
    Chain,
    Routine,
    Slot,
    chain,
    constant,
    each,
    listed,
    onward,
)
from tools.arch.armv6m.kernels.blocks import RESULT, SPARE
from tools.arch.armv6m.kernels.folded import excess, has_spare_bit
from tools.arch.armv6m.kernels.karatsuba import Frame, Layout
from tools.fields import Field

MACROS = r"""
/* limb = r1 * limb + a carry, for r1 below 128. A carry is r2, below 2^31, plus the flag; `add`
 * brings it in. The top 24 bits of the limb give a product that fits. Uses r3. */
.macro scale limb, add=adcs
    uxtb r3, \limb; muls r3, r1; .ifnc \add, none; \add r3, r2; .endif
    lsrs \limb, #8; muls \limb, r1; lsrs r2, \limb, #24; lsls \limb, #8; adds \limb, r3
.endm
"""


LAYOUT: Layout = "h0", "h1", "l0", "m0", "m1", "second"


def fold_blocks(code: Routine, field: Field, frame: Frame) -> None:
    assert has_spare_bit(field) and field.fold < 64
    limbs, pair, parked = SPARE, ["r3", "r4"], ["r8", "r9", "r10", "r11"]
    count_carry = "adcs r2, r1"  # with c, for want of a zero; that is taken off again

    def add(quarter: Slot, kind: Chain, *, flipped: bool = False) -> None:
        for i in (0, 2):
            code.take(pair, quarter + i)
            code(*each("eors", pair, ["r1"] * 2) * flipped)
            code(*chain(onward(kind) if i else kind, limbs[i : i + 2], pair))

    def scale_and_add(quarter: Slot, carry_in: str) -> None:
        code(f"scale {limbs[0]}, {carry_in}", *(f"scale {limb}" for limb in limbs[1:]))
        code(count_carry)
        add(quarter, ADD)
        code(count_carry)

    code.note("T, in r8..r11, with its carry in r12. Then V, with its carries in r2.")
    code.take(SPARE, frame.h0)
    code(*chain(ADD, RESULT, SPARE), "movs r0, #0", "adcs r0, r0", "mov r12, r0")
    code(*each("mov", parked, RESULT))
    code.take(limbs, frame.h1)
    code(constant("r1", field.fold))
    scale_and_add(frame.l0, "none")
    code.store(limbs, frame.second, "r3")

    code.note("r12 gathers what the low half carries. The high half's excess comes first.")
    # In units of c: T's carry, less the four that count_carry adds, and 1 more if M is added.
    code("mov r3, r12", *[f"ldr r4, {code.at(frame.sign)}", "adds r3, r4"] if frame.sign else [])
    code(f"subs r3, #{3 if frame.sign else 4}", "muls r3, r1", "adds r3, r2")
    code("add r2, r12", "mov r12, r3")
    for i, (limb, home) in enumerate(zip(limbs, parked, strict=True)):
        code(f"mov r3, {home}", f"{ADD[i > 0]} {limb}, r3")
    code(count_carry)
    if frame.sign:
        code("asrs r1, r4, #1")
        add(frame.m0, ADD_ON, flipped=True)
        code("movs r4, #0", "adcs r2, r4", f"subs r2, #{3 * field.fold}")
    else:
        add(frame.m0, SUBTRACT)
        code(count_carry, f"subs r2, #{4 * field.fold}")
    code("adds r7, r7", "adcs r2, r2", "lsrs r7, #1")
    code(constant("r3", excess(field)), "muls r2, r3")
    high = ["lr", *parked[:3]]
    for limb, home, source in zip(limbs, high, parked, strict=True):
        code(f"mov {home}, {limb}", f"mov {limb}, {source}")

    code.note("The low half. The shift has left the flag clear.")
    add(frame.m1, ADD_ON if frame.sign else SUBTRACT_ON, flipped=bool(frame.sign))
    code(*[constant("r1", field.fold)] * bool(frame.sign))
    code("sbcs r4, r4", "muls r4, r1", "add r12, r4")
    scale_and_add(frame.second, "adds")
    code(f"ldr r1, {code.at(frame.output)}", f"stm r1!, {listed(limbs)}")
    code("add r2, r12", "asrs r4, r2, #31", *each("mov", limbs, high))
    code(*chain(ADD, limbs, ["r2", "r4", "r4", "r4"]), f"stm r1!, {listed(limbs)}")
