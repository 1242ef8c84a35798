/* Division steps take (f, g) from (p, a) to (+-1, 0). After n of them 2^n f = up + va, with
 * |u| + |v| <= 2^n, and likewise for g.
 *
 * Each of f and g shares one number with its cofactor of a: x = 2^(n+2) f + v. The batches then act
 * on one pair instead of two, and nothing is shifted or reduced until the end. The last of N steps
 * needs only the low bits of f, so x is kept modulo 2^(N+4). At the end 1 / a = fv / 2^N. */
#include "field/inversion.h"

INLINE word *first_number(inversion *state)
{
    return (void *)(state + 1);
}

void motekey_inversion_start(inversion *state, const word *a, const modulus_head *modulus)
{
    word *x = first_number(state), *y;
    unsigned size, words;
    number_load(x, &modulus->words, sizeof *modulus / sizeof(word));
    words = ((const modulus_head *)x)->words;
    state->words = (uint16_t)words;
    state->steps = (uint16_t)((const modulus_head *)x)->gcd_steps;
    state->zeta = -1;
    state->steps_done = 0;
    size = INVERSION_WORDS(state->steps);
    y = x + size;
    motekey_number_clear(x, 2 * size);
    number_load(x, (const word *)(modulus + 1), words);
    motekey_number_copy(y, a, words);
    for (uint8_t pass = 0; pass < 4; pass++) {
        word *number = pass & 1 ? x : y;
        motekey_number_add(number, number, number, words + 1);
    }
    *y |= 1;
}

/* The low WORD_BITS - 1 bits of f. Rounding undoes the borrow of a negative v. `steps` is even. */
NOINLINE unsigned low_bits(const word *x, unsigned steps)
{
    x += steps / WORD_BITS;
#if SHIFTS_ARE_LOOPS
    {
        /* Two words that overlap by a byte, so that each is shifted by itself. */
        unsigned low = x[0], high = x[1], middle = high << 8 | low >> 8;

        HIDE(middle);
        if (steps & 8) {
            low = middle;
            HIDE(low);
        } else {
            high = middle;
        }
        low += low;
        high += high;
        if (!(steps & 4)) {
            low <<= 4;
            high <<= 4;
            HIDE(low);
        }
        if (!(steps & 2)) {
            low <<= 2;
            high <<= 2;
            HIDE(low);
        }
        return (word)((high | low >> 8) + 1) >> 1;
    }
#else
    steps = steps % WORD_BITS + 1;
    return (word)(((unsigned)x[0] >> steps | (unsigned)x[1] << (WORD_BITS - steps)) + 1) >> 1;
#endif
}

unsigned motekey_inversion_run(inversion *state, unsigned rounds)
{
    word *x = first_number(state);
    unsigned size = INVERSION_WORDS(state->steps);
    gcd_batch batch;
    batch.zeta = state->zeta;
    for (; rounds && state->steps_done < state->steps; rounds--) {
        unsigned done = state->steps_done;
        unsigned used = state->words + WORDS_FOR(done + 3); /* |x| < 2^(n+2) 2^W */
        state->steps_done = (uint16_t)(done + GCD_BATCH);
        motekey_gcd_steps(&batch, low_bits(x, done), low_bits(x + size, done));
        motekey_gcd_apply(x, x + size, &batch, used < size ? used : size - 1);
    }
    state->zeta = (int16_t)batch.zeta;
    return rounds;
}

/* Whether the word at `top` adds nothing to those below it but their sign. */
INLINE int extends_sign(const word *top)
{
    return (word)(*top + (top[-1] >> (WORD_BITS - 1))) == 0;
}

/* The numbers mostly grow by half a bit a step, and g is zero before the bound says so. */
unsigned motekey_inversion_run_var(inversion *state, unsigned rounds)
{
    const unsigned size = INVERSION_WORDS(state->steps);
    word *const x = first_number(state), *const y = x + size;
    gcd_batch batch;

    batch.zeta = state->zeta;
    for (; rounds && state->steps_done < state->steps; rounds--) {
        const unsigned done = state->steps_done, least = done / WORD_BITS + 1;
        const unsigned g = low_bits(y, done);
        unsigned top = state->words;

        /* low_bits reads up to word `least`. */
        while (top > least && extends_sign(x + top) && extends_sign(y + top))
            top--;
        /* With only a sign in that word, g has no bits but its low ones. */
        if (top == least && g == 0 && (word)(y[top] + 1) <= 1)
            break;
        state->words = (uint16_t)(top + (top + 1 < size));
        state->steps_done = (uint16_t)(done + GCD_BATCH);
        motekey_gcd_steps(&batch, low_bits(x, done), g);
        motekey_gcd_apply(x, y, &batch, state->words);
    }
    state->zeta = (int16_t)batch.zeta;
    return rounds;
}

word *motekey_inversion_finish(inversion *state, const modulus_head *modulus)
{
    word *x = first_number(state);
    unsigned steps = state->steps_done, size = INVERSION_WORDS(steps), n;
    word *result = x + WORDS_FOR(steps);
    unsigned sign = low_bits(x, steps) & 2u, scale = 1u << (0u - steps) % WORD_BITS;
    union {
        gcd_batch batch;
        modulus_head head;
    } spare;

    /* Multiplies x by f, and by the power of two that makes 2^N a whole number of words. */
    HIDE(sign);
    sign = 0u - (sign >> 1);
    HIDE(sign);
    spare.batch.u = (signed_word)((scale ^ sign) - sign);
    spare.batch.v = spare.batch.q = spare.batch.r = 0;
    motekey_gcd_apply(x, x + size, &spare.batch, size - 1);

    number_load(&spare.head.words, &modulus->words, sizeof *modulus / sizeof(word));
    n = spare.head.words;

    /* fv reaches two bits into the result's first word: extends its sign over the rest. */
    sign = *result >> 1;
    HIDE(sign);
    sign = 0u - (sign & 1u);
    HIDE(sign);
    *result = (word)((*result & 1u) | sign);
    for (unsigned i = 1; i < n; i++)
        result[i] = (word)sign;

    /* With |fv| <= 2^N the quotient is -1 to p. It is -1 only for fv = -2^N, which needs u = 0 and
     * so a = 1, and it is p only for zero, where nothing is added. So it needs no correction. */
    number_load(result + n, (const word *)(modulus + 1), n);
    motekey_number_clear_low(x, (unsigned)(result - x), result + n, &spare.head);
    return result;
}
