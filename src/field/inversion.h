/* Inversion modulo any odd prime, in constant time and in rounds. field/invert.h and
 * field/scalar.h bind it to a field and to a group's order. */
#ifndef MOTEKEY_FIELD_INVERSION_H
#define MOTEKEY_FIELD_INVERSION_H

#include "field/number.h"

typedef struct MAY_ALIAS {
    int16_t zeta;   /* as in gcd_batch */
    uint16_t words; /* of the modulus; in variable time, the index of the numbers' top word */
    uint16_t steps, steps_done;
} inversion;

/* The words of each of the two numbers that follow an `inversion`. */
#define INVERSION_WORDS(gcd_steps) (WORDS_FOR((gcd_steps) + 4u) + 1)

#define INVERSION(gcd_steps)                                                                       \
    struct {                                                                                       \
        inversion head;                                                                            \
        word pair[2 * INVERSION_WORDS(gcd_steps)];                                                 \
    }

/* A round costs at most this many field products, and finishing at most two rounds. */
#define INVERSION_ROUND_PRODUCTS 3

/* a is below the modulus, which is in ROM, and lies outside the state. */
void motekey_inversion_start(inversion *state, const word *a, const modulus_head *modulus);

/* Takes up to `rounds` rounds, and returns how many of them it did not need. */
unsigned motekey_inversion_run(inversion *state, unsigned rounds);

/* The same for a public a, in three quarters of the cycles. */
unsigned motekey_inversion_run_var(inversion *state, unsigned rounds);

/* Once rounds are left over: returns 1 / a, below the modulus, or zero for zero. It lies in the
 * state, aligned as a word. */
word *motekey_inversion_finish(inversion *state, const modulus_head *modulus);

#endif
