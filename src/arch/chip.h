/* Chooses the back end. Assembly files include this too, so it holds only macros.
 *
 * Each arch/NAME/backend.h tests for its CPU, and at most one finds it. That one defines the macro
 * for each part that it supplies in assembly. Portable C supplies the others.
 *
 *   BACKEND_HAS_FIELD_name   field/kernels.h for that field; BACKEND_HAS_EVERY_FIELD for all
 *   BACKEND_HAS_LADDER_name  its ladder_step too, which takes LADDER_STEP_STACK bytes of stack
 *   BACKEND_HAS_NUMBERS      field/number_kernels.h
 *   BACKEND_HAS_WIPING       motekey_wipe, base/burn.h and base/rom.h
 *   BACKEND_CALLS            a header that stands in for field/calls.h, for those fields
 *   ROM_TABLES_ARE_CHAINED   its lookup_rom takes that form of table, for every field
 *   WORD_BITS                32, if its number kernels take such words; otherwise they have 16
 *
 * It also states what its kernels cost, for a field of `words` words:
 *
 *   PRODUCT_CYCLES(words)    at least the cycles of the slowest field product; sizes the steps
 *   KERNEL_STACK(words)      at least the stack of the deepest kernel, return address included
 *   FRAME_STACK              the stack of a C function at -Os, apart from its arrays */
#ifndef MOTEKEY_ARCH_CHIP_H
#define MOTEKEY_ARCH_CHIP_H

#include "motekey/settings.h"

/* What the compilers assume when they are told no CPU. Such code would link, and then crash.
 * Some Arduino cores tell the C compiler but not the assembler. */
#if !defined(MOTEKEY_PORTABLE) && !defined(__ASSEMBLER__) &&                                       \
    (defined(__ARM_ARCH_4T__) || (defined(__AVR_ARCH__) && __AVR_ARCH__ == 2))
#error "Compile motekey with your firmware's -mcpu or -mmcu. For an ARM7, define MOTEKEY_PORTABLE."
#endif

#include "generated/params/backends.h"

#include "arch/portable/cost.h"

#endif
