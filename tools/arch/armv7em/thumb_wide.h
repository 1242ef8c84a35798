/* The 32-bit instructions. Of the DSP extension, the saturating, halving and dual operations and
 * the rounding multiplies are left out, and so is the FPU. */
#ifndef THUMB_WIDE_H
#define THUMB_WIDE_H

#include "thumb_operations.h"

/* What lets the M3 skip part of a long multiply: a half that is empty or only a sign, or, as some
 * have measured, a power of two. */
static uint32_t shortcuts(uint32_t v, int is_signed)
{
    return !(v & 0xFFFF) + 2 * !(v >> 16) + 4 * (is_signed && v >> 16 == 0xFFFF) +
           8 * !(v & (v - 1));
}

static unsigned long_multiply(cortex *c)
{
    uint32_t a = c->r[c->first & 15], b = c->r[c->second & 15], low = c->second >> 12,
             high = c->second >> 8 & 15, kind = c->first >> 4 & 7;
    int is_signed = !(kind & 2), adds = kind >> 2;
    if ((kind == 1 || kind == 3) && (c->second & 0xF0F0) == 0xF0F0) { /* SDIV, UDIV */
        int64_t x = is_signed ? (int32_t)a : (int64_t)a, y = is_signed ? (int32_t)b : (int64_t)b;
        note(c, zeros(llabs(x)) << 8 | zeros(llabs(y)));
        put(c, high, y ? x / y : 0);
        return c->model == M23 ? 17 : 12;
    }
    int umaal = kind == 6 && (c->second & 0xF0) == 0x60;
    if (kind & 1 || (c->second & 0xF0 && !umaal) || low == high)
        unknown(c);
    needs(c, umaal ? M4 : M3);
    uint64_t v = is_signed ? (uint64_t)((int64_t)(int32_t)a * (int32_t)b) : (uint64_t)a * b;
    if (adds)
        v += umaal ? (uint64_t)c->r[low] + c->r[high] : (uint64_t)c->r[high] << 32 | c->r[low];
    put(c, low, v), put(c, high, v >> 32);
    if (c->model != M3)
        return 1;
    note(c, shortcuts(a, is_signed) << 4 | shortcuts(b, is_signed));
    return adds ? 7 : 5;
}

static unsigned multiply(cortex *c)
{
    uint32_t a = c->r[c->first & 15], b = c->r[c->second & 15], d = c->second >> 8 & 15,
             kind = (c->first & 0x70) | (c->second >> 4 & 15);
    uint32_t adds = c->second >> 12 != PC, addend = adds ? c->r[c->second >> 12] : 0;
    if (kind < 2)
        return put(c, d, kind ? addend - a * b : addend + a * b) + (adds && c->model == M3);
    needs(c, M4);
    if (kind >> 2 == 4) /* SMULxy, SMLAxy */
        return put(c, d, addend + sext(a >> (kind & 2) * 8, 16) * sext(b >> (kind & 1) * 16, 16));
    if (kind == 0x50)
        return put(c, d, addend + ((int64_t)(int32_t)a * (int32_t)b >> 32)); /* SMMUL, SMMLA */
    unknown(c);
}

static unsigned on_registers(cortex *c)
{
    uint32_t n = c->first & 15, d = c->second >> 8 & 15, a = c->r[n], b = c->r[c->second & 15],
             kind = c->first >> 4 & 15, sub = c->second >> 4 & 15;
    if (c->second >> 12 != 15 || d == PC)
        unknown(c);
    if (kind < 8 && !sub)
        return alu(c, ORR, d, 0, shift(c, kind >> 1, a, b & 255), kind & 1);
    if (kind < 6 && sub >> 2 == 2 && kind != 2) { /* extend, and add unless Rn is PC */
        uint32_t bits = kind & 4 ? 8 : 16, v = ror(b, 8 * (sub & 3));
        if (n != PC || kind == 3)
            needs(c, M4);
        if (n == PC)
            a = 0;
        if (kind == 3)
            return put(c, d, ((a + (v & 0xFF)) & 0xFFFF) | ((a & 0xFFFF0000) + (v & 0xFF0000)));
        return put(c, d, a + (kind & 1 ? v & ((1u << bits) - 1) : sext(v, bits)));
    }
    if (kind == 9 && sub >> 2 == 2)
        return put(c, d, reverse(sub & 3, b));
    if (kind == 11 && sub == 8)
        return put(c, d, zeros(b));
    needs(c, M4);
    if (kind == 10 && sub == 8)
        return put(c, d, (a & c->ge) | (b & ~c->ge)); /* SEL; GE is kept as a mask */
    if ((kind & 10) != 8 || sub >> 1 != 2)
        unknown(c);
    /* UADD and USUB, 8 and 16. Their saturating forms leave GE alone. */
    uint32_t bits = kind & 1 ? 16 : 8, lane = (1u << bits) - 1, v = 0, carried = 0;
    for (uint32_t at = 0; at < 32; at += bits) {
        uint32_t sum = (a >> at & lane) + (kind & 4 ? (~b >> at & lane) + 1 : b >> at & lane);
        v |= (sum & lane) << at, carried |= (sum >> bits) * lane << at;
    }
    if (sub & 1)
        return put(c, d, kind & 4 ? v & carried : v | carried);
    c->ge = carried;
    return put(c, d, v);
}

