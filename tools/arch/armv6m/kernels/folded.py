"""Fields whose elements are any numbers of their width: what overflows is folded back in.

Most have p = 2^(W-1) - c. Then the bits from W - 1 up are taken off the top limb and added at the
bottom, times c, and the top limb has room for the carry that comes back.
"""

from collections.abc import Callable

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
from tools.arch.armv6m.kernels.element import Element, limb_count, small_operand
from tools.arch.armv6m.kernels.karatsuba import Frame, Layout
from tools.arch.armv6m.kernels.scaling import LIMB, PART, Scaler
from tools.fields import Field

# The instructions that load a number's limb into a register.
Source = Callable[[str, int], list[str]]


def has_spare_bit(field: Field) -> bool:
    return field.p.bit_length() < field.width


def excess(field: Field) -> int:
    return (1 << field.p.bit_length()) - field.p


def wrap(element: Element, kind: Chain) -> None:
    """With no spare bit: folds in the carry or borrow that is in the flag."""
    select = "bics" if kind == ADD else "ands"
    element.code("sbcs r2, r2", constant("r1", element.field.fold), f"{select} r1, r2")
    element.update(kind, small_operand)


def finish_sum(element: Element, kind: Chain) -> None:
    """Stores a sum or a difference, whose carry is in the flag."""
    code, field = element.code, element.field
    if not has_spare_bit(field):
        code.note("A fold that wraps again leaves a number too near the edge for a third.")
        wrap(element, kind)
        wrap(element, kind)
        element.store()
        return
    code.note("r1 = the bits from the spare one up, with their sign.")
    if field.words % 2:
        code("asrs r1, r7, #15", "lsls r7, #17", "lsrs r7, #17")
    elif kind == ADD:
        code("movs r1, #0", "adcs r1, r1", "adds r7, r7", "adcs r1, r1", "lsrs r7, #1")
    else:
        code("sbcs r1, r1", "adds r2, r7, r7", "adcs r1, r1")
    code(constant("r2", excess(field)), "muls r1, r2")
    if kind == SUBTRACT:
        code.note("The spare bit is set and c - r1 is owed, so that the fold cannot borrow.")
        code("subs r1, r2, r1", "lsls r2, #31", *["lsrs r2, #16"] * (field.words % 2))
        code("orrs r7, r2")
    element.update_and_store(kind, small_operand)


def scaled_sum(code: Routine, field: Field, factor: int, a: Source, b: Source) -> None:
    """Stores factor * a + b at r0. Leaves r1 and r12 to the sources."""
    count, scaler = limb_count(field), Scaler(code)
    low, high = "r3", "r4"

    def add_limb(i: int, *, first: bool) -> None:
        code(*a(LIMB, i), *b(low if first else PART, i), f"movs {high}, #0")
        if not first:
            code(f"adds {low}, {PART}", f"adcs {high}, {high}")
        scaler.add(low, high, factor)

    spare = has_spare_bit(field)
    if spare:
        code.note("The top limb comes first. It waits in r8, and its excess is the first carry.")
        add_limb(count - 1, first=True)
        if field.words % 2:
            code("lsrs r4, r3, #15", "lsls r3, #17", "lsrs r3, #17")
        else:
            code("adds r3, r3", "adcs r4, r4", "lsrs r3, #1")
        code("mov r8, r3", constant("r3", excess(field)), "muls r3, r4")
    for i in range(count - spare):
        add_limb(i, first=i == 0 and not spare)
        code(f"str {low}, [r0, #{4 * i}]")
        low, high = high, low
    if spare:
        code(f"add {low}, r8", f"str {low}, [r0, #{4 * count - 4}]")
        return
    code.note("Folds the carry limb. If that wraps, the number is small, and wraps no more.")
    code(f"movs {LIMB}, {low}", "movs r3, #0", "movs r4, #0")
    scaler.add("r3", "r4", field.fold)
    code("mov r12, r0", "movs r1, r0", "mov r11, r3", "mov r2, r4")
    element = Element(code, field)
    element.load()
    fetch = [(["mov r1, r11"], "r1"), ([], "r2"), (["movs r2, #0"], "r2")]
    element.update(ADD, lambda i: fetch[i] if i < len(fetch) else ([], "r2"))
    wrap(element, ADD)
    element.store()


def fold_from_stack(code: Routine, field: Field, wide: Slot, output: Slot) -> None:
    last = limb_count(field) - 1

    def aligned(first: Slot) -> Source:
        return lambda register, i: [f"ldr {register}, {code.at(first + i)}"]

    def low_words(register: str, i: int) -> list[str]:
        return aligned(wide)(register, i) + [f"uxth {register}, {register}"] * (i == last)

    def high_words(register: str, i: int) -> list[str]:
        low = [f"ldrh {register}, [r1, #{4 * i + 2}]"]
        high = [f"ldrh {PART}, [r1, #{4 * i + 4}]", f"lsls {PART}, #16", f"orrs {register}, {PART}"]
        return low + high * (i < last)

    code(f"ldr r0, {code.at(output)}")
    if field.words % 2:
        code(code.point("r1", wide + last))
        scaled_sum(code, field, field.fold, high_words, low_words)
    else:
        scaled_sum(code, field, field.fold, aligned(wide + last + 1), aligned(wide))


