/* What the MSP430 kernels cost; arch/chip.h explains each figure. */
#ifndef MOTEKEY_ARCH_MSP430_COST_H
#define MOTEKEY_ARCH_MSP430_COST_H

/* Stand-ins for files that have no field. A field's macros hide them. */
#if !defined(__ASSEMBLER__) && !defined(FIELD_MONTGOMERY)
enum { FIELD_MONTGOMERY, FIELD_NEGATED_INVERSE };
#endif

/* Whether the reduction takes as many products as the multiplication. */
#define MSP430_REDUCES_BY_ROWS (FIELD_MONTGOMERY && FIELD_NEGATED_INVERSE != 1)

/* The cycles are those of the classic CPU with the 16-bit multiplier, which is the slowest. */
#ifdef MOTEKEY_SMALL
#define PRODUCT_CYCLES(words)                                                                      \
    ((MSP430_REDUCES_BY_ROWS ? 36L * (words) + 145 : 14L * (words) + 72) * (words))
#define KERNEL_STACK(words) (4 * (words) + 32 + 14 * ((words) == 10))
#else
#define PRODUCT_CYCLES(words)                                                                      \
    ((MSP430_REDUCES_BY_ROWS ? 11L * (words) + 153 : 10L * (words) + 40) * (words))
#define KERNEL_STACK(words)                                                                        \
    ((words) < 10 ? 30 : (MSP430_REDUCES_BY_ROWS ? 9 * (words) + 32 : 7 * (words) + 8))
#endif
#define LADDER_STEP_STACK (KERNEL_STACK(16) + 6) /* and its own three arguments */
#define FRAME_STACK 16                           /* a return address and seven registers */
#define AES_KERNEL_STACK 40
#define SHA256_KERNEL_STACK 86
#define SHA512_KERNEL_STACK 150

#endif
