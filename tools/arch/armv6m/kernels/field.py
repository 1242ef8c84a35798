"""Chooses the method of each of a field's kernels, from its width and its prime."""

from tools.arch.armv6m.kernels import (
    direct,
    folded,
    folded_blocks,
    karatsuba,
    ladder,
    linear,
    looped,
    montgomery,
    moves,
    sparse,
    thumb2,
)
from tools.arch.armv6m.kernels.assembler import ADD, SUBTRACT, Routine, Slot, by_profile, kernel
from tools.arch.armv6m.kernels.element import limb_count
from tools.fields import Field

ABOUT = {
    "mul": "r0 = r1 * r2.",
    "sqr": "r0 = r1 * r1.",
    "add": "r0 = r1 + r2.",
    "sub": "r0 = r1 - r2.",
    "select": "r0 = r1 if the flag r2 is set.",
    "swap": "Exchanges r0 and r1 if the flag r2 is set.",
    "lookup": "r0 = entry r2 of the r3 at r1.",
    "canonical": "Reduces r0 below p.",
    "mul_a24_add": "r0 = a24 * r1 + r2.",
    "half": "r0 = r1 / 2: adds p to an odd number, and shifts.",
    "mul_wide": "r0 = r1 * r2, exactly.",
    "sqr_wide": "r0 = r1 * r1, exactly.",
    "reduce": "r0 = r1 / 2^W, by Montgomery's method.",
    "wide_add": "r0 = r1 + r2, modulo p * 2^W.",
    "wide_sub": "r0 = r1 - r2, modulo p * 2^W.",
    "add_raw": "r0 = r1 + r2, modulo 2^W.",
    "wide_add_raw": "r0 = r1 + r2, modulo 2^2W.",
    "wide_sub_raw": "r0 = r1 - r2, modulo 2^2W.",
}


PRODUCT, SQUARE = "whole_product", "whole_square"


def push_operands(code: Routine, field: Field, size: int) -> Slot:
    """Copies the elements at r1 and r2, widened to `size` limbs, and points at the copies."""
    for pointer in ("r1", "r2"):
        for top in range(size, 0, -4):
            limbs = ["r3", "r4", "r5", "r6"][: min(4, top)]
            for i, limb in enumerate(limbs, top - len(limbs)):
                load = {0: "", 1: "ldrh"}.get(max(field.words - 2 * i, 0), "ldr")
                code(f"{load} {limb}, [{pointer}, #{4 * i}]" if load else f"movs {limb}, #0")
            copy = code.push(*limbs)
        code(code.point(pointer, copy))
    return copy