def looped_mul_a24_add(code: Routine, field: Field) -> None:
    assert field.a24 and field.words % 2 == 0 and has_spare_bit(field)
    top, scaler = 4 * limb_count(field) - 4, Scaler(code)
    code.note("The top limb comes first. It waits in r8, and its excess is the first carry.")
    code("mov r12, r2", f"ldr r3, [r2, #{top}]", f"ldr {LIMB}, [r1, #{top}]", "movs r4, #0")
    scaler.add("r3", "r4", field.a24)
    code("adds r3, r3", "adcs r4, r4", "lsrs r3, #1", "mov r8, r3")
    code(constant("r3", excess(field)), "muls r4, r3", f"movs r3, #{top}", "adds r3, r0")
    code("mov r9, r3")
    code.label(1)
    code(f"mov {PART}, r12", f"ldm {PART}!, {{r3}}", f"mov r12, {PART}", f"ldm r1!, {{{LIMB}}}")
    code("adds r3, r4", "movs r4, #0", "adcs r4, r4")
    scaler.add("r3", "r4", field.a24)
    code("stm r0!, {r3}", "cmp r0, r9", "bne 1b", "add r4, r8", "str r4, [r0]")


def looped_canonical(code: Routine, field: Field) -> None:
    assert field.words % 2 == 0 and has_spare_bit(field)
    top = 4 * limb_count(field) - 4
    code.note("Folds the spare bit twice, with c more and then c less. r1 is a signed carry.")
    code("movs r5, #1", "movs r6, r0", f"adds r6, #{top + 4}")
    code.label(1)
    code(f"ldr r2, [r0, #{top}]", "lsrs r1, r2, #31", "lsls r2, #1", "lsrs r2, #1")
    code(f"str r2, [r0, #{top}]", "adds r1, r5", constant("r2", excess(field)), "muls r1, r2")
    code("movs r4, r0")
    code.label(2)
    code("ldr r2, [r4]", "asrs r3, r1, #31", "adds r2, r1", "movs r1, #0", "adcs r1, r3")
    code("stm r4!, {r2}", "cmp r4, r6", "bne 2b", "negs r5, r5", "bmi 1b", "bx lr")


def doubled_mul_a24_add(code: Routine, field: Field) -> None:
    """For an a24 that is twice a digit. That leaves a register for b's pointer, and a carry fits
    below the high digit's product."""
    top = 4 * limb_count(field) - 4

    def add_limb(offset: int, carry: str) -> None:
        code(f"ldr r5, [r1, #{offset}]", "lsrs r6, r5, #16", "muls r6, r3", "uxth r5, r5")
        code("muls r5, r3", "lsls r7, r6, #17", *["adds r7, r4"] * (carry == "short"))
        code("lsrs r4, r6, #15", "movs r6, #0", *["adds r7, r5", "adcs r4, r6"] * 2)
        code(f"ldr r5, [r2, #{offset}]", "adds r7, r5", "adcs r4, r6")

    code(constant("r3", (field.a24 or 0) // 2))
    code.note("The top limb comes first. It waits in r8, and its excess in r9.")
    add_limb(top, "")
    code("adds r7, r7", "adcs r4, r4", "lsrs r7, #1", "mov r8, r7")
    code(constant("r5", excess(field)), "muls r4, r5", "mov r9, r4")
    for offset in range(0, top, 4):
        add_limb(offset, "short" if offset else "")
        code(*["mov r5, r9", "adds r7, r5", "adcs r4, r6"] * (not offset))
        code(f"str r7, [r0, #{offset}]")
    code("add r4, r8", f"str r4, [r0, #{top}]")


def mul_a24_add(code: Routine, field: Field) -> None:
    assert field.a24 and field.words % 2 == 0
    if field.a24 & ~0x1FFFE == 0:
        doubled_mul_a24_add(code, field)
        return

    def a(register: str, i: int) -> list[str]:
        return [f"ldr {register}, [r1, #{4 * i}]"]

    def b(register: str, i: int) -> list[str]:
        return [f"mov {register}, r12", f"ldr {register}, [{register}, #{4 * i}]"]

    code("mov r12, r2")
    scaled_sum(code, field, field.a24, a, b)


MACROS = r"""
/* limb = r1 * limb + a carry, for r1 below 128. A carry is r2, below 2^31, plus the flag; `add`
 * brings it in. The top 24 bits of the limb give a product that fits. Uses r3. */
.macro scale limb, add=adcs
    uxtb r3, \limb; muls r3, r1; .ifnc \add, none; \add r3, r2; .endif
    lsrs \limb, #8; muls \limb, r1; lsrs r2, \limb, #24; lsls \limb, #8; adds \limb, r3
.endm
"""


FOLDED: Layout = "h0", "h1", "l0", "m0", "m1", "second"


def fold_blocks(code: Routine, field: Field, frame: Frame) -> None:
    """Joins the blocks of karatsuba.py and reduces them at once, for a fold c below 64.

    As B^2 = c, with T = L1 + H0 and V = L0 + c H1 the result is V + c (T + M1) + B (V + T + M0).
    That takes one sum and two runs of carries less than the whole product does.
    """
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
