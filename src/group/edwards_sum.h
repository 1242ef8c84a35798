/* wG + uP + vQ for public scalars, with shared doublings and sliding windows. Variable time.
 * It is quickest when u and v are half as long as n: w is cut in two, with a table for each half.
 * Needs: a field's, an order's and an Edwards curve's parameters, with generator_multiples.
 * Gives: edwards_sum, sum_start_var, sum_advance_var. */
#ifndef MOTEKEY_GROUP_EDWARDS_SUM_H
#define MOTEKEY_GROUP_EDWARDS_SUM_H

/* Twice the entries would save 4% of the cycles, and take another 512 bytes of RAM. */
#define TABLE_ENTRIES 2
#define HALF_WORDS (SCALAR_WORDS / 2)

#include "field/scalar.h"
#include "group/edwards_table.h"
#include "group/window.h"

typedef struct {
    scalar w, of_point[2];
    window_cursor half_cursors[2], point_cursors[2];
    uint16_t positions_left;
    uint8_t which, has_terms;
} edwards_sum;

/* The caller sets the scalars. */
INLINE void sum_start_var(edwards_sum *sum, edwards_point *p)
{
    unsigned words = SCALAR_WORDS;
    while (words > HALF_WORDS && !(sum->of_point[0].w[words - 1] | sum->of_point[1].w[words - 1]))
        words--;
    sum->positions_left = (uint16_t)(words * WORD_BITS + 1);
    motekey_wipe(sum->half_cursors, sizeof sum->half_cursors);
    motekey_wipe(sum->point_cursors, sizeof sum->point_cursors);
    sum->which = sum->has_terms = 0;
    fe_zero(&p->x);
    fe_one(&p->y);
    edwards_from_affine(p);
}

INLINE unsigned entry_of_var(int digit)
{
    return (unsigned)(digit < 0 ? -digit : digit) / 2;
}

/* Adds what one half of w has at the position. Returns the cost. */
NOINLINE int add_generator_digit_var(edwards_sum *sum, edwards_point *p, unsigned half)
{
    const fe *entry = generator_multiples + (half ? ADDEND_Z * GENERATOR_ENTRIES : 0), *other;
    int digit = window_digit_var(half ? &sum->half_cursors[1] : sum->half_cursors,
                                 sum->w.w + half * HALF_WORDS, HALF_WORDS, sum->positions_left,
                                 GENERATOR_ENTRIES);
    if (!digit)
        return 0;
    entry += entry_of_var(digit);
    other = entry + ADDEND_SUM * GENERATOR_ENTRIES;
    edwards_open(p);
    fe_load(&p->y, (digit < 0 ? other : entry)->w);
    fe_mul(&p->x, &p->x, &p->y);
    fe_load(&p->y, (digit < 0 ? entry : other)->w);
    fe_mul(&p->h, &p->h, &p->y);
    fe_load(&p->y, entry[ADDEND_PRODUCT * GENERATOR_ENTRIES].w);
    fe_mul(&p->y, &p->y, &p->e);
    edwards_close_var(p, digit < 0);
    return EDWARDS_ADD_COST;
}

/* Likewise for P or Q, which was affine when its table was filled. */
NOINLINE int add_point_digit_var(edwards_sum *sum, edwards_point *p, const edwards_table *tables,
                                 unsigned which)
{
    int digit =
        window_digit_var(which ? &sum->point_cursors[1] : sum->point_cursors,
                         sum->of_point[which].w, SCALAR_WORDS, sum->positions_left, TABLE_ENTRIES);
    if (!digit)
        return 0;
    edwards_add_entry_var(p, tables[which].parts[0] + entry_of_var(digit), digit < 0,
                          !entry_of_var(digit));
    return EDWARDS_ADD_COST;
}

/* Does a step's work, with the odd multiples of P and Q. Returns 1 when the point is the sum. */
INLINE int sum_advance_var(edwards_sum *sum, edwards_point *p, const edwards_table tables[2])
{
    /* A position takes two turns, each with one half of w and one point. The last may be full. */
    int budget = (int)STEP_REPEATS(1) - EDWARDS_DOUBLE_COST - 2 * EDWARDS_ADD_COST;
    do {
        int cost;
        if (!sum->which) {
            sum->positions_left--;
            if (sum->has_terms)
                edwards_double(p);
            budget -= EDWARDS_DOUBLE_COST;
        }
        cost = add_generator_digit_var(sum, p, sum->which);
        cost += add_point_digit_var(sum, p, tables, sum->which);
        sum->has_terms |= (uint8_t)cost;
        sum->which ^= 1;
        budget -= cost;
        if (!sum->which && !sum->positions_left)
            return 1;
    } while (budget >= 0);
    return 0;
}

#endif
