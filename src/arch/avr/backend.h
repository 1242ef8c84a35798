/* AVR cores with a multiplier. arch/chip.h explains each macro. */
#ifndef MOTEKEY_ARCH_AVR_BACKEND_H
#define MOTEKEY_ARCH_AVR_BACKEND_H

/* Flash has its own addresses on every AVR. The linker puts .progmem.gcc* right after the vectors
 * and before __trampolines_start, however much else a program keeps in flash. So 16 bits and that
 * symbol locate any constant, in a boot section above 64 KB too. */
#if defined(__AVR__)
#define ROM_SECTION(name) ".progmem.gcc_" #name
#endif

/* Both compilers number the newer tinyAVR, megaAVR and AVR Dx cores 102 to 104. Above those come
 * the large XMEGAs, where RAMPZ can extend addresses in RAM too. */
#if !defined(MOTEKEY_PORTABLE) && defined(__AVR_HAVE_MUL__) && __AVR_ARCH__ <= 104
#define MOTEKEY_AVR 1
#define BACKEND_HAS_EVERY_FIELD
#define BACKEND_HAS_NUMBERS
#define BACKEND_HAS_WIPING
#include "arch/avr/cost.h"
#if AVR_BARE_CALLS
#define BACKEND_CALLS "arch/avr/calls.h"
#endif
#else
#define MOTEKEY_AVR 0
#endif

#endif
