/* field/kernels.h for secp160r1. A bare kernel may change all but r7 and sp.
 * Written by tools/arch/armv6m/kernels; do not edit. */
#include "arch/chip.h"

#if MOTEKEY_ARMV6M
#include "generated/armv6m/armv6m_macros.inc"

#ifdef MOTEKEY_SMALL
/* Writes at r0 the product of the 20 bytes at r1 and at r2, a row for each limb of the second.
 * Keeps only sp. */
local_function whole_product
    movs r3, #0; movs r4, #20; mov r10, r1; add r10, r4; mov r11, r2
    add r11, r4
1:
    subs r4, #4; str r3, [r0, r4]; bne 1b
2:
    ldm r2!, {r3}; mov r12, r2; uxth r4, r3; mov r8, r4; lsrs r3, #16; mov r9, r3
    movs r3, #0
3:
    /* r7 : r6 = a limb's product. With the carry r3 and the old limb, it still fits. */
    ldm r1!, {r4}; lsrs r5, r4, #16; uxth r4, r4; mov r6, r8; mov r7, r9
    movs r2, r4; muls r4, r7; muls r7, r5; muls r5, r6; muls r6, r2
    lsls r2, r4, #16; lsrs r4, #16; adds r6, r2; adcs r7, r4
    lsls r2, r5, #16; lsrs r5, #16; adds r6, r2; adcs r7, r5
    ldr r2, [r0]; adds r6, r3; movs r3, #0; adcs r7, r3; adds r6, r2; adcs r3, r7
    stm r0!, {r6}; cmp r1, r10; bne 3b
    str r3, [r0]; subs r0, #16; subs r1, #20
    mov r2, r12; cmp r2, r11; bne 2b; bx lr
