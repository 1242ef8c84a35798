/* Sums of many affine points, two at a time. A pair is added first, which is cheap as it shares
 * z = 1, and then joins a Jacobian sum: 15M + 5S, where two additions in XYZZ take 16M + 4S. With a
 * doubling it is 20M + 7S, against 22M + 6S.
 * Needs: a field's parameters, with FIELD_HAS_HALF.
 * Gives: pair_sum, pair_use, pair_sum_add. */
#ifndef MOTEKEY_GROUP_WEIERSTRASS_PAIRS_H
#define MOTEKEY_GROUP_WEIERSTRASS_PAIRS_H

#include "group/weierstrass.h"

typedef struct MAY_ALIAS {
    point p;
    frame frame;
    fe pair_x; /* the pair's sum ends here and in second.x */
    point second, first;
} pair_sum;

STATIC_ASSERT(pair_is_a_point,
              offsetof(pair_sum, second) == offsetof(pair_sum, pair_x) + sizeof(fe));

typedef enum { PAIR_STARTS, PAIR_JOINS, PAIR_JOINS_DOUBLE } pair_use;

/* The pair is second + first, or second - first if `differs` is set; and its negative if `negated`
 * is set. No two points that meet may be equal or opposite. A doubling is (pair + p) + p. */
INLINE void pair_sum_add(pair_sum *s, unsigned differs, unsigned negated, pair_use use)
{
    point *const pair = (point *)&s->pair_x, *const base = &s->second;
    fe *const run = &s->first.x, *const fall = &s->first.y; /* the rise, negated */
    fe *const t = &s->frame.t, *const z = &s->frame.z;

    fe_add(t, &base->y, fall);
    fe_sub(fall, &base->y, fall);
    fe_swap(fall, t, differs);
    fe_sub(run, run, &base->x);
    fe_sqr(&pair->x, run);
    fe_mul(t, &pair->x, run);
    fe_mul(&base->x, &base->x, &pair->x);
    fe_mul(&base->y, &base->y, t);
    if (use != PAIR_STARTS) {
        fe_mul(&s->p.x, &s->p.x, &pair->x);
        fe_mul(&s->p.y, &s->p.y, t);
    }
    fe_sqr(&pair->x, fall);
    fe_sub(&pair->x, &pair->x, t);
    fe_sub(&pair->x, &pair->x, &base->x);
    fe_sub(&pair->x, &pair->x, &base->x);
    fe_sub(&base->x, &pair->x, &base->x);
    fe_mul(&base->x, &base->x, fall);
    fe_swap(&base->x, &base->y, negated);
    fe_sub(&pair->y, &base->x, &base->y);
    if (use == PAIR_STARTS) {
        point_copy(&s->p, pair);
        fe_copy(z, run);
        return;
    }
    point_scale(pair, &pair->x, &pair->y, &s->frame);
    fe_mul(z, z, run);
    if (use == PAIR_JOINS_DOUBLE) {
        fe_sub(t, &pair->x, &s->p.x);
        point_add_with_run(pair, &s->p, &s->frame);
    } else {
        fe_sub(t, &s->p.x, &pair->x);
    }
    point_add_with_run(&s->p, pair, &s->frame);
}

#endif
