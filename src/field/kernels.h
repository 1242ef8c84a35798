/* The contract of a field's kernels.
 *
 * With W = FIELD_WIDTH, a multiple of 16, an element is a number below the field's bound:
 *
 *   folded fields      bound 2^W; the number x stands for x mod p, so zero has several forms
 *   Montgomery fields  bound p;   the number x stands for x / 2^W mod p
 *
 * Every kernel takes elements to elements unless it says otherwise. Any operands may be the same
 * element, unless it says otherwise. A flag is 0 or 1. No branch or address depends on an
 * element, a flag or an index. Kernels may leave secrets on the stack and in the multiplier:
 * base/burn.h erases them once a step.
 *
 * Needs: a field's parameters.
 * Gives: fe, fe_wide, and FIELD_KERNEL(name) for each kernel. */
#ifndef MOTEKEY_FIELD_KERNELS_H
#define MOTEKEY_FIELD_KERNELS_H

#include "base/compiler.h"

/* Aligned as a uint32_t. On a 32-bit CPU 13 words of 16 bits so gain two bytes of padding, which
 * may hold anything: kernels may read and write them, but no result depends on them. With words of
 * 32 bits those bytes are part of the number, and zero. */
typedef union {
    word w[FIELD_WORDS];
    uint32_t alignment;
} fe;

#if FIELD_IN_ASSEMBLY
#define KERNEL_LINKAGE extern
#else
#define KERNEL_LINKAGE                                                                             \
    NOINLINE /* or one kernel's arrays would stay on the stack under another's                     \
              */
#endif

/* In a Montgomery field any a and b with a * b < p * 2^W will do. */
KERNEL_LINKAGE void FIELD_KERNEL(mul)(fe *r, const fe *a, const fe *b);
KERNEL_LINKAGE void FIELD_KERNEL(sqr)(fe *r, const fe *a);
KERNEL_LINKAGE void FIELD_KERNEL(add)(fe *r, const fe *a, const fe *b);
KERNEL_LINKAGE void FIELD_KERNEL(sub)(fe *r, const fe *a, const fe *b);

/* r = a if the flag is set; otherwise r stays. */
KERNEL_LINKAGE void FIELD_KERNEL(select)(fe *r, const fe *a, unsigned flag);

/* Exchanges two different elements if the flag is set. */
KERNEL_LINKAGE void FIELD_KERNEL(swap)(fe *a, fe *b, unsigned flag);

/* r = table[index], reading all of the table. count is 2, 4, 8, 16 or 32, index is below it, and
 * r is outside the table. The second takes a ROM table. With ROM_TABLES_ARE_CHAINED, each entry
 * of that but the last is stored XORed with the next one. */
KERNEL_LINKAGE void FIELD_KERNEL(lookup)(fe *r, const fe *table, unsigned index, unsigned count);
KERNEL_LINKAGE void FIELD_KERNEL(lookup_rom)(fe *r, const fe *table, unsigned index,
                                             unsigned count);

#if !FIELD_MONTGOMERY
/* Reduces r below p. */
KERNEL_LINKAGE void FIELD_KERNEL(canonical)(fe *r);
#endif

#ifdef FIELD_A24
/* r = FIELD_A24 * a + b, for the Montgomery ladder's constant of at most 20 bits. */
KERNEL_LINKAGE void FIELD_KERNEL(mul_a24_add)(fe *r, const fe *a, const fe *b);

/* r = a - b and a += b, in three different elements. Only AVR's default profile has this. */
void FIELD_KERNEL(add_sub)(fe *r, fe *a, const fe *b);
#endif

#ifdef FIELD_HAS_LADDER_STEP
/* A step of Montgomery's ladder, which only assembly supplies. The state is x and z of two points,
 * their difference's u, and a scratch element. The second point becomes the sum. The first becomes
 * the double of itself or, if the flag is set, of the second. The formulas are RFC 7748's.
 * `sums` is a public flag. If it is clear, the second point may become anything. */
void FIELD_KERNEL(ladder_step)(fe state[6], unsigned flag, unsigned sums);
#endif

#if FIELD_HAS_HALF
/* r = a / 2. */
KERNEL_LINKAGE void FIELD_KERNEL(half)(fe *r, const fe *a);
#endif

#if FIELD_HAS_WIDE
/* Products whose reduction is put off, in the pairings' Montgomery fields. The bound of a wide
 * element is p * 2^W. It never overlaps an element. */
STATIC_ASSERT(halves_are_whole_words, FIELD_WIDTH % WORD_BITS == 0);
typedef union {
    word w[2 * FIELD_WORDS];
    uint32_t alignment;
} fe_wide;

/* The exact product of any numbers below 2^W. */
KERNEL_LINKAGE void FIELD_KERNEL(mul_wide)(fe_wide *r, const fe *a, const fe *b);
KERNEL_LINKAGE void FIELD_KERNEL(sqr_wide)(fe_wide *r, const fe *a);

/* r = a / 2^W mod p. Destroys a. */
KERNEL_LINKAGE void FIELD_KERNEL(reduce)(fe *r, fe_wide *a);

/* Modulo p * 2^W. */
KERNEL_LINKAGE void FIELD_KERNEL(wide_add)(fe_wide *r, const fe_wide *a, const fe_wide *b);
KERNEL_LINKAGE void FIELD_KERNEL(wide_sub)(fe_wide *r, const fe_wide *a, const fe_wide *b);

/* Modulo 2^W and 2^2W, on any numbers: the caller shows that nothing overflows. */
KERNEL_LINKAGE void FIELD_KERNEL(add_raw)(fe *r, const fe *a, const fe *b);
KERNEL_LINKAGE void FIELD_KERNEL(wide_add_raw)(fe_wide *r, const fe_wide *a, const fe_wide *b);
KERNEL_LINKAGE void FIELD_KERNEL(wide_sub_raw)(fe_wide *r, const fe_wide *a, const fe_wide *b);
#endif

#if !FIELD_IN_ASSEMBLY
#include "arch/portable/field.h"
#endif

#endif
