/* ECDSA verification for the default profile, with sliding windows. Every input is public.
 * Needs: a field's, an order's and a Weierstrass curve's parameters.
 * Gives: verify_work, verify_read_var, verify_advance_var. */
#ifndef MOTEKEY_SCHEME_ECDSA_VERIFY_WINDOWS_H
#define MOTEKEY_SCHEME_ECDSA_VERIFY_WINDOWS_H

#include "group/weierstrass_double.h"
#include "scheme/ecdh.h"
#include "scheme/ecdsa_scalars.h"

enum { VERIFY_READ_KEY, VERIFY_INVERT_S, VERIFY_FILL_TABLE, VERIFY_MULTIPLY };

typedef struct MAY_ALIAS {
    uint8_t phase, stage; /* the second is the table's */
    double_progress progress;
    scalar r;
    scalar u, v; /* at first the digest and s */
    union {
        key_table table; /* whose `sum`, the key at first, lies beyond the last two */
        key_table_division division;
        point_reader reader;
        scalar_inversion inversion;
    } as;
} verify_work;

STATIC_ASSERT(key_lies_beyond, offsetof(key_table, sum) >= sizeof(scalar_inversion));

/* The lengths of the signature and the digest are right. */
INLINE motekey_status verify_read_var(verify_work *work, const uint8_t *signature,
                                      const uint8_t *public_key, size_t public_key_len,
                                      const uint8_t *digest, size_t digest_len)
{
    motekey_number_read_be(work->r.w, signature, SCALAR_BYTES);
    motekey_number_read_be(work->v.w, signature + SCALAR_BYTES, SCALAR_BYTES);
    scalar_from_leftmost(&work->u, digest, digest_len);
    work->phase = VERIFY_READ_KEY;
    return point_read_begin_var(&work->as.reader, &work->as.table.sum, public_key, public_key_len);
}

/* Whether the sum's x is r, or r + n, which is all that p < 2n allows. Destroys r. */
INLINE int x_matches_var(key_table *s, scalar *r)
{
    fe *const x = &s->term.x;
    scalar *const n = (scalar *)&s->term;

    fe_sqr(&s->frame.z, &s->frame.z);
    do {
        motekey_number_copy(x->w, r->w, FIELD_WORDS);
#if SCALAR_WORDS > FIELD_WORDS
        if (r->w[SCALAR_WORDS - 1] != 0)
            return 0;
#endif
        if (!fe_from_number(x, &s->frame.t))
            return 0;
        fe_mul(x, x, &s->frame.z);
        if (fe_equal(x, &s->sum.x))
            return 1;
        number_load(n->w, scalar_modulus.digits, SCALAR_WORDS);
    } while (!motekey_number_add(r->w, r->w, n->w, SCALAR_WORDS));
    return 0;
}

NOINLINE motekey_status verify_advance_var(verify_work *work)
{
    key_table *const table = &work->as.table;

    if (work->phase == VERIFY_READ_KEY) {
        const motekey_status status = point_read_advance_var(&work->as.reader, &work->as.table.sum);

        if (status != MOTEKEY_OK)
            return status;
        if (!scalar_is_valid(&work->r) || !scalar_is_valid(&work->v))
            return MOTEKEY_ERROR_SIGNATURE;
        scalar_invert_start(&work->as.inversion, &work->v, 1);
    } else if (work->phase == VERIFY_INVERT_S) {
        const scalar *inverse =
            scalar_invert_advance(&work->as.inversion, motekey_inversion_run_var);

        if (inverse == NULL)
            return MOTEKEY_AGAIN;
        scalar_mul(&work->u, &work->u, inverse);
        scalar_mul(&work->v, &work->r, inverse);
        work->stage = 0;
    } else if (work->phase == VERIFY_FILL_TABLE) {
        if (!key_table_advance(table, &work->stage, fe_invert_advance_var))
            return MOTEKEY_AGAIN;
        double_sum_start(&work->progress);
    } else {
        if (!double_sum_advance_var(table, &work->progress, &work->u, &work->v))
            return MOTEKEY_AGAIN;
        return !work->progress.at_infinity && x_matches_var(table, &work->r)
                   ? MOTEKEY_OK
                   : MOTEKEY_ERROR_SIGNATURE;
    }
    work->phase++;
    return MOTEKEY_AGAIN;
}

#endif
