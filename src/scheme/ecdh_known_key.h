/* With MOTEKEY_KNOWN_KEY, a secret against that one key takes the comb that public keys do. Whether
 * a comb meets an exception depends on the scalar alone, so it serves any point of the group.
 * Needs: scheme/ecdh.h, which includes this; the header that `motekey known-key` writes.
 * Gives: known_work, known_begin, known_advance, KNOWN_DEPTH. */
#ifndef MOTEKEY_SCHEME_ECDH_KNOWN_KEY_H
#define MOTEKEY_SCHEME_ECDH_KNOWN_KEY_H

#include "base/bytes.h"
#include "motekey_known_key.h"

#define KNOWN_DEPTH (FRAME_STACK + LARGER(LEAN_DEPTH, COMB_DEPTH(0)))

STATIC_ASSERT(known_tables_are_whole, sizeof known_tables == sizeof comb_tables);

/* The comb lies over the ladder's work, whose first byte then has a phase that the ladder lacks. */
enum { AGREE_COMBING = AGREE_INVERTING + 1 };

typedef union MAY_ALIAS {
    lean_work lean;
    struct {
        uint8_t phase;
        comb comb;
    } known;
} known_work;

NOINLINE motekey_status known_begin(known_work *work, const uint8_t *secret_key,
                                    const uint8_t *peer, size_t peer_len)
{
    comb *const c = &work->known.comb;

    motekey_rom_read(work, known_key, POINT_SIZE);
    if (peer_len != POINT_SIZE || !bytes_equal((const uint8_t *)work, peer, POINT_SIZE))
        return lean_begin(&work->lean, secret_key, peer, peer_len);
    if (!scalar_read(comb_scalar(c), secret_key))
        return MOTEKEY_ERROR_SECRET_KEY;
    work->known.phase = AGREE_COMBING;
    comb_start(c, known_tables);
    return MOTEKEY_AGAIN;
}

NOINLINE motekey_status known_advance(known_work *work, uint8_t *shared)
{
    comb *const c = &work->known.comb;

    if (work->known.phase != AGREE_COMBING)
        return lean_advance(&work->lean, shared);
    if (!comb_advance(c, known_tables))
        return MOTEKEY_AGAIN;
    fe_write_be(shared, &comb_sum(c)->p.x, comb_scratch(c));
    return MOTEKEY_OK;
}

#endif
