/* uG + vQ for public u, v and Q, in variable time: signed sliding windows over both scalars share
 * one chain of doublings. G's odd multiples are in ROM, and Q's in a key_table.
 * Needs: a field's, an order's and a Weierstrass curve's parameters, with generator_multiples.
 * Gives: double_progress, double_sum_start, double_sum_advance_var. */
#ifndef MOTEKEY_GROUP_WEIERSTRASS_DOUBLE_H
#define MOTEKEY_GROUP_WEIERSTRASS_DOUBLE_H

#include "field/scalar.h"
#include "group/weierstrass_table.h"
#include "group/window.h"

typedef struct MAY_ALIAS {
    uint16_t left; /* positions */
    uint8_t at_infinity;
    window_cursor of_u, of_v;
} double_progress;

/* The place of an odd digit of either sign, in bytes, among entries of this size. */
INLINE unsigned odd_place_var(int digit, unsigned size)
{
    CHECK(digit % 2 != 0);
    return entry_place((unsigned)(digit < 0 ? -digit : digit) / 2, size);
}

/* Also reduces a below p. */
INLINE int fe_is_zero_var(fe *a)
{
    fe_canonical(a);
    return a->w[0] == 0 && motekey_number_is_zero(a->w, FIELD_WORDS);
}

/* a += b, given the run, and returns 1; or returns 0 and changes neither, where the sum is at
 * infinity. A sum leaves the run for b += a. */
INTERNAL int point_add_var(point *a, point *b, frame *f)
{
    if (!fe_is_zero_var(&f->t)) {
        point_add_with_run(a, b, f);
        return 1;
    }
    fe_sub(&f->t, &a->y, &b->y);
    if (!fe_is_zero(&f->t))
        return 0;
    point_double(a, b, f, 1);
    fe_sub(&f->t, &b->x, &a->x);
    return 1;
}

/* sum += term, or sum = 2 sum + term, for the affine term (x, y) with the digit's sign. The second
 * is (sum + term) + sum, whose last addition finds its points over one z already. */
NOINLINE void double_sum_add_var(key_table *s, double_progress *at, const fe *x, const fe *y,
                                 int digit, int doubling)
{
    point *const term = &s->term;

    if (at->at_infinity) {
        fe_copy(&term->x, x);
        fe_copy(&term->y, y);
    } else {
        point_scale(term, x, y, &s->frame);
    }
    if (digit < 0)
        point_negate(term, &s->frame.t);
    if (at->at_infinity) {
        point_copy(&s->sum, term);
        fe_one(&s->frame.z);
        at->at_infinity = 0;
    } else if (!doubling) {
        fe_sub(&s->frame.t, &s->sum.x, &term->x);
        at->at_infinity = !point_add_var(&s->sum, term, &s->frame);
    } else {
        fe_sub(&s->frame.t, &term->x, &s->sum.x);
        if (point_add_var(term, &s->sum, &s->frame))
            at->at_infinity = !point_add_var(&s->sum, term, &s->frame);
    }
}

INLINE void double_sum_start(double_progress *at)
{
    motekey_wipe(at, sizeof *at);
    at->left = SCALAR_BITS + 1;
    at->at_infinity = 1;
}

INLINE void double_sum_take_position_var(key_table *s, double_progress *at, const scalar *u,
                                         const scalar *v)
{
    const unsigned position = --at->left;
    const int of_u = window_digit_var(&at->of_u, u->w, SCALAR_WORDS, position, GENERATOR_ENTRIES);
    const int of_v = window_digit_var(&at->of_v, v->w, SCALAR_WORDS, position, KEY_MULTIPLES);

    if (!at->at_infinity && of_u == 0 && of_v == 0) {
        /* Takes the positions down to the next digit too, as far as the step has time. */
        const int due = at->of_u.due > at->of_v.due ? at->of_u.due : at->of_v.due;
        const uint8_t times = (int)position - due < 4 ? (uint8_t)((int)position - due) : 4;

        at->left -= times - 1;
        point_double(&s->sum, &s->term, &s->frame, times);
    }
    if (of_u != 0) {
        const fe *x =
            (const void *)((const char *)generator_multiples + odd_place_var(of_u, sizeof(point)));

#ifdef ROM_SECTION
        number_load((word *)&s->term, x->w, sizeof(point) / sizeof(word));
        x = &s->term.x;
#endif
        double_sum_add_var(s, at, x, x + 1, of_u, 1);
    }
    if (of_v != 0) {
        const fe *x = (const void *)((const char *)s->x + odd_place_var(of_v, sizeof(fe)));

        double_sum_add_var(s, at, x, x + KEY_MULTIPLES, of_v, of_u == 0);
    }
}

/* Does a step's work, once Q's table is complete. Returns 1, having done none, when its `sum` is
 * the result. */
INTERNAL int double_sum_advance_var(key_table *s, double_progress *at, const scalar *u,
                                    const scalar *v)
{
    if (at->left == 0)
        return 1;
    for (unsigned budget = STEP_REPEATS(40); budget != 0 && at->left != 0; budget--)
        double_sum_take_position_var(s, at, u, v);
    return 0;
}

#endif
