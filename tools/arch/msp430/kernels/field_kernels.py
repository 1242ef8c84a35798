"""Chooses the method for each kernel of a field, from the shape of its prime."""

from collections.abc import Callable
from functools import partial

from tools.fields import Field

from . import folding, ladder, linear, looped, montgomery
from .assembler import BARE, Function, Operand, array
from .karatsuba import multiply
from .products import Wide
from .squares import square

Body = Callable[[Function], None]
Methods = dict[str, tuple[str, Body]]

ARGUMENTS = {
    "sqr": "*r *a",
    "sqr_wide": "*r *a",
    "half": "*r *a",
    "reduce": "*r *t",
    "select": "*r *a flag",
    "swap": "*a *b flag",
    "lookup": "*r *table index count",
    "lookup_rom": "*r *table index count",
    "canonical": "*r",
    "less_p": "*r carry",
    "add_p": "*r flag",
    "ladder_step": "*state flag sums",
    "butterfly": "*a *b",
    "add_a24_times": "*r *a",
}
KARATSUBA = "One level of subtractive Karatsuba, by rows"
EXCHANGE = "XORs in the difference under a mask."
HALF = "Adds p to an odd number, and shifts."
DOUBLED = "Rows against the doubled operand"


def reduce_words(f: Function, field: Field, wide: Wide, limb: int = 1) -> None:
    if folding.has_spare_bit(field):
        folding.fold(f, field, wide.settle(f, spare=4), limb)
    elif field.montgomery:
        montgomery.reduce_by_adding(f, field, wide)
    else:
        folding.fold_by_shifting(f, field, wide.settle(f, spare=0))


def fused(f: Function, field: Field, limb: int) -> None:
    f.enter(multiplier=True)
    f.park("r12")
    folding.multiply_and_fold(f, field, limb)
    f.leave()


def store_wide(f: Function, field: Field, wide: Wide) -> None:
    f.note("Out to r")
    r = array("r", 2 * field.words)
    f.point(r[0], walk=False)
    held = [index for index, word in enumerate(wide.words) if isinstance(word, str)]
    f.store([wide.words[index] for index in held], [r[index] for index in held])
    for places, correct in ((wide.flipped, wide.unflip), (wide.short, wide.top_up)):
        if places:
            registers = f.load([wide.words[index] for index in places])
            correct(f, registers)
            f.store(registers, [r[index] for index in places])
            held += places
    rest = [index for index in range(len(r)) if index not in held]
    with f.reading([wide.words[index] for index in rest]):
        f.each("mov", [wide.words[index] for index in rest], [r[index] for index in rest])


def product(
    f: Function,
    field: Field,
    make: Callable[[Function], Wide],
    finish: Callable[[Function, Field, Wide], None],
) -> None:
    f.enter(multiplier=True)
    f.park("r12")
    finish(f, field, make(f))
    f.leave()


def reduce_alone(f: Function, field: Field) -> None:
    """An unrolled reduction that needs no multiplier, for the small profile."""
    t = array("t", 2 * field.words)
    f.enter()
    f.park("r12")
    low: list[Operand] = list(t[: field.words])
    high: list[Operand] = list(t[field.words :])
    if not field.montgomery:
        low, high = list(f.push(low)), list(f.load(high))
        f.give("r13")
    f.walking.clear()
    reduce_words(f, field, Wide(low + high))
    f.leave()


def reduction(field: Field, unrolled: bool, limb: int) -> tuple[str, Body]:
    """The reduction as a routine of its own."""
    if montgomery.word_shifts(field) or folding.folds_by_shifting(field):
        return "By additions alone.", partial(reduce_alone, field=field)
    if field.montgomery and unrolled and field.words % 2 == 0:
        rows = partial(montgomery.reduce, field=field, limb=limb)
        return "Montgomery's, by rows that skip the zero words of p.", rows
    if field.montgomery:
        return "Montgomery's, by rows.", partial(looped.montgomery, field=field)
    if folding.has_spare_bit(field):
        return "Folds, the top word first.", partial(looped.fold, field=field)
    return "Folds three times.", partial(looped.fold_by_rows, field=field)


def sums(field: Field, modular: Callable[..., None], raw: Callable[..., None]) -> Methods:
    n = field.words
    methods: Methods = {}
    how = "Corrects by p under a mask." if field.montgomery else "Folds the carry."
    for name in ("add", "sub"):
        body = partial(modular, field=field, mnemonic=name)
        methods[name] = (how, body)
        methods[f"wide_{name}"] = ("Corrects the high half.", partial(body, wide=True))
        methods[f"{name}_raw"] = ("One carry chain.", partial(raw, mnemonic=name, n=n))
        methods[f"wide_{name}_raw"] = ("One carry chain.", partial(raw, mnemonic=name, n=2 * n))
    return methods


