/* P, 3P, ... 15P in affine form, for a public point P, with one inversion.
 *
 * Each multiple is the one before plus 2P, over a z that they share, and the addition multiplies z
 * by their run. As in Longa and Miri (2008), a multiple keeps that run in place of its x. Then one
 * pass back from 1 / z finds each earlier 1 / z, and each x from that of 2P.
 *
 * Needs: a field's parameters, with FIELD_HAS_HALF; an order above 16.
 * Gives: key_table, key_table_division, entry_place, key_table_advance. */
#ifndef MOTEKEY_GROUP_WEIERSTRASS_TABLE_H
#define MOTEKEY_GROUP_WEIERSTRASS_TABLE_H

#include "field/invert.h"
#include "group/weierstrass.h"

enum { KEY_MULTIPLES = 8 };

/* The room beside the multiples is free for a sum of them afterwards. */
typedef struct MAY_ALIAS {
    fe x[KEY_MULTIPLES], y[KEY_MULTIPLES];
    frame frame;
    point sum, term;
} key_table;

/* Lies over a table while its z is inverted. Keep the two in a union. */
typedef struct MAY_ALIAS {
    fe multiples[2 * KEY_MULTIPLES];
    frame frame;
    fe_inversion inversion;
} key_table_division;

/* The offset in bytes of an array's entry. */
INLINE unsigned entry_place(unsigned index, unsigned size)
{
    unsigned place = 0;

#ifdef __OPTIMIZE__
    if ((size & (size - 1)) == 0)
        return index * size;
#endif
    for (; index != 0; index--) {
        place += size;
        HIDE(place); /* or clang multiplies, with a helper that MSP430 lacks */
    }
    return place;
}

/* Leaves 2P in `sum`, the multiple of that index in `term`, and their run in the frame. */
INLINE void key_table_extend(key_table *table, uint8_t index)
{
    fe *const x = (void *)((char *)table->x + entry_place(index, sizeof(fe)));
    point *const latest = index == 0 ? &table->sum : &table->term;
    frame *const f = &table->frame;

    if (index != 0) {
        point_add_with_run(latest, &table->sum, f);
        fe_sub(&f->t, &latest->x, &table->sum.x);
    }
    fe_copy(x, index == 0 ? &latest->x : &f->t);
    fe_copy(x + KEY_MULTIPLES, &latest->y);
    if (index == 0) {
        fe_one(&f->z);
        point_double(&table->sum, &table->term, f, 1);
        fe_sub(&f->t, &table->term.x, &table->sum.x);
    }
}

/* The frame holds 2P's x and 1 / z. 4M + S for each multiple. */
INLINE void key_table_normalize(key_table *table)
{
    fe *const inverse = &table->frame.z, *const x_of_double = &table->frame.t;
    fe *const power = &table->sum.x, *const last = table->x + KEY_MULTIPLES - 1;

    for (fe *x = last; x != table->x; x--) {
        if (x != last)
            fe_mul(inverse, inverse, x);
        fe_sqr(power, inverse);
        if (x == last)
            fe_mul(x_of_double, x_of_double, power);
        fe_mul(x, x, power);
        fe_add(x, x, x_of_double);
        fe_mul(power, power, inverse);
        fe_mul(x + KEY_MULTIPLES, x + KEY_MULTIPLES, power);
    }
}

/* Does a step's work, from P in `sum` and a stage of zero. Returns 1 when the table is complete.
 * `invert` is fe_invert_advance, or its variable-time form. */
INLINE int key_table_advance(key_table *table, uint8_t *stage, int (*invert)(fe_inversion *, fe *))
{
    key_table_division *const division = (void *)table;

    if (*stage < KEY_MULTIPLES) {
        key_table_extend(table, *stage);
    } else if (*stage == KEY_MULTIPLES) {
        fe_copy(&division->frame.t, &table->sum.x);
        fe_invert_start(&division->inversion, &division->frame.z);
    } else if (*stage == KEY_MULTIPLES + 1) {
        if (!invert(&division->inversion, &division->frame.z))
            return 0;
    } else {
        key_table_normalize(table);
        return 1;
    }
    ++*stage;
    return 0;
}

#endif