static unsigned on_constant(cortex *c)
{
    uint32_t n = c->first & 15, d = c->second >> 8 & 15,
             i12 = (c->first & 0x400) << 1 | (c->second >> 4 & 0x700) | (c->second & 255);
    uint32_t at = (c->second >> 10 & 28) | (c->second >> 6 & 3), top = c->second & 31,
             kind = c->first >> 4 & 63, mask;
    if (kind == 0x24)
        return put(c, d, n << 12 | i12) + 2 * (c->model == M23);
    if (kind == 0x2C)
        return put(c, d, (n << 12 | i12) << 16 | (c->r[d] & 0xFFFF)) + 2 * (c->model == M23);
    needs(c, M3);
    if (kind < 0x20)
        return wide_alu(c, expand(c, i12));
    switch (kind) {
    case 0x20:
        return put(c, d, base(c, n) + i12);
    case 0x2A:
        return put(c, d, base(c, n) - i12);
    case 0x34:
        return put(c, d, sext(c->r[n] >> at, top + 1));
    case 0x3C:
        return put(c, d, c->r[n] >> at & ((2u << top) - 1));
    case 0x36: /* BFI, BFC */
        mask = ((2u << top) - 1) >> at << at;
        return put(c, d, (c->r[d] & ~mask) | ((n == PC ? 0 : c->r[n] << at) & mask));
    }
    unknown(c);
}

static unsigned control(cortex *c)
{
    uint32_t s = c->first >> 10 & 1, j1 = c->second >> 13 & 1, j2 = c->second >> 11 & 1,
             offset = (c->second & 0x7FF) << 1, sys = c->second & 255;
    if (c->second & 0x1000) { /* B, BL */
        if (c->second & 0x4000)
            c->r[LR] = c->next | 1;
        offset |= s << 24 | (j1 == s) << 23 | (j2 == s) << 22 | (c->first & 0x3FF) << 12;
        return 1 + (c->model == M23) + jump(c, c->next + sext(offset, 25), DIRECT);
    }
    if (c->second & 0x4000)
        unknown(c);
    if ((c->first >> 6 & 15) < 14) {
        needs(c, M3);
        offset |= s << 20 | j2 << 19 | j1 << 18 | (c->first & 63) << 12;
        return 1 + (holds(c, c->first >> 6 & 15) ? jump(c, c->next + sext(offset, 21), DIRECT) : 0);
    }
    if (c->first == 0xF3AF && c->second == 0x8000)
        return needs(c, M3), 1;                          /* NOP */
    if (c->first == 0xF3EF && (sys == 0 || sys == 16)) { /* MRS */
        uint32_t ge = (c->ge & 1) | (c->ge >> 7 & 2) | (c->ge >> 14 & 4) | (c->ge >> 21 & 8);
        put(c, c->second >> 8 & 15,
            sys ? c->primask : c->n << 31 | c->z << 30 | c->carry << 29 | c->v << 28 | ge << 16);
    } else if (c->first >> 4 == 0xF38 && c->second >> 8 == 0x88 &&
               (sys == 0 || sys == 16)) { /* MSR */
        uint32_t v = c->r[c->first & 15];
        if (sys)
            c->primask = v & 1;
        else
            c->n = v >> 31, c->z = v >> 30 & 1, c->carry = v >> 29 & 1, c->v = v >> 28 & 1;
    } else if (c->first != 0xF3BF || c->second < 0x8F40 ||
               c->second > 0x8F6F) { /* DSB, DMB, ISB do nothing */
        unknown(c);
    }
    return c->model == M23 ? 3 : 2;
}

