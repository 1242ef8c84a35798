/* Multiplies a Weierstrass curve's generator G by a secret, with signed combs in ROM.
 *
 * The digits (group/digits.h) of d = k + comb_addend make 2k modulo n, and the tables hold
 * multiples of G/2. Each column takes one doubling, and one addition from each table. Instead of
 * negating an entry, the sum is kept negated whenever the latest digit was negative. The doubling
 * merges with the first addition, unless there is one table: then the sum may equal its next entry.
 * With COMB_IN_PAIRS, the entries of every two tables are added to each other first.
 *
 * The additions cannot double or reach infinity. tools/params/weierstrass.py finds every d for
 * which one would, and chooses an addend and a first table that keep k = 1 to n-1 clear of them
 * all.
 *
 * Needs: a field's, an order's and a Weierstrass curve's parameters, with comb_tables.
 * Gives: comb, comb_start, comb_advance, comb_finish_y, comb_scratch. */
#ifndef MOTEKEY_GROUP_WEIERSTRASS_COMB_H
#define MOTEKEY_GROUP_WEIERSTRASS_COMB_H

#include "base/burn.h"
#include "field/invert.h"
#include "field/scalar.h"
#include "group/digits.h"

#if COMB_IN_PAIRS
#include "group/weierstrass_pairs.h"
typedef pair_sum comb_point;
#define COMB_KEPT offsetof(pair_sum, pair_x)
#else
#include "group/weierstrass_xyzz.h"
typedef xyzz comb_point;
#define COMB_KEPT offsetof(xyzz, term)
#endif

enum {
    COMB_ENTRIES = 1 << (COMB_TEETH - 1),
    COMB_TABLE_BITS = COMB_TEETH * COMB_SPACING,
    COMB_TABLE_BYTES = COMB_ENTRIES * sizeof(point), /* every x, then every y */
    COMB_TABLES = sizeof comb_tables / COMB_TABLE_BYTES,
    COMB_BITS = COMB_TABLES * COMB_TABLE_BITS
};

typedef struct MAY_ALIAS {
    uint16_t top;    /* the next digit's top tooth */
    uint16_t offset; /* of the next table, in bytes */
    uint8_t columns_left, negated;
    union {
        struct {
            comb_point sum;
            union {
                scalar k;
                word digits[COMB_WORDS];
            } as;
        } adding;
        struct {
            fe sum[COMB_KEPT / sizeof(fe)];
            fe_inversion inversion;
        } end;
    } u;
} comb;

/* The stack below a function that calls `frames` nested ones, the last of which calls these. */
#define COMB_DEPTH(frames)                                                                         \
    STACK_DEPTH((frames) + 1 + INVERT_FRAMES, INVERT_ARRAYS + (WORD_BITS == 32 ? 20 : 4),          \
                FIELD_WORDS)

INLINE comb_point *comb_sum(comb *c)
{
    return &c->u.adding.sum;
}

/* Where the caller puts k, from 1 to n-1, before comb_start. */
INLINE scalar *comb_scalar(comb *c)
{
    return &c->u.adding.as.k;
}

/* Reads the next digit's entry, and moves on. Returns whether the sign changed, as a flag. */
INTERNAL unsigned comb_take(comb *c, const fe *tables, point *entry)
{
    const fe *table = (const fe *)(const void *)((const char *)tables + c->offset);
    const unsigned digit = gather_teeth(c->u.adding.as.digits, c->top, COMB_SPACING, COMB_TEETH);
    const unsigned index = digit_index(digit, COMB_TEETH), was_negated = c->negated;

    fe_lookup_rom(&entry->x, table, index, COMB_ENTRIES);
    fe_lookup_rom(&entry->y, table + COMB_ENTRIES, index, COMB_ENTRIES);
    c->negated = (uint8_t)digit_is_negative(digit, COMB_TEETH);
    c->top += COMB_TABLE_BITS;
    if (c->top >= COMB_BITS)
        c->top -= COMB_BITS;
    c->offset += COMB_TABLE_BYTES;
    if (c->offset == sizeof comb_tables) {
        c->offset = 0;
        c->top--;
        c->columns_left--;
    }
    return was_negated ^ c->negated;
}

/* Each kind of sum has its own of these:
 *
 *   comb_open         follows the recoding
 *   comb_add          takes a digit or a pair, up to COMB_BUDGET times a step
 *   comb_close        follows the last of them
 *   comb_denominator  is then inverted in place
 *   comb_finish_x     makes p.x affine
 *   comb_finish_y     may follow it, for p.y
 *   comb_scratch      is free after those */
