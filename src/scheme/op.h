/* What every call made in steps shares.
 *
 * A call's work is a state, a `begin` that fills it from the inputs, and an `advance` that does one
 * step and writes the outputs in the last. Both are NOINLINE, so that the public function holds no
 * secret in its own frame or registers, and all that they leave is below it. */
#ifndef MOTEKEY_SCHEME_OP_H
#define MOTEKEY_SCHEME_OP_H

#include "base/burn.h"
#include "motekey/common.h"

/* The private form of an `op`. */
#define OP_OF(work_type)                                                                           \
    struct MAY_ALIAS {                                                                             \
        uint32_t tag;                                                                              \
        work_type work;                                                                            \
    }

/* Ties the private form to its public type, whose size tools/suites takes from this. */
#ifdef MOTEKEY_MEASURING
#define OP_SIZE(state, op)                                                                         \
    __attribute__((externally_visible)) const char size_of_##op[sizeof(state)] = {1}
#else
#define OP_SIZE(state, op) STATIC_ASSERT(fits_##op, sizeof(state) <= sizeof(op))
#endif
#define OP_FITS(state, op) OP_SIZE(state, op)

typedef uint32_t MAY_ALIAS op_tag;

/* Marks an `op` as running, and says for which step function: callers keep ops in unions. */
#define OP_TAG(step) ((uint32_t)(uintptr_t)(step) ^ 0x6B650000UL)

INLINE int op_is_running(const void *op, uint32_t tag)
{
    return *(const op_tag *)op == tag;
}

/* Ends a call made at once: wipes its work, and burns `depth` bytes of stack. */
INLINE motekey_status op_conclude(void *work, size_t size, motekey_status status, size_t depth)
{
    motekey_wipe(work, size);
    motekey_burn(depth);
    return status;
}

/* Ends a step: wipes `op` unless it runs on, and burns `depth` bytes of stack. */
INLINE motekey_status op_pause(void *op, size_t size, motekey_status status, size_t depth)
{
    if (status != MOTEKEY_AGAIN)
        motekey_wipe(op, size);
    motekey_burn(depth);
    return status;
}

/* The same for a start or a verifier's step, which also marks `op` as running. */
INLINE motekey_status op_settle(void *op, size_t size, uint32_t tag, motekey_status status,
                                size_t depth)
{
    if (status == MOTEKEY_AGAIN)
        *(op_tag *)op = tag;
    return op_pause(op, size, status, depth);
}

INLINE void zero_on_error(motekey_status status, void *output, size_t size)
{
    if (status < 0)
        motekey_wipe(output, size);
}

#define LARGER(a, b) ((a) > (b) ? (a) : (b))

#endif
