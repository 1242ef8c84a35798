"""The kernels that serve every modulus, and wiping. They follow the procedure call standard.

Their numbers are only aligned as words, so they work a word at a time.
"""

from collections.abc import Callable

from tools.arch.armv6m.kernels.assembler import Routine, by_profile, is_low

GCD_BATCH = 14

MACROS = r"""
/* For motekey_gcd_steps. r6 is the mask of an exchange, and r7 is f's factor in the new g: 0, 1
 * or -1. After an exchange, f plus the new g is the old g. Uses r0. */
.macro division_step
    movs r7, #1; ands r7, r2; asrs r6, r3, #31; muls r6, r7; orrs r7, r6; eors r3, r6; subs r3, #1
    movs r0, r1; muls r0, r7; adds r2, r0; movs r0, r2; ands r0, r6; adds r1, r0; asrs r2, #1
    muls r7, r4; adds r5, r7; ands r6, r5; adds r4, r6; lsls r4, #1
.endm
"""


def from_the_end(code: Routine, pointers: list[str], count: str) -> None:
    """Moves pointers past their numbers. The count becomes an index that rises to zero."""
    code(f"lsls {count}, #1", *(f"adds {p}, {count}" for p in pointers), f"negs {count}, {count}")


def add_or_sub(name: str, instruction: str, unrolled: int) -> Routine:
    code = Routine(f"motekey_number_{name}", f"r0 = {name}(r1, r2), r3 words. r4 is the carry.")
    code.push("r4", "r5", "lr")
    from_the_end(code, ["r0", "r1", "r2"], "r3")
    code("movs r4, #0")
    code.label(1)
    for left in reversed(range(unrolled)):
        code("ldrh r5, [r1, r3]", "adds r4, r5", "ldrh r5, [r2, r3]", f"{instruction} r4, r5")
        code("strh r4, [r0, r3]", "asrs r4, #16", "adds r3, #2", "beq 2f" if left else "bne 1b")
    code.label(2)
    code("movs r0, r4" if name == "add" else "negs r0, r4")
    code.pop("r4", "r5", "pc")
    return code


def walk(code: Routine, column: Callable[[int], None], count: str, longest: int) -> None:
    """Runs column(offset) for `count` words at r0 and r1, which may be none, and advances both.

    The loop takes `longest` words a pass, and each lower bit of the count has a run. Uses r6.
    """

    def run(words: int) -> None:
        for i in range(words):
            column(2 * i)
        code(f"adds r0, #{2 * words}", f"adds r1, #{2 * words}")

    def decrement() -> list[str]:
        if is_low(count):
            return [f"subs {count}, #{longest}"]
        return [f"mov r6, {count}", f"subs r6, #{longest}", f"mov {count}, r6"]

    code(*decrement(), "bcc 2f")
    code.label(1)
    run(longest)
    code(*decrement(), "bcs 1b")
    code.label(2)
    if longest > 4:
        code(f"adds {count}, #{longest}", "beq 4f")
    for bit in reversed(range(longest.bit_length() - 1)):
        code(f"mov r6, {count}", f"lsrs r6, #{bit + 1}", "bcc 3f")
        run(1 << bit)
        code.label(3)
    if longest > 4:
        code.label(4)


def mul_add(unrolled: int) -> Routine:
    code = Routine(
        "motekey_number_mul_add",
        "r0 += r1 * r2, r3 words. A product of words has room for a word and the carry r4.",
    )

    def column(offset: int) -> None:
        code(f"ldrh r6, [r1, #{offset}]", "muls r6, r2", "adds r4, r6", f"ldrh r6, [r0, #{offset}]")
        code("adds r4, r6", f"strh r4, [r0, #{offset}]", "lsrs r4, #16")

    code.push("r4", "r6")
    code("movs r4, #0")
    walk(code, column, "r3", unrolled)
    code("movs r0, r4")
    code.pop("r4", "r6")
    code("bx lr")
    return code


def select() -> Routine:
    code = Routine("motekey_number_select", "r0 = r1 if the flag r2 is set, r3 words.")
    code.push("r4", "r5", "lr")
    code("negs r2, r2", "lsls r3, #1")
    code.label(1)
    code("subs r3, #2", "ldrh r4, [r0, r3]", "ldrh r5, [r1, r3]")
    code("eors r5, r4", "ands r5, r2", "eors r4, r5", "strh r4, [r0, r3]", "cmp r3, #0", "bne 1b")
    code.pop("r4", "r5", "pc")
    return code


def is_zero() -> Routine:
    code = Routine("motekey_number_is_zero", "Whether the r1 words at r0 are zero.")
    code("lsls r1, #1", "movs r2, #0")
    code.label(1)
    code("subs r1, #2", "ldrh r3, [r0, r1]", "add r2, r3", "bne 1b")
    code("subs r0, r2, #1", "lsrs r0, #31", "bx lr")
    return code


def downward(code: Routine, word: list[str], count: str, unrolled: int) -> None:
    """Runs `word` with the count as each word's offset, from the top down, and returns."""
    code(f"lsls {count}, #1")
    code.label(1)
    for left in reversed(range(unrolled)):
        code(f"subs {count}, #2", *word, "beq 2f" if left else "bne 1b")
    code.label(2)
    code("bx lr")


