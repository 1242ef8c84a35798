/* Key agreement on a Weierstrass curve of prime order, as in SEC 1: the method that
 * scheme/key_agreement.h asks for.
 * Needs: a field's, an order's and a Weierstrass curve's parameters; SUITE and SUITE_NAME.
 * Gives: the public functions of scheme/key_agreement.h, and scalar_read. With
 * HAS_LEAN_SECRET, shared_secret takes windows in the default profile, and lean_secret the ladder.
 */
#ifndef MOTEKEY_SCHEME_ECDH_H
#define MOTEKEY_SCHEME_ECDH_H

#include "field/invert.h"
#include "group/sec1.h"
#include "group/weierstrass_comb.h"
#include "scheme/op.h"
#include "scheme/seed.h"

#define SECRET_KEY_SIZE SCALAR_BYTES
#define PUBLIC_KEY_SIZE POINT_SIZE
#define SHARED_SECRET_SIZE FIELD_BYTES

#define DERIVE_DEPTH SEED_SCALAR_DEPTH(1, sizeof(scalar))
#define PUBLIC_KEY_DEPTH COMB_DEPTH(1)

NOINLINE void derive_secret_key(uint8_t *secret_key, const uint8_t *seed)
{
    scalar k;

    scalar_from_seed(&k, seed);
    motekey_number_write_be(secret_key, k.w, SCALAR_BYTES);
}

/* Returns whether it is 1 to n-1. */
INTERNAL unsigned scalar_read(scalar *k, const uint8_t *bytes)
{
    motekey_number_read_be(k->w, bytes, SCALAR_BYTES);
    return scalar_is_valid(k);
}

typedef comb public_key_work;

NOINLINE motekey_status public_key_begin(public_key_work *work, const uint8_t *secret_key)
{
    if (!scalar_read(comb_scalar(work), secret_key))
        return MOTEKEY_ERROR_SECRET_KEY;
    comb_start(work, comb_tables);
    return MOTEKEY_AGAIN;
}

NOINLINE motekey_status public_key_advance(public_key_work *work, uint8_t *public_key)
{
    if (!comb_advance(work, comb_tables))
        return MOTEKEY_AGAIN;
    comb_finish_y(work);
    point_write(public_key, &comb_sum(work)->p, comb_scratch(work));
    return MOTEKEY_OK;
}

#include "scheme/ecdh_ladder.h"

#if defined(HAS_LEAN_SECRET) && !defined(MOTEKEY_SMALL)
#include "scheme/ecdh_windows.h"
#else
#define shared_secret_work lean_work
#define shared_secret_begin lean_begin
#define shared_secret_advance lean_advance
#define SHARED_SECRET_DEPTH LEAN_DEPTH
#endif

#include "scheme/key_agreement.h"

#ifdef HAS_LEAN_SECRET
#define CALL(name) SUITE(lean_secret##name)
#if defined(MOTEKEY_KNOWN_KEY) && !defined(MOTEKEY_SMALL)
#include "scheme/ecdh_known_key.h"
#define METHOD(name) known##name
#define METHOD_DEPTH KNOWN_DEPTH
#else
#define METHOD(name) lean##name
#define METHOD_DEPTH LEAN_DEPTH
#endif
#include "scheme/secret_calls.h"
#endif

#endif
