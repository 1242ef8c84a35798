/* Montgomery's ladder on u alone, for a scalar clamped as in RFC 7748.
 *
 * The sum of the ladder's two points is the same in either order, so they are never swapped: each
 * bit only selects which one is doubled. The top bit and the three low bits are fixed, and need
 * no sum. The formulas hold for every u, and give zero for the neutral element.
 *
 * Needs: a field's parameters, with FIELD_A24.
 * Gives: ladder, ladder_start, ladder_advance, LADDER_DEPTH. */
#ifndef MOTEKEY_GROUP_LADDER_H
#define MOTEKEY_GROUP_LADDER_H

#include "base/burn.h"
#include "field/invert.h"

#define LADDER_TOP_BIT (FIELD_BITS - 1)
#define LADDER_ZERO_BITS 3
STATIC_ASSERT(a_byte_counts_the_bits, FIELD_BITS < 256);

typedef struct {
    fe x, z;    /* the latest sum */
    fe base, t; /* the difference of the two points; a temporary */
    word scalar[FIELD_WORDS];
} ladder_rung;

typedef struct {
    uint8_t bits_left, last_bit;
    fe x, z; /* the latest double */
    union {
        ladder_rung rung;
        fe_inversion inversion;
    } with;
} ladder;

/* Whether the next bit differs from the last, as a flag. Each word gives its bits from its top. */
INLINE unsigned ladder_turns(ladder *l, uint8_t position)
{
    word *const bits = &l->with.rung.scalar[(uint8_t)(position / WORD_BITS)];
    const uint8_t last_bit = l->last_bit;
    unsigned bit = *bits >> (WORD_BITS - 1);
    HIDE(bit);
    *bits = (word)(*bits << 1);
    l->last_bit = (uint8_t)bit;
    return (uint8_t)(bit ^ last_bit);
}

#ifdef FIELD_HAS_LADDER_STEP
#define LADDER_DEPTH (FRAMES_DEPTH(1, 0) + LADDER_STEP_STACK)
STATIC_ASSERT(state_is_an_array, offsetof(ladder, with) == offsetof(ladder, x) + 2 * sizeof(fe));

INLINE void ladder_take_bit(ladder *l, uint8_t position, unsigned other)
{
    fe_ladder_step((fe *)(void *)((char *)l + offsetof(ladder, x)), other,
                   position >= LADDER_ZERO_BITS);
}
#else
/* The ladder calls the products itself, and spills its pointers around them. */
#define LADDER_DEPTH STACK_DEPTH(1, 24, FIELD_WORDS)

/* 5M + 4S, or the doubling's 2M + 2S. If `other` is set, it is the sum that is doubled. */
INLINE void ladder_take_bit(ladder *l, uint8_t position, unsigned other)
{
    CHECK(other <= 1);
    ladder_rung *rung = &l->with.rung;
    fe *x = &l->x, *z = &l->z, *t = &rung->t;
    if (position == LADDER_ZERO_BITS - 1) {
        fe_select(x, &rung->x, other);
        fe_select(z, &rung->z, other);
    }
    fe_add_sub(t, x, z);
    if (position >= LADDER_ZERO_BITS && position < LADDER_TOP_BIT) {
        fe_add_sub(z, &rung->x, &rung->z);
        fe_mul(&rung->z, z, x);
        fe_select(x, &rung->x, other);
        fe_mul(&rung->x, &rung->x, t);
        fe_select(t, z, other);
        fe_add_sub(z, &rung->x, &rung->z);
        fe_sqr(&rung->x, &rung->x);
        fe_sqr(z, z);
        fe_mul(&rung->z, z, &rung->base);
    }
    fe_sqr(x, x);
    fe_sqr(t, t);
    fe_sub(z, x, t);
    fe_mul(x, x, t);
    fe_mul_a24_add(t, z, t);
    fe_mul(z, z, t);
}
#endif

/* The caller fills with.rung.base first. */
INTERNAL void ladder_start(ladder *l, const uint8_t *scalar)
{
    ladder_rung *rung = &l->with.rung;
    word *const top = &rung->scalar[LADDER_TOP_BIT / WORD_BITS];
    motekey_number_read_le(rung->scalar, scalar, FIELD_BYTES);
    fe_copy(&l->x, &rung->base);
    fe_one(&l->z);
    l->last_bit = 1;
    rung->scalar[0] &= WORD_MAX << LADDER_ZERO_BITS & WORD_MAX;
    *top = (word)((unsigned)*top << (WORD_BITS - 1 - LADDER_TOP_BIT % WORD_BITS) |
                  1u << (WORD_BITS - 1));
    l->bits_left = LADDER_TOP_BIT + 1;
#ifdef FIELD_HAS_LADDER_STEP
    /* A step with no sum spoils the second point, so the top bit's comes before that is set. */
    *top = (word)(*top << 1);
    l->bits_left--;
    ladder_take_bit(l, 0, 0);
#endif
    fe_copy(&rung->x, &rung->base);
    fe_one(&rung->z);
}

#define LADDER_BUDGET (uint8_t)(STEP_REPEATS(10) < 255 ? STEP_REPEATS(10) : 255)

/* Does a step's work. Returns 1 when x is the result's u, and z is free. */
INLINE int ladder_advance(ladder *l)
{
    uint8_t stop;
    if (!l->bits_left) {
        if (!fe_invert_advance(&l->with.inversion, &l->z))
            return 0;
        fe_mul(&l->x, &l->x, &l->z);
        return 1;
    }
    stop = l->bits_left > LADDER_BUDGET ? l->bits_left - LADDER_BUDGET : 0;
    do {
        const uint8_t position = --l->bits_left;
        ladder_take_bit(l, position, ladder_turns(l, position));
    } while (l->bits_left != stop);
    if (!stop)
        fe_invert_start(&l->with.inversion, &l->z);
    return 0;
}

#endif
