"""Products and squares of 128 bits. Each stores its low half, and leaves the high in RESULT."""

from tools.arch.armv6m.kernels.assembler import ADD, SUBTRACT, Routine, Slot, chain, each
from tools.arch.armv6m.kernels.rows import ODD, Rows

RESULT = ["r1", "r2", "r3", "r4"]
SPARE = ["r0", "r5", "r6", "r7"]
FACTOR = ["r0", "r1", "r2", "r3"]  # what is squared, or multiplied by the limbs at r7

MACROS = r"""
/* (w0..w3) += four digits times the digit at r7 + offset. The first digit is in r5. */
.macro row offset, x1, x2, x3, w0, w1, w2, w3
    ldrh r6, [r7, #\offset]; muls r5, r6; adds \w0, r5
    mov r5, \x1; muls r5, r6; adcs \w1, r5
    mov r5, \x2; muls r5, r6; adcs \w2, r5
    mov r5, \x3; muls r5, r6; adcs \w3, r5
.endm

/* The even digits are the low half of r0, r8, r10 and r12; the odd ones its high half, r9, r11
 * and lr. */
.macro even_row offset, w0, w1, w2, w3
    uxth r5, r0; row \offset, r8, r10, r12, \w0, \w1, \w2, \w3
.endm

.macro odd_row offset, w0, w1, w2, w3
    lsrs r5, r0, #16; row \offset, r9, r11, lr, \w0, \w1, \w2, \w3
.endm

/* Squares r3 : r2, with digits x3..x0. The lowest limb appears in r1 and is handed to
 * `keep`; the others end in r2, r3 and r4. Ends with r0 = 0, and uses every low register. */
.macro square64 keep:vararg
    uxth r1, r2; lsrs r2, #16; lsrs r4, r3, #16; uxth r3, r3
    movs r0, r1; muls r0, r2; movs r5, r1; muls r5, r3; movs r6, r1; muls r6, r4; muls r1, r1
    /* r2 : r1 = the low limb squared. */
    lsls r7, r0, #17; lsrs r0, #15; adds r1, r7; \keep
    movs r1, r2; muls r1, r3; movs r7, r2; muls r7, r4; muls r2, r2; adcs r2, r0
    /* r1 : r6 = x0 x3 + x1 x2 + 2^32 x2 x3. */
    adds r6, r1; movs r1, r3; muls r1, r4; movs r0, #0; adcs r1, r0
    /* r7 : r5 = x0 x2 + 2^32 x1 x3, which counts twice. */
    muls r3, r3; muls r4, r4
    adds r2, r5; adcs r3, r7; adcs r4, r0; adds r2, r5; adcs r3, r7; adcs r4, r0
    lsls r5, r6, #17; lsrs r6, #15; lsls r7, r1, #17; lsrs r1, #15; orrs r6, r7
    adds r2, r5; adcs r3, r6; adcs r4, r1
.endm
"""


class BlockRows(Rows):
    """FACTOR times the four limbs at r7. Uses every register."""

    window, temporary, digit, spare = RESULT, "r5", "r6", SPARE

    def add_row(self, parity: int, digit: int, window: list[str]) -> None:
        self.code(f"{'odd' if parity else 'even'}_row {2 * digit}, {', '.join(window)}")

    def start(self) -> None:
        """The first row is made as the digits are split."""
        self.code("ldrh r6, [r7, #2]")
        homes = zip(FACTOR[1:], RESULT[1:], ["r8", "r10", "r12"], ["r9", "r11", "lr"], strict=True)
        for limb, product, even, odd in reversed(list(homes)):
            split = [f"lsrs r5, {limb}, #16", f"mov {odd}, r5", f"uxth {product}, {limb}"]
            self.code(*split, f"mov {even}, {product}", f"muls {product}, r6")
        self.code("uxth r1, r0", "muls r1, r6")
        self.add_row(ODD, 0, RESULT)


def negate_if(code: Routine, limbs: list[str], mask: str) -> None:
    masks = [mask] * len(limbs)
    code(*each("eors", limbs, masks), *chain(SUBTRACT, limbs, masks))


def square_block(code: Routine, low: Slot) -> None:
    """Squares FACTOR by Karatsuba's method, as in karatsuba.py. Uses every register."""
    code(*each("mov", ["r8", "r9", "r10", "r11"], FACTOR))
    code.note("M, in r9 : r8 : lr : r12.")
    code("subs r2, r0", "sbcs r3, r1", "sbcs r0, r0")
    negate_if(code, ["r2", "r3"], "r0")
    code("square64 mov r12, r1")
    code("mov lr, r2", "mov r2, r8", "mov r8, r3", "mov r3, r9", "mov r9, r4")
    code.note("L.")
    code(f"square64 str r1, {code.at(low)}", f"str r2, {code.at(low + 1)}")
    code("mov r2, r10", "mov r10, r3", "mov r3, r11", "mov r11, r4")
    code.note("H, to which the high half of L is added.")
    code(f"square64 str r1, {code.at(low + 2)}", f"ldr r1, {code.at(low + 2)}")
    code("mov r5, r10", "mov r6, r11", *chain(ADD, RESULT, ["r5", "r6", "r0", "r0"]))
    middle = ["r5", "r6", "r1", "r2"]
    code.load(middle[:2], low)
    code(*chain(ADD, middle, RESULT), "adcs r3, r0", "adcs r4, r0")
    for i, part in enumerate(["r12", "lr", "r8", "r9"]):
        code(f"mov r7, {part}", f"{SUBTRACT[i > 0]} {middle[i]}, r7")
    code("sbcs r3, r0", "sbcs r4, r0")
    code(f"str r5, {code.at(low + 2)}", f"str r6, {code.at(low + 3)}")
