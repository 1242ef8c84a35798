/* A shared secret in the fewest cycles, by windows.
 * Needs: scheme/ecdh.h, which includes this.
 * Gives: shared_secret_work, shared_secret_begin, shared_secret_advance, SHARED_SECRET_DEPTH. */
#ifndef MOTEKEY_SCHEME_ECDH_WINDOWS_H
#define MOTEKEY_SCHEME_ECDH_WINDOWS_H

#include "group/weierstrass_windows.h"

/* Making the table goes deeper than inverting with 32-bit words, and where nothing is optimized. */
#ifdef __OPTIMIZE__
#define WINDOWS_FRAMES (INVERT_FRAMES + (WORD_BITS == 32))
#else
#define WINDOWS_FRAMES (INVERT_FRAMES + 3)
#endif
#define SHARED_SECRET_DEPTH STACK_DEPTH(WINDOWS_FRAMES, INVERT_ARRAYS + 4, FIELD_WORDS)

enum { WINDOWS_READING, WINDOWS_FILLING, WINDOWS_ADDING, WINDOWS_INVERTING };

typedef windows shared_secret_work;

/* Before the multiples are made, and after they are used, their place is free. */
#define IN_TABLE(type, work) ((type *)(void *)(work)->as.table.x)

NOINLINE motekey_status shared_secret_begin(windows *work, const uint8_t *secret_key,
                                            const uint8_t *peer, size_t peer_len)
{
    if (!scalar_read(IN_TABLE(scalar, work), secret_key))
        return MOTEKEY_ERROR_SECRET_KEY;
    windows_recode(work, IN_TABLE(scalar, work));
    work->phase = WINDOWS_READING;
    return point_read_begin_var(IN_TABLE(point_reader, work), &work->as.table.sum, peer, peer_len);
}

NOINLINE motekey_status shared_secret_advance(windows *work, uint8_t *shared)
{
    key_table *const table = &work->as.table;
    fe *const z = &table->frame.z;

    if (work->phase == WINDOWS_READING) {
        const motekey_status status =
            point_read_advance_var(IN_TABLE(point_reader, work), &table->sum);

        if (status != MOTEKEY_OK)
            return status;
        work->stage = 0;
    } else if (work->phase == WINDOWS_FILLING) {
        if (!key_table_advance(table, &work->stage, fe_invert_advance))
            return MOTEKEY_AGAIN;
    } else if (work->phase == WINDOWS_ADDING) {
        if (!windows_advance(work))
            return MOTEKEY_AGAIN;
        fe_sqr(z, z);
        fe_invert_start(IN_TABLE(fe_inversion, work), z);
    } else {
        if (!fe_invert_advance(IN_TABLE(fe_inversion, work), z))
            return MOTEKEY_AGAIN;
        fe_mul(z, z, &table->sum.x);
        fe_write_be(shared, z, &table->frame.t);
        return MOTEKEY_OK;
    }
    work->phase++;
    return MOTEKEY_AGAIN;
}

#endif
