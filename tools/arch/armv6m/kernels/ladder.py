"""r0 = a24 * r1 + r2, for the ladder's constant. These may change r7."""

from tools.arch.armv6m.kernels.assembler import Routine, constant
from tools.arch.armv6m.kernels.element import limb_count
from tools.arch.armv6m.kernels.folded import excess, has_spare_bit, scaled_sum
from tools.arch.armv6m.kernels.scaling import LIMB, PART, Scaler
from tools.fields import Field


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


def doubled_mul_a24_add(code: Routine, field: Field, half: int) -> None:
    """For an a24 that is twice a digit. That leaves a register for b's pointer, and a carry fits
    below the high digit's product."""
    top = 4 * limb_count(field) - 4

    def add_limb(offset: int, *, carries: bool) -> None:
        code(f"ldr r5, [r1, #{offset}]", "lsrs r6, r5, #16", "muls r6, r3", "uxth r5, r5")
        code("muls r5, r3", "lsls r7, r6, #17", *["adds r7, r4"] * carries)
        code("lsrs r4, r6, #15", "movs r6, #0", *["adds r7, r5", "adcs r4, r6"] * 2)
        code(f"ldr r5, [r2, #{offset}]", "adds r7, r5", "adcs r4, r6")

    code(constant("r3", half))
    code.note("The top limb comes first. It waits in r8, and its excess in r9.")
    add_limb(top, carries=False)
    code("adds r7, r7", "adcs r4, r4", "lsrs r7, #1", "mov r8, r7")
    code(constant("r5", excess(field)), "muls r4, r5", "mov r9, r4")
    for offset in range(0, top, 4):
        add_limb(offset, carries=offset > 0)
        code(*["mov r5, r9", "adds r7, r5", "adcs r4, r6"] * (not offset))
        code(f"str r7, [r0, #{offset}]")
    code("add r4, r8", f"str r4, [r0, #{top}]")


def mul_a24_add(code: Routine, field: Field) -> None:
    assert field.a24 and field.words % 2 == 0
    if field.half_a24:
        doubled_mul_a24_add(code, field, field.half_a24)
        return

    def a(register: str, i: int) -> list[str]:
        return [f"ldr {register}, [r1, #{4 * i}]"]

    def b(register: str, i: int) -> list[str]:
        return [f"mov {register}, r12", f"ldr {register}, [{register}, #{4 * i}]"]

    code("mov r12, r2")
    scaled_sum(code, field, field.a24, a, b)
