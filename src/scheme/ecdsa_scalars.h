/* What signing and verifying share: scalars from bytes, and their inversion in steps.
 * Needs: a field's and an order's parameters.
 * Gives: scalar_from_leftmost, scalar_inversion, scalar_invert_start, scalar_invert_advance. */
#ifndef MOTEKEY_SCHEME_ECDSA_SCALARS_H
#define MOTEKEY_SCHEME_ECDSA_SCALARS_H

#include "field/budget.h"
#include "field/scalar.h"

#define SIGNATURE_SIZE ((size_t)2 * SCALAR_BYTES)

/* The leftmost SCALAR_BITS bits of `size` bytes, 1 or more. The result is below 2n. */
INTERNAL void scalar_from_leftmost(scalar *r, const uint8_t *bytes, size_t size)
{
    motekey_number_clear(r->w, SCALAR_WORDS);
    motekey_number_read_be(r->w, bytes, size < SCALAR_BYTES ? (unsigned)size : SCALAR_BYTES);
#if SCALAR_BITS % 8 != 0
    if (size >= SCALAR_BYTES) {
        enum { EXCESS = 8 * SCALAR_BYTES - SCALAR_BITS };

        for (uint8_t i = 0; i + 1 < SCALAR_WORDS; i++)
            r->w[i] = (word)(r->w[i] >> EXCESS | (unsigned)r->w[i + 1] << (WORD_BITS - EXCESS));
        r->w[SCALAR_WORDS - 1] >>= EXCESS;
    }
#endif
}

typedef INVERSION(SCALAR_GCD_STEPS) scalar_inversion;

/* Starts on R^powers / a, whose factors of R the products that follow take off again. Dividing a
 * by R costs half as much as multiplying by it. a is below n, and is destroyed. */
INTERNAL void scalar_invert_start(scalar_inversion *state, scalar *a, uint8_t powers)
{
    for (; powers != 0; powers--) {
        motekey_number_clear(state->pair, 2 * SCALAR_WORDS);
        motekey_number_copy(state->pair, a->w, SCALAR_WORDS);
        scalar_over_radix(a, state->pair);
    }
    motekey_inversion_start(&state->head, a->w, &scalar_modulus.head);
}

/* Does a step's work, by motekey_inversion_run or its variable-time form. At the end it returns the
 * inverse, which lies in the state; until then, NULL. */
INLINE scalar *scalar_invert_advance(scalar_inversion *state,
                                     unsigned (*run)(inversion *, unsigned))
{
    enum { ROUNDS = STEP_REPEATS(INVERSION_ROUND_PRODUCTS) };

    if (run(&state->head, ROUNDS) < ROUNDS)
        return NULL;
    return (scalar *)motekey_inversion_finish(&state->head, &scalar_modulus.head);
}

#endif