static unsigned wide_single(cortex *c)
{
    uint32_t n = c->first & 15, t = c->second >> 12, m = c->second & 15,
             size = 1u << (c->first >> 5 & 3), a = base(c, n);
    uint32_t how = (c->first >> 4 & LOAD) | (c->first >> 7 & SIGNED), from = 1u << n;
    if (size == 8 || (how & SIGNED && (size == 4 || !(how & LOAD))) || (n == PC && !how))
        unknown(c);
    if (c->first & 0x80)
        return single(c, how, size, t, a + (c->second & 0xFFF), from);
    if (n == PC)
        return single(c, how, size, t, a - (c->second & 0xFFF), from);
    if (!(c->second & 0xFC0))
        return single(c, how | INDEXED, size, t, a + (c->r[m] << (c->second >> 4 & 3)),
                      from | 1u << m);
    if (!(c->second & 0x800) || !(c->second & 0x500) || (c->second & 0x100 && n == t))
        unknown(c);
    uint32_t moved = c->second & 0x200 ? a + (c->second & 255) : a - (c->second & 255);
    if (c->second & 0x100)
        c->r[n] = moved, how |= WRITES_BACK;
    return single(c, how, size, t, c->second & 0x400 ? moved : a, from);
}

/* LDM, STM, LDRD, STRD, TBB and TBH. */
static unsigned several(cortex *c)
{
    uint32_t n = c->first & 15, how = (c->first >> 4 & LOAD) | (c->first >> 2 & WRITES_BACK),
             t = c->second >> 12, u = c->second >> 8 & 15;
    if (!(c->first & 0x40)) {
        if ((c->first >> 7 & 1) == (c->first >> 8 & 1) || c->second & 1 << SP ||
            !(c->second & (c->second - 1)))
            unknown(c);
        return multiple(c, how, n, c->second, c->first & 0x100);
    }
    if (c->first >> 4 == 0xE8D && c->second >> 5 == 0x780) {
        uint32_t size = c->second & 16 ? 2 : 1;
        return 3 + jump(c, c->r[PC] + 2 * load(c, c->r[n] + size * c->r[c->second & 15], size),
                        INDIRECT);
    }
    if (!(c->first & 0x120) || t == PC || u == PC || (n == PC && how != LOAD))
        unknown(c);
    uint32_t moved = base(c, n) + (c->first & 0x80 ? 4 : -4) * (c->second & 255),
             a = aligned(c, c->first & 0x100 ? moved : c->r[n], 4);
    if (how & LOAD)
        c->r[t] = load(c, a, 4), c->r[u] = load(c, a + 4, 4);
    else
        store(c, a, 4, c->r[t]), store(c, a + 4, 4, c->r[u]);
    if (how & WRITES_BACK)
        c->r[n] = moved;
    return 3;
}

static unsigned execute_wide(cortex *c)
{
    if (c->first >> 11 == 30)
        return c->second >> 15 ? control(c) : on_constant(c);
    if (c->first >> 7 == 0x1F7)
        return long_multiply(c);
    needs(c, M3);
    if (c->first >> 9 == 0x74)
        return several(c);
    if (c->first >> 9 == 0x7C)
        return wide_single(c);
    if (c->first >> 8 == 0xFA)
        return on_registers(c);
    if (c->first >> 7 == 0x1F6)
        return multiply(c);
    if (c->first >> 9 != 0x75)
        unknown(c);
    operand b = shift_by_constant(c, c->second >> 4 & 3, c->r[c->second & 15],
                                  (c->second >> 10 & 28) | (c->second >> 6 & 3));
    if ((c->first >> 5 & 15) != PKH)
        return wide_alu(c, b);
    needs(c, M4);
    uint32_t kept = c->second & 32 ? 0xFFFF0000 : 0xFFFF;
    return put(c, c->second >> 8 & 15, (c->r[c->first & 15] & kept) | (b.value & ~kept));
}

#endif
