/* ECDSA signing, with the nonce of RFC 6979 over HMAC-SHA-256. Noise is that RFC's additional
 * data (section 3.6). The one branch on a secret throws a nonce away, and says nothing of the next.
 * Needs: a field's, an order's and a Weierstrass curve's parameters; SUITE.
 * Gives: the public sign, at once and in steps. */
#ifndef MOTEKEY_SCHEME_ECDSA_SIGN_H
#define MOTEKEY_SCHEME_ECDSA_SIGN_H

#include "base/bytes.h"
#include "hash/drbg.h"
#include "scheme/ecdh.h"
#include "scheme/ecdsa_scalars.h"

#define NOISE_SIZE 32

STATIC_ASSERT(one_block_makes_a_nonce, SCALAR_BYTES <= sizeof((drbg_state *)0)->v);

enum { SIGN_OPEN, SIGN_REKEY, SIGN_DRAW, SIGN_MULTIPLY, SIGN_COMBINE, SIGN_INVERT };

typedef struct MAY_ALIAS {
    uint8_t phase;
    uint8_t half; /* of the generator's update */
    uint8_t seed_size;
    scalar secret, digest, r;
    drbg_state drbg; /* the nonce is the left of its V */
    union {
        uint8_t seed[2 * SCALAR_BYTES + NOISE_SIZE];
        comb comb;
        struct {
            scalar s, k;
            scalar_inversion inversion;
        } end;
    } u;
} sign_work;

typedef OP_OF(sign_work) sign_state;
OP_FITS(sign_state, SUITE(sign_op));

#define SIGN_TAG OP_TAG(SUITE(sign_step))

/* Signing does without scalar_times_radix, whose frame and scalar SCALAR_FRAMES counts. */
#define SIGN_DEPTH                                                                                 \
    LARGER(LARGER(DRBG_DEPTH(1), COMB_DEPTH(1) + sizeof(scalar)),                                  \
           STACK_DEPTH(SCALAR_FRAMES, SCALAR_ARRAYS - sizeof(scalar), 0))

NOINLINE motekey_status sign_begin(sign_work *work, const uint8_t *secret_key,
                                   const uint8_t *digest, size_t digest_len, const uint8_t *noise)
{
    uint8_t *seed = work->u.seed;

    if (digest_len == 0)
        return MOTEKEY_ERROR_LENGTH;
    if (!scalar_read(&work->secret, secret_key))
        return MOTEKEY_ERROR_SECRET_KEY;
    scalar_from_leftmost(&work->digest, digest, digest_len);
    scalar_reduce_once(&work->digest, 0);
    motekey_number_write_be(seed, work->secret.w, SCALAR_BYTES);
    motekey_number_write_be(seed + SCALAR_BYTES, work->digest.w, SCALAR_BYTES);
    work->seed_size = 2 * SCALAR_BYTES;
    if (noise != NULL) {
        motekey_bytes_copy(seed + work->seed_size, noise, NOISE_SIZE);
        work->seed_size += NOISE_SIZE;
    }
    motekey_drbg_begin(&work->drbg);
    work->phase = SIGN_OPEN;
    work->half = 0;
    return MOTEKEY_AGAIN;
}

INLINE void read_nonce(scalar *k, const sign_work *work)
{
    scalar_from_leftmost(k, work->drbg.v, sizeof work->drbg.v);
}

/* A draw after the first follows half an update with no data. */
INLINE void reject_nonce(sign_work *work)
{
    work->seed_size = 0;
    work->phase = SIGN_OPEN;
}

INLINE void draw_nonce(sign_work *work)
{
    scalar *const k = comb_scalar(&work->u.comb);

    motekey_drbg_next(&work->drbg);
    if (work->half == 0 && work->seed_size != 0) {
        work->half = 1;
        work->phase = SIGN_OPEN;
        return;
    }
    work->half = 0;
    motekey_drbg_next(&work->drbg);
    read_nonce(k, work);
    if (!scalar_is_valid(k)) {
        reject_nonce(work);
        return;
    }
    comb_start(&work->u.comb, comb_tables);
    work->phase = SIGN_MULTIPLY;
}