#if COMB_IN_PAIRS
enum { COMB_BUDGET = STEP_REPEATS(32) }; /* a pair with a doubling, its sums and its lookups */

#define comb_open(c, tables) ((void)(tables))
#define comb_close(c) ((void)0)
#define comb_denominator(c) (&comb_sum(c)->frame.z)
#define comb_scratch(c) (&comb_sum(c)->frame.t)

INLINE void comb_add(comb *c, const fe *tables)
{
    const pair_use use = c->offset != 0             ? PAIR_JOINS
                         : c->top == COMB_FIRST_TOP ? PAIR_STARTS
                                                    : PAIR_JOINS_DOUBLE;
    unsigned differs;

    comb_take(c, tables, &comb_sum(c)->first);
    differs = comb_take(c, tables, &comb_sum(c)->second);
    pair_sum_add(comb_sum(c), differs, c->negated, use);
}

INLINE void comb_finish_x(comb *c)
{
    fe_sqr(comb_scratch(c), comb_denominator(c));
    fe_mul(&comb_sum(c)->p.x, &comb_sum(c)->p.x, comb_scratch(c));
}

INLINE void comb_finish_y(comb *c)
{
    fe_mul(comb_scratch(c), comb_scratch(c), comb_denominator(c));
    fe_mul(&comb_sum(c)->p.y, &comb_sum(c)->p.y, comb_scratch(c));
}
#else
enum {
    COMB_COLUMNS = STEP_REPEATS(10 + 12 * COMB_TABLES), /* a doubling, and the additions */
    COMB_BUDGET = COMB_COLUMNS > 1 ? (COMB_COLUMNS *COMB_TABLES) : STEP_REPEATS(10 + 12)
};

#define comb_close(c) xyzz_settle(comb_sum(c), (c)->negated)
#define comb_denominator(c) (&comb_sum(c)->zzz)
#define comb_scratch(c) (&comb_sum(c)->t)

INLINE void comb_open(comb *c, const fe *tables)
{
    c->negated = (uint8_t)(comb_take(c, tables, &comb_sum(c)->p) ^ 1u);
    xyzz_start(comb_sum(c));
}

INLINE void comb_add(comb *c, const fe *tables)
{
    xyzz *const sum = comb_sum(c);
    const uint8_t starts_column = c->offset == 0;
    const uint8_t is_second =
        COMB_TABLES > 1 && c->top == (COMB_FIRST_TOP + COMB_TABLE_BITS) % COMB_BITS;

    for (uint8_t doubles = COMB_TABLES == 1;; doubles = 0) {
        xyzz_settle(sum, doubles ? 0 : comb_take(c, tables, &sum->term));
        if (doubles)
            xyzz_double(sum, 0);
        else
            xyzz_add(sum, is_second, COMB_TABLES > 1 && starts_column);
        xyzz_close(sum, 0);
        if (!doubles)
            return;
    }
}

INLINE void comb_finish_x(comb *c)
{
    xyzz *const sum = comb_sum(c);

    fe_mul(&sum->zz, &sum->zz, &sum->zzz);
    fe_sqr(&sum->zz, &sum->zz);
    fe_mul(&sum->p.x, &sum->p.x, &sum->zz);
}

INLINE void comb_finish_y(comb *c)
{
    fe_mul(&comb_sum(c)->p.y, &comb_sum(c)->p.y, comb_denominator(c));
}
#endif

/* The tables are comb_tables, or the same multiples of another point. */
INTERNAL void comb_start(comb *c, const fe *tables)
{
    word *const digits = c->u.adding.as.digits, *const addend = (word *)comb_sum(c);

    for (uint8_t i = SCALAR_WORDS; i < COMB_WORDS; i++)
        digits[i] = 0;
    number_load(addend, comb_addend, COMB_WORDS);
    motekey_number_add(digits, digits, addend, COMB_WORDS);
    c->top = COMB_FIRST_TOP;
    c->offset = 0;
    c->columns_left = COMB_SPACING;
    c->negated = 0;
    comb_open(c, tables);
}

/* Does a step's work. Returns 1, with time left for eight products, when the sum's p.x is kG's. */
INTERNAL int comb_advance(comb *c, const fe *tables)
{
    if (c->columns_left != 0) {
        for (unsigned budget = COMB_BUDGET; budget != 0 && c->columns_left != 0; budget--)
            comb_add(c, tables);
        if (c->columns_left == 0) {
            comb_close(c);
            fe_invert_start(&c->u.end.inversion, comb_denominator(c));
        }
        return 0;
    }
    if (!fe_invert_advance(&c->u.end.inversion, comb_denominator(c)))
        return 0;
    comb_finish_x(c);
    return 1;
}

#endif
