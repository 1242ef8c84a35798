/* The group law of y^2 = x^3 - 3x + b, for a curve of prime order: no point has y = 0.
 *
 * Points are Jacobian, (x / z^2, y / z^3), and the two that meet in a formula share their z, after
 * Meloni (2007). Each formula leaves both points over its new z. z = 0 is the point at infinity.
 * No two arguments of a function may overlap. Differences are taken in place where they can be,
 * which is quicker on MSP430.
 *
 * Needs: a field's parameters, with FIELD_HAS_HALF.
 * Gives: point, frame, point_negate, point_scale, point_double, point_add_with_run. */
#ifndef MOTEKEY_GROUP_WEIERSTRASS_H
#define MOTEKEY_GROUP_WEIERSTRASS_H

#include "field/element.h"

typedef struct MAY_ALIAS {
    fe x, y;
} point;

typedef struct MAY_ALIAS {
    fe t; /* every formula's scratch */
    fe z;
} frame;

INLINE void point_copy(point *r, const point *a)
{
    motekey_number_copy((word *)r, (const word *)a, sizeof *r / sizeof(word));
}

INTERNAL void point_negate(point *a, fe *t)
{
    CHECK(APART(a, t));
    fe_zero(t);
    fe_sub(&a->y, t, &a->y);
}

/* r = (x, y), which is affine, over the frame's z. r may be that point. 3M + S. */
INLINE void point_scale(point *r, const fe *x, const fe *y, frame *f)
{
    CHECK(APART(r, f));
    fe_sqr(&f->t, &f->z);
    fe_mul(&r->x, x, &f->t);
    fe_mul(&f->t, &f->t, &f->z);
    fe_mul(&r->y, y, &f->t);
}

/* (a, b) = (2a, a), whatever b was, once or more; but for the last step: a.y = a.y - b.y. The new z
 * is yz and not 2yz, which trades four doublings for a halving. 4M + 4S. */
INTERNAL void point_double_unsettled(point *a, point *b, frame *f, uint8_t times)
{
    fe *const slope = &f->t;

    CHECK(APART(a, b) && APART(a, f) && APART(b, f));
    for (;;) {
        fe_sqr(slope, &f->z);
        fe_mul(&f->z, &f->z, &a->y);
        fe_sqr(&b->y, &a->y);
        fe_mul(&b->x, &a->x, &b->y);
        fe_sqr(&b->y, &b->y);
        fe_add(&a->y, &a->x, slope);
        fe_sub(&a->x, &a->x, slope);
        fe_mul(slope, &a->x, &a->y);
        fe_half(&a->x, slope);
        fe_add(slope, slope, &a->x);
        fe_sqr(&a->x, slope);
        fe_sub(&a->x, &a->x, &b->x);
        fe_sub(&a->x, &a->x, &b->x);
        fe_sub(&a->y, &b->x, &a->x);
        fe_mul(&a->y, &a->y, slope);
        if (--times == 0)
            return;
        fe_sub(&a->y, &a->y, &b->y);
    }
}

INLINE void point_double(point *a, point *b, frame *f, uint8_t times)
{
    point_double_unsettled(a, b, f, times);
    fe_sub(&a->y, &a->y, &b->y);
}

/* a += b, given the run t = a.x - b.x, by which z is multiplied. So a = -b gives z = 0 with a.x
 * not 0, as it should, and a = b gives z = 0 with a.x = 0, which is wrong. Leaves in t the run
 * for b += a. 5M + 2S. */
INTERNAL void point_add_with_run(point *a, point *b, frame *f)
{
    fe *const t = &f->t, *const rise = &a->y;

    CHECK(APART(a, b) && APART(a, f) && APART(b, f));
    fe_mul(&f->z, &f->z, t);
    fe_sqr(t, t);
    fe_mul(&b->x, &b->x, t);
    fe_mul(t, &a->x, t);
    fe_sub(rise, &a->y, &b->y);
    fe_sqr(&a->x, rise);
    fe_sub(&a->x, &a->x, t);
    fe_sub(&a->x, &a->x, &b->x);
    fe_sub(t, t, &b->x);
    fe_mul(&b->y, &b->y, t);
    fe_sub(t, &b->x, &a->x);
    fe_mul(&a->y, rise, t);
    fe_sub(&a->y, &a->y, &b->y);
}

#endif