end_function whole_product
#else
/* Writes at r0 the product of the 5 limbs at r1 and at r2. Keeps only sp. */
local_function whole_product
    push {r0, lr}
    sub sp, #20
    ldr r5, [r1, #12]; uxth r4, r5; lsrs r5, #16
    ldr r7, [r1, #16]; uxth r6, r7; lsrs r7, #16
    push {r4, r5, r6, r7}
    ldr r5, [r2, #12]; uxth r4, r5; lsrs r5, #16
    ldr r7, [r2, #16]; uxth r6, r7; lsrs r7, #16
    push {r4, r5, r6, r7}
    ldr r5, [r2, #4]; uxth r4, r5; lsrs r5, #16
    ldr r7, [r2, #8]; uxth r6, r7; lsrs r7, #16
    push {r4, r5, r6, r7}
    ldr r5, [r2, #0]; uxth r4, r5; lsrs r5, #16
    push {r4, r5}
    ldm r1!, {r2, r3, r4}
    uxth r0, r2; mov r8, r0; lsrs r2, #16; mov r9, r2
    uxth r0, r3; mov r10, r0; lsrs r3, #16; mov r11, r3
    uxth r0, r4; mov r12, r0; lsrs r4, #16; mov lr, r4
    /* Odd places. */
    ldr r7, [sp, #4]; mov r0, r8; muls r0, r7; mov r1, r10; muls r1, r7; mov r2, r12; muls r2, r7
    ldr r3, [sp, #40]; muls r3, r7; ldr r4, [sp, #48]; muls r4, r7
    ldr r7, [sp, #0]; mov r6, r9; muls r6, r7; adds r0, r6; mov r6, r11; muls r6, r7; adcs r1, r6
    mov r6, lr; muls r6, r7; adcs r2, r6; ldr r6, [sp, #44]; muls r6, r7; adcs r3, r6
    ldr r6, [sp, #52]; muls r6, r7; adcs r4, r6
    retire r0, 56
    ldr r7, [sp, #12]; mov r6, r8; muls r6, r7; adds r1, r6; mov r6, r10; muls r6, r7; adcs r2, r6
    mov r6, r12; muls r6, r7; adcs r3, r6; ldr r6, [sp, #40]; muls r6, r7; adcs r4, r6
    ldr r6, [sp, #48]; muls r6, r7; adcs r0, r6
    ldr r7, [sp, #8]; mov r6, r9; muls r6, r7; adds r1, r6; mov r6, r11; muls r6, r7; adcs r2, r6
    mov r6, lr; muls r6, r7; adcs r3, r6; ldr r6, [sp, #44]; muls r6, r7; adcs r4, r6
    ldr r6, [sp, #52]; muls r6, r7; adcs r0, r6
    retire r1, 60
    ldr r7, [sp, #20]; mov r6, r8; muls r6, r7; adds r2, r6; mov r6, r10; muls r6, r7; adcs r3, r6
    mov r6, r12; muls r6, r7; adcs r4, r6; ldr r6, [sp, #40]; muls r6, r7; adcs r0, r6
    ldr r6, [sp, #48]; muls r6, r7; adcs r1, r6
    ldr r7, [sp, #16]; mov r6, r9; muls r6, r7; adds r2, r6; mov r6, r11; muls r6, r7; adcs r3, r6
    mov r6, lr; muls r6, r7; adcs r4, r6; ldr r6, [sp, #44]; muls r6, r7; adcs r0, r6
    ldr r6, [sp, #52]; muls r6, r7; adcs r1, r6
    retire r2, 64
    ldr r7, [sp, #28]; mov r6, r8; muls r6, r7; adds r3, r6; mov r6, r10; muls r6, r7; adcs r4, r6
    mov r6, r12; muls r6, r7; adcs r0, r6; ldr r6, [sp, #40]; muls r6, r7; adcs r1, r6
    ldr r6, [sp, #48]; muls r6, r7; adcs r2, r6
    ldr r7, [sp, #24]; mov r6, r9; muls r6, r7; adds r3, r6; mov r6, r11; muls r6, r7; adcs r4, r6
    mov r6, lr; muls r6, r7; adcs r0, r6; ldr r6, [sp, #44]; muls r6, r7; adcs r1, r6
    ldr r6, [sp, #52]; muls r6, r7; adcs r2, r6
    retire r3, 68
    ldr r7, [sp, #36]; mov r6, r8; muls r6, r7; adds r4, r6; mov r6, r10; muls r6, r7; adcs r0, r6
    mov r6, r12; muls r6, r7; adcs r1, r6; ldr r6, [sp, #40]; muls r6, r7; adcs r2, r6
    ldr r6, [sp, #48]; muls r6, r7; adcs r3, r6
    ldr r7, [sp, #32]; mov r6, r9; muls r6, r7; adds r4, r6; mov r6, r11; muls r6, r7; adcs r0, r6
    mov r6, lr; muls r6, r7; adcs r1, r6; ldr r6, [sp, #44]; muls r6, r7; adcs r2, r6
    ldr r6, [sp, #52]; muls r6, r7; adcs r3, r6
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r7, #0; adcs r7, r7
    realign r7, r3, 16, r6; realign r3, r2, 16, r6; realign r2, r1, 16, r6; realign r1, r0, 16, r6
    realign r0, r4, 16, r6
    push {r0, r1, r2, r3, r7}
    add r0, sp, #76; ldm r0, {r0, r1, r2, r3}
    realign r4, r3, 16, r6; realign r3, r2, 16, r6; realign r2, r1, 16, r6; realign r1, r0, 16, r6
    lsls r0, #16
    /* Even places. */
    ldr r7, [sp, #20]; mov r6, r8; muls r6, r7; adds r0, r6; mov r6, r10; muls r6, r7; adcs r1, r6
    mov r6, r12; muls r6, r7; adcs r2, r6; ldr r6, [sp, #60]; muls r6, r7; adcs r3, r6
    ldr r6, [sp, #68]; muls r6, r7; adcs r4, r6
    retire r0, 76
    ldr r7, [sp, #24]; mov r6, r9; muls r6, r7; adds r1, r6; mov r6, r11; muls r6, r7; adcs r2, r6
    mov r6, lr; muls r6, r7; adcs r3, r6; ldr r6, [sp, #64]; muls r6, r7; adcs r4, r6
    ldr r6, [sp, #72]; muls r6, r7; adcs r0, r6
    ldr r7, [sp, #28]; mov r6, r8; muls r6, r7; adds r1, r6; mov r6, r10; muls r6, r7; adcs r2, r6
    mov r6, r12; muls r6, r7; adcs r3, r6; ldr r6, [sp, #60]; muls r6, r7; adcs r4, r6
    ldr r6, [sp, #68]; muls r6, r7; adcs r0, r6
    retire r1, 80
    ldr r7, [sp, #32]; mov r6, r9; muls r6, r7; adds r2, r6; mov r6, r11; muls r6, r7; adcs r3, r6
    mov r6, lr; muls r6, r7; adcs r4, r6; ldr r6, [sp, #64]; muls r6, r7; adcs r0, r6
    ldr r6, [sp, #72]; muls r6, r7; adcs r1, r6
    ldr r7, [sp, #36]; mov r6, r8; muls r6, r7; adds r2, r6; mov r6, r10; muls r6, r7; adcs r3, r6
    mov r6, r12; muls r6, r7; adcs r4, r6; ldr r6, [sp, #60]; muls r6, r7; adcs r0, r6
    ldr r6, [sp, #68]; muls r6, r7; adcs r1, r6
    retire r2, 84
    ldr r7, [sp, #40]; mov r6, r9; muls r6, r7; adds r3, r6; mov r6, r11; muls r6, r7; adcs r4, r6
    mov r6, lr; muls r6, r7; adcs r0, r6; ldr r6, [sp, #64]; muls r6, r7; adcs r1, r6
    ldr r6, [sp, #72]; muls r6, r7; adcs r2, r6
    ldr r7, [sp, #44]; mov r6, r8; muls r6, r7; adds r3, r6; mov r6, r10; muls r6, r7; adcs r4, r6
    mov r6, r12; muls r6, r7; adcs r0, r6; ldr r6, [sp, #60]; muls r6, r7; adcs r1, r6
    ldr r6, [sp, #68]; muls r6, r7; adcs r2, r6
    retire r3, 88
    ldr r7, [sp, #48]; mov r6, r9; muls r6, r7; adds r4, r6; mov r6, r11; muls r6, r7; adcs r0, r6
    mov r6, lr; muls r6, r7; adcs r1, r6; ldr r6, [sp, #64]; muls r6, r7; adcs r2, r6
    ldr r6, [sp, #72]; muls r6, r7; adcs r3, r6
    ldr r7, [sp, #52]; mov r6, r8; muls r6, r7; adds r4, r6; mov r6, r10; muls r6, r7; adcs r0, r6
    mov r6, r12; muls r6, r7; adcs r1, r6; ldr r6, [sp, #60]; muls r6, r7; adcs r2, r6
    ldr r6, [sp, #68]; muls r6, r7; adcs r3, r6
    retire r4, 92
    ldr r7, [sp, #56]; mov r6, r9; muls r6, r7; adds r0, r6; mov r6, r11; muls r6, r7; adcs r1, r6
    mov r6, lr; muls r6, r7; adcs r2, r6; ldr r6, [sp, #64]; muls r6, r7; adcs r3, r6
    ldr r6, [sp, #72]; muls r6, r7; adcs r4, r6
    pop {r6, r7}
    adds r0, r6; adcs r1, r7
    pop {r6, r7}
    adcs r2, r6; adcs r3, r7
    pop {r6}
    adcs r4, r6
    add sp, #56
    ldr r7, [sp, #20]; adds r7, #20; stm r7!, {r0, r1, r2, r3, r4}
    pop {r0, r1, r2, r3, r4}
    subs r7, #40; stm r7!, {r0, r1, r2, r3, r4}
    pop {r0, pc}
end_function whole_product

/* Writes at r0 the product of the 5 limbs at r1 and itself. Keeps only sp. */
local_function whole_square
    push {r0, lr}
    sub sp, #20
    ldr r5, [r1, #12]; uxth r4, r5; lsrs r5, #16
    ldr r7, [r1, #16]; uxth r6, r7; lsrs r7, #16
    push {r4, r5, r6, r7}
    ldm r1!, {r2, r3, r4}
    uxth r0, r2; mov r8, r0; lsrs r2, #16; mov r9, r2
    uxth r0, r3; mov r10, r0; lsrs r3, #16; mov r11, r3
    uxth r0, r4; mov r12, r0; lsrs r4, #16; mov lr, r4
    /* Odd places. */
    mov r7, r9; mov r0, r8; muls r0, r7; mov r1, r10; muls r1, r7; mov r2, r12; muls r2, r7
    ldr r3, [sp, #0]; muls r3, r7; ldr r4, [sp, #8]; muls r4, r7
    str r0, [sp, #16]; movs r0, #0
    mov r7, r11; mov r6, r8; muls r6, r7; adds r1, r6; mov r6, r10; muls r6, r7; adcs r2, r6
    mov r6, r12; muls r6, r7; adcs r3, r6; ldr r6, [sp, #0]; muls r6, r7; adcs r4, r6
    ldr r6, [sp, #8]; muls r6, r7; adcs r0, r6
    str r1, [sp, #20]; movs r1, #0
    mov r7, lr; mov r6, r8; muls r6, r7; adds r2, r6; mov r6, r10; muls r6, r7; adcs r3, r6
    mov r6, r12; muls r6, r7; adcs r4, r6; ldr r6, [sp, #0]; muls r6, r7; adcs r0, r6
    ldr r6, [sp, #8]; muls r6, r7; adcs r1, r6
    str r2, [sp, #24]; movs r2, #0
    ldr r7, [sp, #4]; mov r6, r8; muls r6, r7; adds r3, r6; mov r6, r10; muls r6, r7; adcs r4, r6
    mov r6, r12; muls r6, r7; adcs r0, r6; ldr r6, [sp, #0]; muls r6, r7; adcs r1, r6
    ldr r6, [sp, #8]; muls r6, r7; adcs r2, r6
    str r3, [sp, #28]; movs r3, #0
    ldr r7, [sp, #12]; mov r6, r8; muls r6, r7; adds r4, r6; mov r6, r10; muls r6, r7; adcs r0, r6
    mov r6, r12; muls r6, r7; adcs r1, r6; ldr r6, [sp, #0]; muls r6, r7; adcs r2, r6
    ldr r6, [sp, #8]; muls r6, r7; adcs r3, r6
    /* Shifted into place, their high half waits and their low half is the window. */
    lsrs r7, r3, #15
    realign r3, r2, 17, r6; realign r2, r1, 17, r6; realign r1, r0, 17, r6; realign r0, r4, 17, r6
    push {r0, r1, r2, r3, r7}
    add r0, sp, #36; ldm r0, {r0, r1, r2, r3}
    realign r4, r3, 17, r6; realign r3, r2, 17, r6; realign r2, r1, 17, r6; realign r1, r0, 17, r6
    lsls r0, #17
    /* Even places. */
    mov r7, r8; mov r6, r8; muls r6, r7; adds r0, r6; mov r6, r10; muls r6, r7; adcs r1, r6
    mov r6, r12; muls r6, r7; adcs r2, r6; ldr r6, [sp, #20]; muls r6, r7; adcs r3, r6
    ldr r6, [sp, #28]; muls r6, r7; adcs r4, r6
    retire r0, 36
    mov r7, r9; mov r6, r9; muls r6, r7; adds r1, r6; mov r6, r11; muls r6, r7; adcs r2, r6
    mov r6, lr; muls r6, r7; adcs r3, r6; ldr r6, [sp, #24]; muls r6, r7; adcs r4, r6
    ldr r6, [sp, #32]; muls r6, r7; adcs r0, r6
    mov r7, r10; mov r6, r8; muls r6, r7; adds r1, r6; mov r6, r10; muls r6, r7; adcs r2, r6
    mov r6, r12; muls r6, r7; adcs r3, r6; ldr r6, [sp, #20]; muls r6, r7; adcs r4, r6
    ldr r6, [sp, #28]; muls r6, r7; adcs r0, r6
    retire r1, 40
    mov r7, r11; mov r6, r9; muls r6, r7; adds r2, r6; mov r6, r11; muls r6, r7; adcs r3, r6
    mov r6, lr; muls r6, r7; adcs r4, r6; ldr r6, [sp, #24]; muls r6, r7; adcs r0, r6
    ldr r6, [sp, #32]; muls r6, r7; adcs r1, r6
    mov r7, r12; mov r6, r8; muls r6, r7; adds r2, r6; mov r6, r10; muls r6, r7; adcs r3, r6
    mov r6, r12; muls r6, r7; adcs r4, r6; ldr r6, [sp, #20]; muls r6, r7; adcs r0, r6
    ldr r6, [sp, #28]; muls r6, r7; adcs r1, r6
    retire r2, 44
    mov r7, lr; mov r6, r9; muls r6, r7; adds r3, r6; mov r6, r11; muls r6, r7; adcs r4, r6
    mov r6, lr; muls r6, r7; adcs r0, r6; ldr r6, [sp, #24]; muls r6, r7; adcs r1, r6
    ldr r6, [sp, #32]; muls r6, r7; adcs r2, r6
    ldr r7, [sp, #20]; mov r6, r8; muls r6, r7; adds r3, r6; mov r6, r10; muls r6, r7; adcs r4, r6
    mov r6, r12; muls r6, r7; adcs r0, r6; ldr r6, [sp, #20]; muls r6, r7; adcs r1, r6
    ldr r6, [sp, #28]; muls r6, r7; adcs r2, r6
    retire r3, 48
    ldr r7, [sp, #24]; mov r6, r9; muls r6, r7; adds r4, r6; mov r6, r11; muls r6, r7; adcs r0, r6
    mov r6, lr; muls r6, r7; adcs r1, r6; ldr r6, [sp, #24]; muls r6, r7; adcs r2, r6
    ldr r6, [sp, #32]; muls r6, r7; adcs r3, r6
    ldr r7, [sp, #28]; mov r6, r8; muls r6, r7; adds r4, r6; mov r6, r10; muls r6, r7; adcs r0, r6
    mov r6, r12; muls r6, r7; adcs r1, r6; ldr r6, [sp, #20]; muls r6, r7; adcs r2, r6
    ldr r6, [sp, #28]; muls r6, r7; adcs r3, r6
    retire r4, 52
    ldr r7, [sp, #32]; mov r6, r9; muls r6, r7; adds r0, r6; mov r6, r11; muls r6, r7; adcs r1, r6
    mov r6, lr; muls r6, r7; adcs r2, r6; ldr r6, [sp, #24]; muls r6, r7; adcs r3, r6
    ldr r6, [sp, #32]; muls r6, r7; adcs r4, r6
    pop {r6, r7}
    adds r0, r6; adcs r1, r7
    pop {r6, r7}
    adcs r2, r6; adcs r3, r7
    pop {r6}
    adcs r4, r6
    add sp, #16
    ldr r7, [sp, #20]; adds r7, #20; stm r7!, {r0, r1, r2, r3, r4}
    pop {r0, r1, r2, r3, r4}
    subs r7, #40; stm r7!, {r0, r1, r2, r3, r4}
    pop {r0, pc}
end_function whole_square
#endif

/* r0 = r1 * r2. */
wrapper motekey_fp_secp160r1_mul
function motekey_fp_secp160r1_mul_bare
    push {r0, r7, lr}
    sub sp, #40
    add r0, sp, #0; bl whole_product
    ldr r0, [sp, #40]
    ldr r2, [sp, #20]; ldr r3, [sp, #0]; movs r4, #0
    adds r3, r2; movs r7, #0; adcs r4, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r3, r7; adcs r4, r6
    str r3, [r0, #0]
    ldr r2, [sp, #24]; ldr r6, [sp, #4]; movs r3, #0
    adds r4, r6; adcs r3, r3
    adds r4, r2; movs r7, #0; adcs r3, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r4, r7; adcs r3, r6
    str r4, [r0, #4]
    ldr r2, [sp, #28]; ldr r6, [sp, #8]; movs r4, #0
    adds r3, r6; adcs r4, r4
    adds r3, r2; movs r7, #0; adcs r4, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r3, r7; adcs r4, r6
    str r3, [r0, #8]
    ldr r2, [sp, #32]; ldr r6, [sp, #12]; movs r3, #0
    adds r4, r6; adcs r3, r3
    adds r4, r2; movs r7, #0; adcs r3, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r4, r7; adcs r3, r6
    str r4, [r0, #12]
    ldr r2, [sp, #36]; ldr r6, [sp, #16]; movs r4, #0
    adds r3, r6; adcs r4, r4
    adds r3, r2; movs r7, #0; adcs r4, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r3, r7; adcs r4, r6
    str r3, [r0, #16]
    /* Folds the carry limb. If that wraps, the number is small, and wraps no more. */
    movs r2, r4; movs r3, #0; movs r4, #0
    adds r3, r2; movs r7, #0; adcs r4, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r3, r7; adcs r4, r6
    mov r12, r0; movs r1, r0; mov r11, r3; mov r2, r4
    ldm r1!, {r3, r4, r5, r6, r7}
    mov r1, r11; adds r3, r1
    adcs r4, r2
    movs r2, #0; adcs r5, r2
    adcs r6, r2
    adcs r7, r2
    sbcs r2, r2; ldr r1, =0x80000001; bics r1, r2
    adds r3, r1
    movs r1, #0; adcs r4, r1
    adcs r5, r1
    adcs r6, r1
    adcs r7, r1
    mov r0, r12
    stm r0!, {r3, r4, r5, r6, r7}
    add sp, #44
    pop {r7, pc}
end_function motekey_fp_secp160r1_mul_bare

#ifdef MOTEKEY_SMALL
/* r0 = r1 * r1. */
wrapper motekey_fp_secp160r1_sqr
function motekey_fp_secp160r1_sqr_bare
    push {lr}
    movs r2, r1; bl motekey_fp_secp160r1_mul_bare
    pop {pc}
end_function motekey_fp_secp160r1_sqr_bare
#else
/* r0 = r1 * r1. */
wrapper motekey_fp_secp160r1_sqr
function motekey_fp_secp160r1_sqr_bare
    push {r0, r7, lr}
    sub sp, #40
    add r0, sp, #0; bl whole_square
    ldr r0, [sp, #40]
    ldr r2, [sp, #20]; ldr r3, [sp, #0]; movs r4, #0
    adds r3, r2; movs r7, #0; adcs r4, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r3, r7; adcs r4, r6
    str r3, [r0, #0]
    ldr r2, [sp, #24]; ldr r6, [sp, #4]; movs r3, #0
    adds r4, r6; adcs r3, r3
    adds r4, r2; movs r7, #0; adcs r3, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r4, r7; adcs r3, r6
    str r4, [r0, #4]
    ldr r2, [sp, #28]; ldr r6, [sp, #8]; movs r4, #0
    adds r3, r6; adcs r4, r4
    adds r3, r2; movs r7, #0; adcs r4, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r3, r7; adcs r4, r6
    str r3, [r0, #8]
    ldr r2, [sp, #32]; ldr r6, [sp, #12]; movs r3, #0
    adds r4, r6; adcs r3, r3
    adds r4, r2; movs r7, #0; adcs r3, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r4, r7; adcs r3, r6
    str r4, [r0, #12]
    ldr r2, [sp, #36]; ldr r6, [sp, #16]; movs r4, #0
    adds r3, r6; adcs r4, r4
    adds r3, r2; movs r7, #0; adcs r4, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r3, r7; adcs r4, r6
    str r3, [r0, #16]
    /* Folds the carry limb. If that wraps, the number is small, and wraps no more. */
    movs r2, r4; movs r3, #0; movs r4, #0
    adds r3, r2; movs r7, #0; adcs r4, r7
    lsls r7, r2, #31; lsrs r6, r2, #1; adds r3, r7; adcs r4, r6
    mov r12, r0; movs r1, r0; mov r11, r3; mov r2, r4
    ldm r1!, {r3, r4, r5, r6, r7}
    mov r1, r11; adds r3, r1
    adcs r4, r2
    movs r2, #0; adcs r5, r2
    adcs r6, r2
    adcs r7, r2
    sbcs r2, r2; ldr r1, =0x80000001; bics r1, r2
    adds r3, r1
    movs r1, #0; adcs r4, r1
    adcs r5, r1
    adcs r6, r1
    adcs r7, r1
    mov r0, r12
    stm r0!, {r3, r4, r5, r6, r7}
    add sp, #44
    pop {r7, pc}
end_function motekey_fp_secp160r1_sqr_bare
#endif

/* r0 = r1 + r2. */
wrapper motekey_fp_secp160r1_add
function motekey_fp_secp160r1_add_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; adds r3, r0; adcs r4, r1
    ldm r2, {r0, r1, r2}
    adcs r5, r0; adcs r6, r1; adcs r7, r2
    /* A fold that wraps again leaves a number too near the edge for a third. */
    sbcs r2, r2; ldr r1, =0x80000001; bics r1, r2
    adds r3, r1
    movs r1, #0; adcs r4, r1
    adcs r5, r1
    adcs r6, r1
    adcs r7, r1
    sbcs r2, r2; ldr r1, =0x80000001; bics r1, r2
    adds r3, r1
    movs r1, #0; adcs r4, r1
    adcs r5, r1
    adcs r6, r1
    adcs r7, r1
    mov r0, r12
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_secp160r1_add_bare

/* r0 = r1 - r2. */
wrapper motekey_fp_secp160r1_sub
function motekey_fp_secp160r1_sub_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; subs r3, r0; sbcs r4, r1
    ldm r2, {r0, r1, r2}
    sbcs r5, r0; sbcs r6, r1; sbcs r7, r2
    /* A fold that wraps again leaves a number too near the edge for a third. */
    sbcs r2, r2; ldr r1, =0x80000001; ands r1, r2
    subs r3, r1
    movs r1, #0; sbcs r4, r1
    sbcs r5, r1
    sbcs r6, r1
    sbcs r7, r1
    sbcs r2, r2; ldr r1, =0x80000001; ands r1, r2
    subs r3, r1
    movs r1, #0; sbcs r4, r1
    sbcs r5, r1
    sbcs r6, r1
    sbcs r7, r1
    mov r0, r12
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_secp160r1_sub_bare

#ifdef MOTEKEY_SMALL
/* r0 = r1 if the flag r2 is set. */
wrapper motekey_fp_secp160r1_select
function motekey_fp_secp160r1_select_bare
    negs r2, r2; movs r3, #16
1:
    ldr r4, [r0, r3]; ldr r5, [r1, r3]; movs r6, r4; eors r6, r5; ands r6, r2
    eors r4, r6; str r4, [r0, r3]
    subs r3, #4; bpl 1b; bx lr
end_function motekey_fp_secp160r1_select_bare
#else
/* r0 = r1 if the flag r2 is set. */
wrapper motekey_fp_secp160r1_select
function motekey_fp_secp160r1_select_bare
    mov r12, r7; negs r2, r2; movs r3, r0
    ldm r3!, {r4, r5}; ldm r1!, {r6, r7}; eors r6, r4; eors r7, r5
    ands r6, r2; ands r7, r2; eors r4, r6; eors r5, r7
    stm r0!, {r4, r5}
    ldm r3!, {r4, r5}; ldm r1!, {r6, r7}; eors r6, r4; eors r7, r5
    ands r6, r2; ands r7, r2; eors r4, r6; eors r5, r7
    stm r0!, {r4, r5}
    ldm r3!, {r4}; ldm r1!, {r6}; eors r6, r4
    ands r6, r2; eors r4, r6
    stm r0!, {r4}
    mov r7, r12; bx lr
end_function motekey_fp_secp160r1_select_bare
#endif

#ifdef MOTEKEY_SMALL
/* Exchanges r0 and r1 if the flag r2 is set. */
wrapper motekey_fp_secp160r1_swap
function motekey_fp_secp160r1_swap_bare
    negs r2, r2; movs r3, #16
1:
    ldr r4, [r0, r3]; ldr r5, [r1, r3]; movs r6, r4; eors r6, r5; ands r6, r2
    eors r4, r6; str r4, [r0, r3]; eors r5, r6; str r5, [r1, r3]
    subs r3, #4; bpl 1b; bx lr
end_function motekey_fp_secp160r1_swap_bare
#else
/* Exchanges r0 and r1 if the flag r2 is set. */
wrapper motekey_fp_secp160r1_swap
function motekey_fp_secp160r1_swap_bare
    mov r12, r7; negs r2, r2
    ldm r0!, {r4, r5}; ldm r1!, {r6, r7}
    subs r3, r6, r4; ands r3, r2; adds r4, r3; subs r6, r3
    subs r3, r7, r5; ands r3, r2; adds r5, r3; subs r7, r3
    subs r0, #8; stm r0!, {r4, r5}
    subs r1, #8; stm r1!, {r6, r7}
    ldm r0!, {r4, r5}; ldm r1!, {r6, r7}
    subs r3, r6, r4; ands r3, r2; adds r4, r3; subs r6, r3
    subs r3, r7, r5; ands r3, r2; adds r5, r3; subs r7, r3
    subs r0, #8; stm r0!, {r4, r5}
    subs r1, #8; stm r1!, {r6, r7}
    ldm r0!, {r4}; ldm r1!, {r6}
    subs r3, r6, r4; ands r3, r2; adds r4, r3; subs r6, r3
    subs r0, #4; stm r0!, {r4}
    subs r1, #4; stm r1!, {r6}
    mov r7, r12; bx lr
end_function motekey_fp_secp160r1_swap_bare
#endif

#ifdef MOTEKEY_SMALL
/* r0 = entry r2 of the r3 at r1. */
wrapper motekey_fp_secp160r1_lookup
function motekey_fp_secp160r1_lookup_bare
    push {r0, r7, lr}
    movs r6, #0; mov r7, r6; mov r8, r6; mov r9, r6; mov r10, r6; lsls r2, #6; adds r2, r3
1:
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r9, r3; add r10, r4
    subs r2, #1; lsls r0, r2, #26; bne 1b
    ldr r0, [sp, #0]; stm r0!, {r6, r7}
    mov r1, r8; mov r2, r9; mov r3, r10; stm r0!, {r1, r2, r3}
    add sp, #4
    pop {r7, pc}
end_function motekey_fp_secp160r1_lookup_bare
#else
/* r0 = entry r2 of the r3 at r1. */
wrapper motekey_fp_secp160r1_lookup
function motekey_fp_secp160r1_lookup_bare
    push {r0, r7, lr}
    movs r6, #0; mov r7, r6; mov r8, r6; mov r9, r6; mov r10, r6; lsls r2, #6; adds r2, r3
    /* Two entries count as a whole pass, and take the end of one. */
    cmp r3, #2; bne 1f; adds r2, #2; b 2f
1:
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r9, r3; add r10, r4
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r9, r3; add r10, r4
2:
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r9, r3; add r10, r4
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r9, r3; add r10, r4
    subs r2, #4; lsls r0, r2, #26; bne 1b
    ldr r0, [sp, #0]; stm r0!, {r6, r7}
    mov r1, r8; mov r2, r9; mov r3, r10; stm r0!, {r1, r2, r3}
    add sp, #4
    pop {r7, pc}
end_function motekey_fp_secp160r1_lookup_bare
#endif

alias motekey_fp_secp160r1_lookup_rom, motekey_fp_secp160r1_lookup
alias motekey_fp_secp160r1_lookup_rom_bare, motekey_fp_secp160r1_lookup_bare

/* Reduces r0 below p. */
wrapper motekey_fp_secp160r1_canonical
function motekey_fp_secp160r1_canonical_bare
    push {r7, lr}
    mov r12, r0
1:
    mov r1, r12
    ldm r1!, {r3, r4, r5, r6, r7}
    ldr r2, =0x7fffffff; subs r3, r2
    movs r2, #0; adcs r4, r2
    adcs r5, r2
    adcs r6, r2
    adcs r7, r2
    sbcs r1, r1
    mov r0, r12
    ldr r2, =0x7fffffff; ands r2, r1; adds r3, r2
    adcs r4, r1
    adcs r5, r1
    adcs r6, r1
    adcs r7, r1
    stm r0!, {r3, r4, r5, r6, r7}
    pop {r7, pc}
end_function motekey_fp_secp160r1_canonical_bare

/* r0 = r1 / 2: adds p to an odd number, and shifts. */
wrapper motekey_fp_secp160r1_half
function motekey_fp_secp160r1_half_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r3, r4, r5, r6, r7}
    mov r1, r3; lsls r1, #31; asrs r1, #31
    ldr r2, =0x7fffffff; ands r2, r1; adds r3, r2
    adcs r4, r1
    adcs r5, r1
    adcs r6, r1
    adcs r7, r1
    /* r1 brings each limb the bit from above. */
    movs r1, #0; adcs r1, r1; lsls r1, #31
    lsls r2, r7, #31; lsrs r7, #1; orrs r7, r1
    lsls r1, r6, #31; lsrs r6, #1; orrs r6, r2
    lsls r2, r5, #31; lsrs r5, #1; orrs r5, r1
    lsls r1, r4, #31; lsrs r4, #1; orrs r4, r2
    lsls r2, r3, #31; lsrs r3, #1; orrs r3, r1
    mov r0, r12
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_secp160r1_half_bare

#elif defined(__ELF__) && defined(__linux__)
.section .note.GNU-stack, "", %progbits
#endif
