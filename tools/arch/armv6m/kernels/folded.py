"""Fields whose elements are any numbers of their width: what overflows is folded back in.

Most have p = 2^(W-1) - c. Then the bits from W - 1 up are taken off the top limb and added at the
bottom, times c, and the top limb has room for the carry that comes back.
"""

from collections.abc import Callable

from tools.arch.armv6m.kernels.assembler import (
    ADD,
    SUBTRACT,
    Chain,
    Routine,
    Slot,
    constant,
)
from tools.arch.armv6m.kernels.element import Element, limb_count, small_operand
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