class Kernels:
    """Has a method for each kernel, which writes its body."""

    def __init__(self, field: Field, *, small: bool) -> None:
        self.field, self.small, self.count = field, small, limb_count(field)
        self.stepped = field.p == montgomery.STEPPED_PRIME
        short_fold = not field.montgomery and field.fold < 64
        self.direct = not small and self.count <= direct.WIDEST
        self.in_blocks = field.width == 256 and (short_fold or not small)
        self.padded_to_blocks = not (small or self.direct or self.in_blocks)
        # Whether the reduction takes over the product where karatsuba.py leaves it.
        self.fused = self.in_blocks and (short_fold or self.stepped)
        fused_layout = montgomery.STEPPED if self.stepped else folded_blocks.LAYOUT
        self.layout = fused_layout if self.fused else karatsuba.JOINED
        self.by_rows = field.montgomery and (field.has_wide or not self.stepped)

    def bare(self, name: str) -> str:
        return f"{self.field.symbol(name)}_bare"

    def helpers(self) -> str:
        """What the kernels call, besides each other."""
        parts = []
        if self.direct:
            parts.append(direct.direct_product(PRODUCT, self.count, squares=False))
            parts.append(direct.direct_product(SQUARE, self.count, squares=True))
        elif self.padded_to_blocks:
            parts += [karatsuba.shared_block(), karatsuba.whole_product(PRODUCT)]
        elif not self.in_blocks:
            parts.append(looped.looped_product(PRODUCT, self.count))
        elif self.small or not self.fused:
            parts.append(karatsuba.shared_block(self.layout))
        if self.by_rows and not self.field.has_wide:
            parts.append(self.text("reduce", local=True))
        return "\n".join(parts)

    def text(self, name: str, *, local: bool = False) -> str:
        if local:
            code = Routine(self.bare(name), ABOUT[name], opening="local_function")
        else:
            code = kernel(self.field.symbol(name), ABOUT[name])
        getattr(self, name)(code)
        if name not in ("mul", "sqr") or self.small or not self.fused:
            return code.text()
        wide = kernel(self.field.symbol(name), ABOUT[name])
        thumb2.multiply(wide, self.field, squares=name == "sqr")
        return f"#if ARMV6M_THUMB2\n{wide.text()}#else\n{code.text()}#endif\n"

    def finish(self, code: Routine, frame: karatsuba.Frame) -> None:
        if self.stepped:
            montgomery.reduce_stepped(code, self.field, karatsuba.join(code, frame, lifted=True))
        else:
            folded_blocks.fold_blocks(code, self.field, frame)
        code.leave()

    def product_on_stack(self, code: Routine, routine: str) -> tuple[Slot, Slot]:
        """Opens a routine. Returns the slots of the product and of the caller's r0."""
        if self.in_blocks:
            squares = routine == SQUARE
            product = karatsuba.square(code) if squares else karatsuba.product(code, shared=True)
            return karatsuba.line_up(code, product), product.output
        output = code.push("r0", "r7", "lr")
        if self.padded_to_blocks:
            # That product reads its operands before it writes, so it can replace them.
            wide = push_operands(code, self.field, 8)
        else:
            wide = code.reserve(2 * self.count)
            if self.field.words % 2:
                push_operands(code, self.field, self.count)
        code(code.point("r0", wide), f"bl {routine}")
        code.release(wide)
        return wide, output

    def mul(self, code: Routine, routine: str = PRODUCT) -> None:
        if self.fused:
            self.finish(code, karatsuba.product_blocks(code, self.layout, shared=self.small))
            return
        wide, output = self.product_on_stack(code, routine)
        if self.by_rows:
            code(f"ldr r0, {code.at(output)}", code.point("r1", wide), f"bl {self.bare('reduce')}")
        elif self.stepped:
            product = karatsuba.take_up(code, wide, output)
            montgomery.lift(code)
            montgomery.reduce_stepped(code, self.field, product)
        else:
            folded.fold_from_stack(code, self.field, wide, output)
        code.leave()

    def square_by(self, code: Routine, name: str) -> None:
        code.push("lr")
        code("movs r2, r1", f"bl {self.bare(name)}")
        code.pop("pc")

    def sqr(self, code: Routine) -> None:
        if self.small or self.padded_to_blocks:
            self.square_by(code, "mul")
        elif self.fused:
            self.finish(code, karatsuba.square_blocks(code, self.layout))
        else:
            self.mul(code, SQUARE)

    def mul_wide(self, code: Routine, routine: str = PRODUCT) -> None:
        assert self.field.words % 2 == 0
        if self.in_blocks:
            karatsuba.write_out(code, karatsuba.product(code, shared=self.small))
        else:
            code.push("r7", "lr")
            code(f"bl {routine}")
        code.leave()

    def sqr_wide(self, code: Routine) -> None:
        if self.small or self.padded_to_blocks:
            self.square_by(code, "mul_wide")
        elif self.in_blocks:
            karatsuba.write_out(code, karatsuba.square(code))
            code.leave()
        else:
            self.mul_wide(code, SQUARE)

    def reduce(self, code: Routine) -> None:
        if sparse.is_sparse(self.field) and not self.small:
            sparse.reduce_sparse(code, self.field)
        else:
            montgomery.reduce_by_rows(code, self.field)

    def add(self, code: Routine) -> None:
        linear.modular_sum(code, self.field, ADD)

    def sub(self, code: Routine) -> None:
        linear.modular_sum(code, self.field, SUBTRACT)

    def wide_add(self, code: Routine) -> None:
        linear.modular_sum(code, self.field, ADD, wide=True)

    def wide_sub(self, code: Routine) -> None:
        linear.modular_sum(code, self.field, SUBTRACT, wide=True)

    def add_raw(self, code: Routine) -> None:
        linear.raw_sum(code, ADD, self.count)

    def wide_add_raw(self, code: Routine) -> None:
        linear.raw_sum(code, ADD, 2 * self.count)

    def wide_sub_raw(self, code: Routine) -> None:
        linear.raw_sum(code, SUBTRACT, 2 * self.count)

    def half(self, code: Routine) -> None:
        linear.half(code, self.field)

    def canonical(self, code: Routine) -> None:
        if self.small and self.field.a24:
            folded.looped_canonical(code, self.field)
        else:
            linear.canonical(code, self.field)

    def mul_a24_add(self, code: Routine) -> None:
        code("mov r11, r7")
        (ladder.looped_mul_a24_add if self.small else ladder.mul_a24_add)(code, self.field)
        code("mov r7, r11", "bx lr")

    def select(self, code: Routine) -> None:
        if self.small:
            moves.looped_select(code, self.count, both=False)
        else:
            moves.select(code, self.count)

    def swap(self, code: Routine) -> None:
        if self.small:
            moves.looped_select(code, self.count, both=True)
        else:
            moves.swap(code, self.count)

    def lookup(self, code: Routine) -> None:
        moves.lookup(code, self.count, 1 if self.small else 4)


def field_text(field: Field) -> str:
    default, small = Kernels(field, small=False), Kernels(field, small=True)
    parts = [by_profile(default.helpers(), small.helpers())]
    for name in field.kernels:
        if name == "lookup_rom":
            names = field.symbol(name), field.symbol("lookup")
            parts.append("".join(f"alias {names[0]}{e}, {names[1]}{e}\n" for e in ("", "_bare")))
        else:
            parts.append(by_profile(default.text(name), small.text(name)))
    return "\n".join(part for part in parts if part)