/* r = x(kG) mod n. On a curve of prime order, p < 2n. */
INLINE void make_r(scalar *r, comb *c)
{
    fe *const x = &comb_sum(c)->p.x;

    fe_to_number(x, comb_scratch(c));
    r->w[SCALAR_WORDS - 1] = 0;
    motekey_number_copy(r->w, x->w, FIELD_WORDS);
    scalar_reduce_once(r, 0);
}

/* Sets s to (digest + r secret) / R, and starts on R^2 / k. */
INLINE void start_s(sign_work *work)
{
    scalar *const s = &work->u.end.s;
    word *const sum = work->u.end.inversion.pair;

    motekey_number_copy(sum, work->digest.w, SCALAR_WORDS);
    for (uint8_t i = 0; i < SCALAR_WORDS; i++)
        sum[SCALAR_WORDS + i] =
            (word)motekey_number_mul_add(sum + i, work->r.w, work->secret.w[i], SCALAR_WORDS);
    scalar_over_radix(s, sum);
    read_nonce(&work->u.end.k, work);
    scalar_invert_start(&work->u.end.inversion, &work->u.end.k, 2);
}

INLINE motekey_status finish_s(sign_work *work, uint8_t *signature)
{
    const scalar *inverse = scalar_invert_advance(&work->u.end.inversion, motekey_inversion_run);
    scalar *const s = &work->u.end.s;

    if (inverse == NULL)
        return MOTEKEY_AGAIN;
    scalar_mul(s, s, inverse);
    if (!scalar_is_valid(&work->r) || !scalar_is_valid(s)) {
        reject_nonce(work);
        return MOTEKEY_AGAIN;
    }
    motekey_number_write_be(signature, work->r.w, SCALAR_BYTES);
    motekey_number_write_be(signature + SCALAR_BYTES, s->w, SCALAR_BYTES);
    return MOTEKEY_OK;
}

/* No step compresses more than four blocks. */
NOINLINE motekey_status sign_advance(sign_work *work, uint8_t *signature)
{
    switch (work->phase) {
    case SIGN_OPEN:
        motekey_drbg_open(&work->drbg, work->half);
        motekey_sha256_absorb(&work->drbg.mac.hash, work->u.seed, work->seed_size);
        break;
    case SIGN_REKEY:
        motekey_drbg_rekey(&work->drbg);
        break;
    case SIGN_DRAW:
        draw_nonce(work);
        return MOTEKEY_AGAIN;
    case SIGN_MULTIPLY:
        if (!comb_advance(&work->u.comb, comb_tables))
            return MOTEKEY_AGAIN;
        make_r(&work->r, &work->u.comb);
        break;
    case SIGN_COMBINE:
        start_s(work);
        break;
    default:
        return finish_s(work, signature);
    }
    work->phase++;
    return MOTEKEY_AGAIN;
}

motekey_status SUITE(sign_start)(SUITE(sign_op) * op, const uint8_t secret_key[SECRET_KEY_SIZE],
                                 const uint8_t *digest, size_t digest_len, const uint8_t *noise)
{
    const motekey_status status =
        sign_begin(&((sign_state *)op)->work, secret_key, digest, digest_len, noise);

    return op_settle(op, sizeof *op, SIGN_TAG, status, SIGN_DEPTH);
}

motekey_status SUITE(sign_step)(SUITE(sign_op) * op, uint8_t signature[SIGNATURE_SIZE])
{
    motekey_status status = MOTEKEY_ERROR_STATE;

    if (op_is_running(op, SIGN_TAG))
        status = sign_advance(&((sign_state *)op)->work, signature);
    zero_on_error(status, signature, SIGNATURE_SIZE);
    return op_pause(op, sizeof *op, status, SIGN_DEPTH);
}

motekey_status SUITE(sign)(uint8_t signature[SIGNATURE_SIZE],
                           const uint8_t secret_key[SECRET_KEY_SIZE], const uint8_t *digest,
                           size_t digest_len, const uint8_t *noise)
{
    sign_work work;
    motekey_status status = sign_begin(&work, secret_key, digest, digest_len, noise);

    while (status == MOTEKEY_AGAIN)
        status = sign_advance(&work, signature);
    zero_on_error(status, signature, SIGNATURE_SIZE);
    return op_conclude(&work, sizeof work, status, SIGN_DEPTH);
}

#endif
