"""Copies that a secret chooses between."""

from tools.arch.armv6m.kernels.assembler import Routine, each, listed


def pairs(count: int) -> list[tuple[list[str], list[str]]]:
    sizes = [min(2, count - start) for start in range(0, count, 2)]
    return [(["r4", "r5"][:size], ["r6", "r7"][:size]) for size in sizes]


def select(code: Routine, count: int) -> None:
    code("mov r12, r7", "negs r2, r2", "movs r3, r0")
    for ours, theirs in pairs(count):
        code(f"ldm r3!, {listed(ours)}", f"ldm r1!, {listed(theirs)}", *each("eors", theirs, ours))
        code(*each("ands", theirs, ["r2"] * len(ours)), *each("eors", ours, theirs))
        code(f"stm r0!, {listed(ours)}")
    code("mov r7, r12", "bx lr")


def swap(code: Routine, count: int) -> None:
    code("mov r12, r7", "negs r2, r2")
    for ours, theirs in pairs(count):
        code(f"ldm r0!, {listed(ours)}", f"ldm r1!, {listed(theirs)}")
        for a, b in zip(ours, theirs, strict=True):
            code(f"subs r3, {b}, {a}", "ands r3, r2", f"adds {a}, r3", f"subs {b}, r3")
        code(f"subs r0, #{4 * len(ours)}", f"stm r0!, {listed(ours)}")
        code(f"subs r1, #{4 * len(ours)}", f"stm r1!, {listed(theirs)}")
    code("mov r7, r12", "bx lr")


def looped_select(code: Routine, count: int, *, both: bool) -> None:
    code("negs r2, r2", f"movs r3, #{4 * count - 4}")
    code.label(1)
    code("ldr r4, [r0, r3]", "ldr r5, [r1, r3]", "movs r6, r4", "eors r6, r5", "ands r6, r2")
    code("eors r4, r6", "str r4, [r0, r3]", *["eors r5, r6", "str r5, [r1, r3]"] * both)
    code("subs r3, #4", "bpl 1b", "bx lr")


def lookup(code: Routine, count: int, unrolled: int) -> None:
    """Sums the masked entries in registers. r2 counts down the index from bit 6 up, whose borrow
    is the mask, and the entries below that."""
    sums = ["r6", "r7", "r8", "r9", "r10", "r11", "r12", "lr"][:count]
    output = code.push("r0", "r7", "lr")
    code("movs r6, #0", *each("mov", sums[1:], ["r6"] * (count - 1)), "lsls r2, #6", "adds r2, r3")
    if unrolled > 2:
        code.note("Two entries count as a whole pass, and take the end of one.")
        code("cmp r3, #2", "bne 1f", f"adds r2, #{unrolled - 2}", "b 2f")
    code.label(1)
    for entry in range(unrolled):
        if entry and entry == unrolled - 2:
            code.label(2)
        code("subs r2, #64", "sbcs r0, r0")
        for start in range(0, count, 3):
            homes = sums[start : start + 3]
            limbs = ["r3", "r4", "r5"][: len(homes)]
            masked = each("ands", limbs, ["r0"] * len(limbs))
            code(f"ldm r1!, {listed(limbs)}", *masked, *each("add", homes, limbs))
    code(f"subs r2, #{unrolled}", "lsls r0, r2, #26", "bne 1b")
    code(f"ldr r0, {code.at(output)}", "stm r0!, {r6, r7}")
    limbs = ["r1", "r2", "r3", "r4", "r5", "r6"][: count - 2]
    code(*each("mov", limbs, sums[2:]), f"stm r0!, {listed(limbs)}")
    code.leave()
