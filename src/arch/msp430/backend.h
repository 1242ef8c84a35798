/* MSP430 and MSP430X with a multiplier. arch/chip.h explains each macro. */
#ifndef MOTEKEY_ARCH_MSP430_BACKEND_H
#define MOTEKEY_ARCH_MSP430_BACKEND_H

#if defined(__MSP430__)
#include "arch/msp430/device.h"
#define FRAME_STACK_IS_CLANGS /* too; elsewhere its frames are larger than GCC's */
#endif

#if !defined(MOTEKEY_PORTABLE) && defined(__MSP430__) && MOTEKEY_MSP430_MULTIPLIER != 0
#define MOTEKEY_MSP430 1
#define BACKEND_HAS_EVERY_FIELD
#define BACKEND_HAS_NUMBERS
#define BACKEND_HAS_WIPING
#ifndef MOTEKEY_SMALL
#define BACKEND_HAS_LADDER_curve25519
#define ROM_TABLES_ARE_CHAINED
#endif
#include "arch/msp430/cost.h"
#else
#define MOTEKEY_MSP430 0
#endif

#endif
