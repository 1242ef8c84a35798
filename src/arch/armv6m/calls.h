/* Calls the bare form of each kernel, which keeps only r7 and sp. The calling function then saves
 * the other registers once, however many kernels it calls. r7 may be the frame pointer. */
#ifndef MOTEKEY_ARCH_ARMV6M_CALLS_H
#define MOTEKEY_ARCH_ARMV6M_CALLS_H

#include "arch/reserved.h"

#if defined(__clang__)
/* It warns by itself of a reserved register among the clobbers. */
#pragma clang diagnostic error "-Winline-asm" /* see MOTEKEY_RESERVED_REGISTERS */
#else
/* After ARMv6-M these add instructions whose length the assembler does not know at once. */
#ifndef __ARM_ARCH_6M__
#define PROBE __attribute__((optimize("omit-frame-pointer", "no-stack-protector"))) RESERVED_PROBE
#else
#define PROBE RESERVED_PROBE
#endif

/* A prologue that saves a high register is longer than this one. One that saves a low register is
 * not empty. */
PROBE probe_none(void)
{
    __asm__ volatile(".set .Lplain_prologue, . - %c0" : : "i"(probe_none));
}

#define REQUIRE_FREE(name, too_short)                                                              \
    PROBE probe_##name(void)                                                                       \
    {                                                                                              \
        __asm__ volatile(".ifdef .Lplain_prologue\n.if . - %c0 == " too_short                      \
                         "\n" RESERVED_ERROR(name) ".endif\n.endif"                                \
                         :                                                                         \
                         : "i"(probe_##name)                                                       \
                         : #name);                                                                 \
    }

REQUIRE_FREE(r4, "0")
REQUIRE_FREE(r5, "0")
REQUIRE_FREE(r6, "0")
REQUIRE_FREE(r8, ".Lplain_prologue")
REQUIRE_FREE(r9, ".Lplain_prologue")
REQUIRE_FREE(r10, ".Lplain_prologue")
REQUIRE_FREE(r11, ".Lplain_prologue")
#endif

#define BARE_TEXT(symbol) #symbol
#define BARE_BRANCH(symbol) "bl " BARE_TEXT(symbol) "_bare"
#define BARE_CHANGES "r4", "r5", "r6", "r8", "r9", "r10", "r11", "r12", "lr", "cc", "memory"

#define BARE_BINARY(kernel, Result, Operand, Last)                                                 \
    INLINE void fe_##kernel(Result *r, Operand *a, Last b)                                         \
    {                                                                                              \
        register Result *r0 __asm__("r0") = r;                                                     \
        register Operand *r1 __asm__("r1") = a;                                                    \
        register Last r2 __asm__("r2") = b;                                                        \
        __asm__ volatile(BARE_BRANCH(FIELD_KERNEL(kernel))                                         \
                         : "+r"(r0), "+r"(r1), "+r"(r2)                                            \
                         :                                                                         \
                         : "r3", BARE_CHANGES);                                                    \
    }

#define BARE_UNARY(kernel, Result, Operand)                                                        \
    INLINE void fe_##kernel(Result *r, Operand *a)                                                 \
    {                                                                                              \
        register Result *r0 __asm__("r0") = r;                                                     \
        register Operand *r1 __asm__("r1") = a;                                                    \
        __asm__ volatile(BARE_BRANCH(FIELD_KERNEL(kernel))                                         \
                         : "+r"(r0), "+r"(r1)                                                      \
                         :                                                                         \
                         : "r2", "r3", BARE_CHANGES);                                              \
    }

BARE_BINARY(mul, fe, const fe, const fe *)
BARE_UNARY(sqr, fe, const fe)
BARE_BINARY(add, fe, const fe, const fe *)
BARE_BINARY(sub, fe, const fe, const fe *)
BARE_BINARY(select, fe, const fe, unsigned)
BARE_BINARY(swap, fe, fe, unsigned)

INLINE void fe_lookup(fe *r, const fe *table, unsigned index, unsigned count)
{
    register fe *r0 __asm__("r0") = r;
    register const fe *r1 __asm__("r1") = table;
    register unsigned r2 __asm__("r2") = index;
    register unsigned r3 __asm__("r3") = count;
    __asm__ volatile(BARE_BRANCH(FIELD_KERNEL(lookup))
                     : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3)
                     :
                     : BARE_CHANGES);
}
#define fe_lookup_rom fe_lookup

#if !FIELD_MONTGOMERY
INLINE void fe_canonical(fe *r)
{
    register fe *r0 __asm__("r0") = r;
    __asm__ volatile(BARE_BRANCH(FIELD_KERNEL(canonical))
                     : "+r"(r0)
                     :
                     : "r1", "r2", "r3", BARE_CHANGES);
}
#endif

#ifdef FIELD_A24
BARE_BINARY(mul_a24_add, fe, const fe, const fe *)
#endif

#ifdef FIELD_HAS_LADDER_STEP
INLINE void fe_ladder_step(fe *state, unsigned flag, unsigned sums)
{
    register fe *r0 __asm__("r0") = state;
    register unsigned r1 __asm__("r1") = flag;
    register unsigned r2 __asm__("r2") = sums;
    __asm__ volatile(BARE_BRANCH(FIELD_KERNEL(ladder_step))
                     : "+r"(r0), "+r"(r1), "+r"(r2)
                     :
                     : "r3", BARE_CHANGES);
}
#endif

#if FIELD_HAS_HALF
BARE_UNARY(half, fe, const fe)
#endif

#if FIELD_HAS_WIDE
BARE_BINARY(mul_wide, fe_wide, const fe, const fe *)
BARE_UNARY(sqr_wide, fe_wide, const fe)
BARE_UNARY(reduce, fe, fe_wide)
BARE_BINARY(wide_add, fe_wide, const fe_wide, const fe_wide *)
BARE_BINARY(wide_sub, fe_wide, const fe_wide, const fe_wide *)
BARE_BINARY(add_raw, fe, const fe, const fe *)
BARE_BINARY(wide_add_raw, fe_wide, const fe_wide, const fe_wide *)
BARE_BINARY(wide_sub_raw, fe_wide, const fe_wide, const fe_wide *)
#endif

#endif