def looped_methods(field: Field, limb: int) -> Methods:
    n = field.words
    folded = looped.folded if folding.has_spare_bit(field) else linear.add_or_sub
    return sums(field, looped.add_or_sub if field.montgomery else folded, looped.by_length) | {
        "mul_wide": ("Rows over strips of b.", partial(looped.mul_wide, n=n, limb=limb)),
        "sqr_wide": ("A product.", partial(looped.square_by, multiply=field.symbol("mul_wide"))),
        "mul": ("A wide product, reduced.", partial(looped.product, field=field)),
        "sqr": ("A product.", partial(looped.square_by, multiply=field.symbol("mul"))),
        "select": ("As for any number.", partial(looped.by_length, mnemonic="select", n=n)),
        "swap": (EXCHANGE, partial(looped.swap, n=n)),
        "lookup": ("Selects each entry in turn.", partial(looped.lookup, n=n)),
        "mul_a24_add": ("Two rows, reduced.", partial(looped.mul_a24_add, field=field)),
        "half": (HALF, partial(looped.half, field=field)),
        "canonical": ("Subtracts p while it can.", partial(looped.canonical, field=field)),
        "less_p": ("Subtracts p if it can.", partial(looped.less_p, field=field)),
        "add_p": ("Adds p under a mask; returns the carry.", partial(looped.add_p, field=field)),
    }


def unrolled_methods(field: Field, limb: int) -> Methods:
    """What the default profile has in place of the looped methods."""
    n = field.words
    times = partial(multiply, n=n, limb=limb, low_half_settled=bool(montgomery.word_shifts(field)))
    squared = partial(square, n=n, limb=limb, low=2 * limb if n <= 10 else n // (2 * limb) * limb)
    unrolled, reduced = partial(product, field=field), partial(reduce_words, limb=limb)
    exchange = partial(linear.difference_under_mask, n=n)
    methods = sums(field, linear.add_or_sub, linear.raw) | {
        "mul_wide": (f"{KARATSUBA}.", partial(unrolled, make=times, finish=store_wide)),
        "sqr_wide": (f"{DOUBLED}.", partial(unrolled, make=squared, finish=store_wide)),
        "sqr": ("A wide square, reduced.", partial(looped.product, field=field, square=True)),
        "select": (EXCHANGE, partial(exchange, targets="r")),
        "swap": (EXCHANGE, partial(exchange, targets="ab")),
        "lookup": ("ORs every entry under a mask.", partial(linear.lookup, n=n)),
        "lookup_rom": ("XORs the entries from the index up.", partial(linear.lookup_chained, n=n)),
        "half": (HALF, partial(linear.half, field=field)),
    }
    spare_bit = folding.has_spare_bit(field)
    if spare_bit or montgomery.word_shifts(field) or folding.folds_by_shifting(field):
        methods["mul"] = (f"{KARATSUBA}, reduced.", partial(unrolled, make=times, finish=reduced))
        methods["sqr"] = (f"{DOUBLED}, reduced.", partial(unrolled, make=squared, finish=reduced))
    if spare_bit:
        scaled = partial(folding.mul_a24_add, field=field, limb=limb)
        methods["mul_a24_add"] = ("Rows, then a fold.", scaled)
    if spare_bit and field.fold < folding.SHORT_FOLD and n % (2 * limb) == 0:
        methods["mul"] = (f"{KARATSUBA}, folded early.", partial(fused, field=field, limb=limb))
    return methods | (ladder_methods(field, methods) if ladder.suits(field) else {})


def around(f: Function, bare: str) -> None:
    f.enter()
    f.call(bare)
    f.leave()


def ladder_methods(field: Field, methods: Methods) -> Methods:
    """The ladder's step, and the bare routines that it calls."""
    found: Methods = {
        "ladder_step": ("The formulas of RFC 7748.", partial(ladder.step, field=field)),
        f"butterfly{BARE}": ("a + b and b - a, in place.", partial(ladder.butterfly, field=field)),
        f"add_a24_times{BARE}": ("In place.", partial(ladder.add_a24_times, field=field)),
    }
    for name in ("mul", "sqr"):
        found[name + BARE] = methods[name]
        found[name] = ("Saves the registers.", partial(around, bare=field.symbol(name + BARE)))
    return found


def functions(field: Field, unrolled: bool, limb: int) -> list[Function]:
    """The field's kernels, and the private routines that they call."""
    methods = looped_methods(field, limb) | (unrolled_methods(field, limb) if unrolled else {})
    methods["reduce"] = reduction(field, unrolled, limb)
    exported = [name for name in [*field.kernels, "ladder_step"] if name in methods]
    wanted, made = list(exported), []
    for name in wanted:
        method, body = methods[name]
        f = Function(field.symbol(name), ARGUMENTS.get(name.removesuffix(BARE), "*r *a *b"), method)
        f.exported = name in exported
        body(f)
        made.append(f)
        called = {line.partition("#")[2] for line in f.body if isinstance(line, str)}
        wanted += [n for n in methods if field.symbol(n) in called and n not in wanted]
    return made