def copy(unrolled: int) -> Routine:
    code = Routine("motekey_number_copy", "r0 = r1, r2 words.")
    downward(code, ["ldrh r3, [r1, r2]", "strh r3, [r0, r2]"], "r2", unrolled)
    return code


def clear(unrolled: int) -> Routine:
    code = Routine("motekey_number_clear", "r0 = 0, r1 words.")
    code("movs r2, #0")
    downward(code, ["strh r2, [r0, r1]"], "r1", unrolled)
    return code


def gcd_steps(unrolled: int) -> Routine:
    code = Routine(
        "motekey_gcd_steps",
        """Division steps on f = r1 and g = r2, into the batch at r0. r3 is zeta, r4 is u + 2^16 v,
        and r5 is q + 2^16 r.""",
    )
    code.push("r0", "r4", "r5", "r6", "r7", "lr")
    code("ldrh r3, [r0, #8]", "sxth r3, r3", "movs r4, #1", "lsls r5, r4, #16")
    code(f"movs r0, #{GCD_BATCH // unrolled}")
    code.label(1)
    code("mov r12, r0", *["division_step"] * unrolled, "mov r0, r12", "subs r0, #1")
    code("bne 1b" if unrolled < 6 else "beq 2f; b 1b; 2:")
    code.pop("r0")
    for offset, pair in ((0, "r4"), (4, "r5")):
        code(f"strh {pair}, [r0, #{offset}]", f"sxth r1, {pair}", f"subs {pair}, r1")
        code(f"asrs {pair}, #16", f"strh {pair}, [r0, #{offset + 2}]")
    code("strh r3, [r0, #8]")
    code.pop("r4", "r5", "r6", "r7", "pc")
    return code


def gcd_apply(unrolled: int) -> Routine:
    code = Routine(
        "motekey_gcd_apply",
        """(r0, r1) = the batch at r2 times (r0, r1), r3 words. u, v, q and r are in r8, r12, r3
        and r2. The sums r4 and r5 stay below 2^30 + 2^15 in magnitude.""",
    )

    def column(offset: int, *, signed: bool = False) -> None:
        for source, first, second in (("r0", "r8", "r3"), ("r1", "r12", "r2")):
            code(f"ldrh r6, [{source}, #{offset}]", *["sxth r6, r6"] * signed)
            code(
                f"mov r7, {first}",
                "muls r7, r6",
                "adds r4, r7",
                f"muls r6, {second}",
                "adds r5, r6",
            )
        code(
            f"strh r4, [r0, #{offset}]", "asrs r4, #16", f"strh r5, [r1, #{offset}]", "asrs r5, #16"
        )

    code.push("r4", "r5", "r6", "r7", "lr")
    code("mov r4, r8")
    code.push("r4")
    code("subs r3, #1", "mov lr, r3")
    for i, home in enumerate(["r8", "r12", "r3", "r2"]):
        loaded = home if is_low(home) else "r4"
        code(f"ldrh {loaded}, [r2, #{2 * i}]", f"sxth {loaded}, {loaded}")
        code(*[f"mov {home}, r4"] * (loaded != home))
    code("movs r4, #0", "movs r5, #0")
    walk(code, column, "lr", unrolled)
    column(0, signed=True)
    code("strh r4, [r0, #2]", "strh r5, [r1, #2]")
    code.pop("r4")
    code("mov r8, r4")
    code.pop("r4", "r5", "r6", "r7", "pc")
    return code


def wipe(*, by_limbs: bool) -> Routine:
    code = Routine("motekey_wipe", "Zeroes r1 bytes at r0.")
    code("movs r2, #0")
    if by_limbs:
        code.note("If r0 is aligned, all but the last few bytes go eight at a time.")
        code("lsls r3, r0, #30", "bne 2f", "b 4f")
        code.label(3)
        code("stm r0!, {r2, r3}")
        code.label(4)
        code("subs r1, #8", "bcs 3b", "adds r1, #8")
    code("b 2f")
    code.label(1)
    code("strb r2, [r0, r1]")
    code.label(2)
    code("subs r1, #1", "bcs 1b", "bx lr")
    return code


def burn() -> Routine:
    code = Routine("motekey_burn", "Pushes zeros over r0 bytes, then clears r0 to r3 and r12.")
    code("mov r12, sp", "movs r1, #0", "movs r2, #0", "movs r3, #0")
    code.label(1)
    code("push {r1, r2, r3}", "subs r0, #12", "bhi 1b")
    code("mov sp, r12", "movs r0, #0", "mov r12, r0", "bx lr")
    return code


def numbers_text() -> str:
    def tuned(small: bool) -> list[Routine]:
        def at_most(unrolled: int) -> int:
            return 1 if small else unrolled

        return [
            add_or_sub("add", "adds", at_most(4)),
            add_or_sub("sub", "subs", at_most(2)),
            mul_add(at_most(8)),
            copy(at_most(4)),
            clear(at_most(4)),
            gcd_steps(at_most(7)),
            gcd_apply(at_most(4)),
            wipe(by_limbs=not small),
        ]

    parts = [code.text() for code in (select(), is_zero(), burn())]
    pairs = zip(tuned(small=False), tuned(small=True), strict=True)
    return "\n".join([*parts, *(by_profile(a.text(), b.text()) for a, b in pairs)])
