/* Inversion of a field's elements, in steps.
 * Needs: a field's parameters.
 * Gives: fe_inversion, fe_invert_start, fe_invert_advance, fe_invert_advance_var. */
#ifndef MOTEKEY_FIELD_INVERT_H
#define MOTEKEY_FIELD_INVERT_H

#include "field/budget.h"
#include "field/element.h"
#include "field/inversion.h"

#if defined(MOTEKEY_SMALL) && MOTEKEY_SHIFT_AND_ADD && !FIELD_IN_ASSEMBLY
#include "field/invert_by_power.h"
#else

/* The division steps leave 2^N / a, in under three elements' width. With short words, a product for
 * each of those parts is the quicker way to divide by 2^N. */
#define INVERT_BY_PARTS (WORD_BITS == 16 && FIELD_WORDS % 2 == 0)

typedef union {
    INVERSION(FIELD_GCD_STEPS) running;
#if INVERT_BY_PARTS
    struct {
        inversion head;
        fe parts[3], factor;
    } ended;
#endif
} fe_inversion;

/* a lies outside the state. */
INLINE void fe_invert_start(fe_inversion *state, fe *a)
{
    CHECK(APART(state, a));
    fe_canonical(a);
    motekey_inversion_start(&state->running.head, a->w, &field_modulus.head);
}

INLINE void fe_invert_finish(fe_inversion *state, fe *r)
{
    motekey_number_copy(r->w, motekey_inversion_finish(&state->running.head, &field_modulus.head),
                        FIELD_WORDS);
#if FIELD_MONTGOMERY
    {
        fe radix_cubed;
        fe_load(&radix_cubed, field_radix_cubed);
        fe_mul(r, r, &radix_cubed);
    }
#endif
}

#if INVERT_BY_PARTS
/* As field/inversion.c has it, x = 2^(N+2) f + v. For f = 1 or -1, its bit N + 3 is f's sign, and
 * the bits below are v + 4 * 2^N. Those are taken off 4. */
INLINE void fe_invert_finish_by_parts(fe_inversion *state, fe *r)
{
    enum { SIGN_BIT = FIELD_GCD_STEPS + 3, TOP = SIGN_BIT / WORD_BITS };
    word *const x = state->running.pair;
    fe *const factor = &state->ended.factor;
    const word *term = field_inverse_terms;
    const unsigned is_negative = number_bit(x, SIGN_BIT);

    x[TOP] &= (1u << SIGN_BIT % WORD_BITS) - 1;
    motekey_number_clear(x + TOP + 1, 3 * FIELD_WORDS - TOP);
#if FIELD_MONTGOMERY
    fe_load(r, term + 3 * (size_t)FIELD_WORDS);
#else
    fe_zero(r);
    r->w[0] = 4;
#endif
    for (fe *part = state->ended.parts; part != factor; part++, term += FIELD_WORDS) {
        fe_load(factor, term);
        fe_mul(factor, part, factor);
        fe_sub(r, r, factor);
    }
    fe_zero(factor);
    fe_sub(factor, factor, r);
    motekey_number_select(r->w, factor->w, is_negative ^ 1u, FIELD_WORDS);
}
#endif

enum {
    INVERT_ROUNDS = STEP_REPEATS(INVERSION_ROUND_PRODUCTS),
    INVERT_LAST_ROUNDS = INVERT_ROUNDS > 6 ? 6 : INVERT_ROUNDS
};

/* Does a step's work. At the end it sets r, outside the state, to 1 / a or to zero for zero, and
 * returns 1 with time left for a dozen products. */
INTERNAL int fe_invert_advance(fe_inversion *state, fe *r)
{
    if (motekey_inversion_run(&state->running.head, INVERT_ROUNDS) < INVERT_LAST_ROUNDS)
        return 0;
#if INVERT_BY_PARTS
    fe_invert_finish_by_parts(state, r);
#else
    fe_invert_finish(state, r);
#endif
    return 1;
}

/* The same for a public element. */
INTERNAL int fe_invert_advance_var(fe_inversion *state, fe *r)
{
    if (motekey_inversion_run_var(&state->running.head, INVERT_ROUNDS) < INVERT_LAST_ROUNDS)
        return 0;
    fe_invert_finish(state, r);
    return 1;
}

/* The stack that fe_invert_advance needs below its caller, as arguments to STACK_DEPTH. */
#define INVERT_FRAMES (INVERT_BY_PARTS ? 2 : 3)
#define INVERT_ARRAYS                                                                              \
    (INVERT_BY_PARTS ? 32 : FIELD_MONTGOMERY ? sizeof(fe) : sizeof(gcd_batch) + 2 * sizeof(word))

#endif
#endif
