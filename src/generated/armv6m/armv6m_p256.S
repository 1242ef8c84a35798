/* field/kernels.h for p256. A bare kernel may change all but r7 and sp.
 * Written by tools/arch/armv6m/kernels; do not edit. */
#include "arch/chip.h"

#if MOTEKEY_ARMV6M
#include "generated/armv6m/armv6m_macros.inc"

#ifdef MOTEKEY_SMALL
/* Writes at r0 the product of the 32 bytes at r1 and at r2, a row for each limb of the second.
 * Keeps only sp. */
local_function whole_product
    movs r3, #0; movs r4, #32; mov r10, r1; add r10, r4; mov r11, r2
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
    str r3, [r0]; subs r0, #28; subs r1, #32
    mov r2, r12; cmp r2, r11; bne 2b; bx lr
end_function whole_product
#else
#endif

#ifdef MOTEKEY_SMALL
/* r0 = r1 * r2. */
wrapper motekey_fp_p256_mul
function motekey_fp_p256_mul_bare
    push {r0, r7, lr}
    sub sp, #64
    add r0, sp, #0; bl whole_product
    add r1, sp, #32; ldm r1, {r1, r2, r3, r4}
    mov r8, r1; mov r9, r2; mov r10, r3; mov r11, r4
    add r0, sp, #48; ldm r0, {r0, r5, r6, r7}
    /* The high half takes on 2^W - p. */
    movs r2, #0; movs r4, #1
    mov r1, r8; adds r1, r4; mov r8, r1
    mov r1, r9; adcs r1, r2; mov r9, r1
    mov r1, r10; adcs r1, r2; mov r10, r1
    mov r1, r11; sbcs r1, r2; mov r11, r1
    sbcs r0, r2
    sbcs r5, r2
    sbcs r6, r4
    adcs r7, r2
    push {r0, r5, r6, r7}
    add r0, sp, #16; ldm r0, {r0, r1, r2, r3, r4, r5, r6, r7}
    /* Clears 2 limbs. */
    adds r3, r0; adcs r4, r1; mov r12, r3; mov lr, r4
    movs r4, #0; movs r3, r0
    adcs r5, r4; adcs r6, r0; adcs r7, r1
    adcs r0, r4; adcs r4, r4
    subs r7, r3; movs r3, #0
    sbcs r0, r1; sbcs r1, r3
    adds r1, r4
    mov r3, r12; mov r4, lr
    /* Clears 3 limbs. */
    adds r5, r2; adcs r6, r3; mov r12, r5; mov lr, r6
    movs r6, #0; movs r5, r2
    adcs r7, r4; adcs r0, r2; adcs r1, r3
    adcs r2, r4; adcs r6, r6
    subs r1, r5; movs r5, #0
    sbcs r2, r3; sbcs r3, r4; sbcs r4, r5
    adds r3, r6; adcs r4, r5
    mov r5, r12; mov r6, lr
    /* Clears 3 limbs. */
    adds r0, r5; adcs r1, r6; mov r12, r0; mov lr, r1
    movs r1, #0; movs r0, r5
    adcs r2, r7; adcs r3, r5; adcs r4, r6
    adcs r5, r7; adcs r1, r1
    subs r4, r0; movs r0, #0
    sbcs r5, r6; sbcs r6, r7; sbcs r7, r0
    adds r6, r1; adcs r7, r0
    /* Adds the high half, and p again unless that carries. */
    mov r0, r12; mov r1, r8; adds r0, r1; mov r8, r0
    mov r0, lr; mov r1, r9; adcs r0, r1; mov r9, r0
    mov r1, r10; adcs r2, r1; mov r10, r2; mov r1, r11; adcs r3, r1
    pop {r0, r1}
    adcs r4, r0; adcs r5, r1
    pop {r0, r1}
    adcs r6, r0; adcs r7, r1
    sbcs r1, r1
    ldr r0, [sp, #64]
    mov r2, r8; adds r2, r1; stm r0!, {r2}
    mov r2, r9; adcs r2, r1; stm r0!, {r2}
    mov r2, r10; adcs r2, r1; stm r0!, {r2}
    movs r2, #0; adcs r3, r2
    adcs r4, r2
    adcs r5, r2
    movs r2, #1; ands r2, r1; adcs r6, r2
    adcs r7, r1
    stm r0!, {r3, r4, r5, r6, r7}
    add sp, #68
    pop {r7, pc}
end_function motekey_fp_p256_mul_bare
#else
#if ARMV6M_THUMB2
/* r0 = r1 * r2. */
wrapper motekey_fp_p256_mul
function motekey_fp_p256_mul_bare
    push {r0, r1, r7, lr}
    ldm r2, {r4, r5, r6, r7, r8, r9, r10, r11}
    push {r4, r5, r6, r7, r8, r9, r10, r11}
    /* M. */
    subs r8, r8, r4; sbcs r9, r9, r5; sbcs r10, r10, r6; sbcs r11, r11, r7; sbcs r12, r12
    eors r8, r12; eors r9, r12; eors r10, r12; eors r11, r12; subs r8, r12; sbcs r9, r12
    sbcs r10, r12; sbcs r11, r12
    ldm r1, {r0, r1, r2, r3, r4, r5, r6, r7}
    subs r0, r0, r4; sbcs r1, r1, r5; sbcs r2, r2, r6; sbcs r3, r3, r7; sbcs r4, r4
    eors r0, r4; eors r1, r4; eors r2, r4; eors r3, r4; subs r0, r4; sbcs r1, r4; sbcs r2, r4
    sbcs r3, r4
    eor r12, r12, r4
    push {r8, r9, r10, r11, r12}
    sub sp, #64
    uxth r6, r0; lsrs r7, r0, #16
    uxth r8, r1; lsr r9, r1, #16
    uxth r10, r2; lsr r11, r2, #16
    uxth r12, r3; lsr lr, r3, #16
    /* Odd places. */
    ldrh r5, [sp, #66]; mul r0, r6, r5; mul r1, r8, r5; mul r2, r10, r5; mul r3, r12, r5
    add_row 64, r7, r9, r11, lr, r0, r1, r2, r3
    str r0, [sp, #16]
    open_row 70, r6, r8, r10, r12, r1, r2, r3, r0
    add_row 68, r7, r9, r11, lr, r1, r2, r3, r0
    str r1, [sp, #20]
    open_row 74, r6, r8, r10, r12, r2, r3, r0, r1
    add_row 72, r7, r9, r11, lr, r2, r3, r0, r1
    str r2, [sp, #24]
    open_row 78, r6, r8, r10, r12, r3, r0, r1, r2
    add_row 76, r7, r9, r11, lr, r3, r0, r1, r2
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r4, #0; adcs r4, r4
    lsls r4, #16; orr r4, r4, r2, lsr #16
    lsls r2, #16; orr r2, r2, r1, lsr #16
    lsls r1, #16; orr r1, r1, r0, lsr #16
    lsls r0, #16; orr r0, r0, r3, lsr #16
    str r0, [sp, #32]; str r1, [sp, #36]; str r2, [sp, #40]; str r4, [sp, #44]
    ldr r0, [sp, #16]; ldr r1, [sp, #20]; ldr r2, [sp, #24]
    lsls r3, #16; orr r3, r3, r2, lsr #16
    lsls r2, #16; orr r2, r2, r1, lsr #16
    lsls r1, #16; orr r1, r1, r0, lsr #16
    lsls r0, #16
    /* Even places. */
    add_row 64, r6, r8, r10, r12, r0, r1, r2, r3
    str r0, [sp, #16]
    open_row 66, r7, r9, r11, lr, r1, r2, r3, r0
    add_row 68, r6, r8, r10, r12, r1, r2, r3, r0
    str r1, [sp, #20]
    open_row 70, r7, r9, r11, lr, r2, r3, r0, r1
    add_row 72, r6, r8, r10, r12, r2, r3, r0, r1
    str r2, [sp, #24]
    open_row 74, r7, r9, r11, lr, r3, r0, r1, r2
    add_row 76, r6, r8, r10, r12, r3, r0, r1, r2
    str r3, [sp, #28]
    open_row 78, r7, r9, r11, lr, r0, r1, r2, r3
    ldr r4, [sp, #32]; ldr r5, [sp, #36]; ldr r6, [sp, #40]; ldr r7, [sp, #44]
    adds r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7
    str r0, [sp, #32]; str r1, [sp, #36]; str r2, [sp, #40]; str r3, [sp, #44]
    /* H. */
    ldr r3, [sp, #120]
    ldr r0, [r3, #16]; ldr r1, [r3, #20]; ldr r2, [r3, #24]; ldr r3, [r3, #28]
    uxth r6, r0; lsrs r7, r0, #16
    uxth r8, r1; lsr r9, r1, #16
    uxth r10, r2; lsr r11, r2, #16
    uxth r12, r3; lsr lr, r3, #16
    /* Odd places. */
    ldrh r5, [sp, #102]; mul r0, r6, r5; mul r1, r8, r5; mul r2, r10, r5; mul r3, r12, r5
    add_row 100, r7, r9, r11, lr, r0, r1, r2, r3
    str r0, [sp, #0]
    open_row 106, r6, r8, r10, r12, r1, r2, r3, r0
    add_row 104, r7, r9, r11, lr, r1, r2, r3, r0
    str r1, [sp, #4]
    open_row 110, r6, r8, r10, r12, r2, r3, r0, r1
    add_row 108, r7, r9, r11, lr, r2, r3, r0, r1
    str r2, [sp, #8]
    open_row 114, r6, r8, r10, r12, r3, r0, r1, r2
    add_row 112, r7, r9, r11, lr, r3, r0, r1, r2
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r4, #0; adcs r4, r4
    lsls r4, #16; orr r4, r4, r2, lsr #16
    lsls r2, #16; orr r2, r2, r1, lsr #16
    lsls r1, #16; orr r1, r1, r0, lsr #16
    lsls r0, #16; orr r0, r0, r3, lsr #16
    str r0, [sp, #48]; str r1, [sp, #52]; str r2, [sp, #56]; str r4, [sp, #60]
    ldr r0, [sp, #0]; ldr r1, [sp, #4]; ldr r2, [sp, #8]
    lsls r3, #16; orr r3, r3, r2, lsr #16
    lsls r2, #16; orr r2, r2, r1, lsr #16
    lsls r1, #16; orr r1, r1, r0, lsr #16
    lsls r0, #16
    /* Even places. */
    add_row 100, r6, r8, r10, r12, r0, r1, r2, r3
    str r0, [sp, #0]
    open_row 102, r7, r9, r11, lr, r1, r2, r3, r0
    add_row 104, r6, r8, r10, r12, r1, r2, r3, r0
    str r1, [sp, #4]
    open_row 106, r7, r9, r11, lr, r2, r3, r0, r1
    add_row 108, r6, r8, r10, r12, r2, r3, r0, r1
    str r2, [sp, #8]
    open_row 110, r7, r9, r11, lr, r3, r0, r1, r2
    add_row 112, r6, r8, r10, r12, r3, r0, r1, r2
    str r3, [sp, #12]
    open_row 114, r7, r9, r11, lr, r0, r1, r2, r3
    ldr r4, [sp, #48]; ldr r5, [sp, #52]; ldr r6, [sp, #56]; ldr r7, [sp, #60]
    adds r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7
    str r0, [sp, #48]; str r1, [sp, #52]; str r2, [sp, #56]; str r3, [sp, #60]
    /* L, over what M and H have read. */
    ldr r3, [sp, #120]
    ldm r3, {r0, r1, r2, r3}
    uxth r6, r0; lsrs r7, r0, #16
    uxth r8, r1; lsr r9, r1, #16
    uxth r10, r2; lsr r11, r2, #16
    uxth r12, r3; lsr lr, r3, #16
    /* Odd places. */
    ldrh r5, [sp, #86]; mul r0, r6, r5; mul r1, r8, r5; mul r2, r10, r5; mul r3, r12, r5
    add_row 84, r7, r9, r11, lr, r0, r1, r2, r3
    str r0, [sp, #64]
    open_row 90, r6, r8, r10, r12, r1, r2, r3, r0
    add_row 88, r7, r9, r11, lr, r1, r2, r3, r0
    str r1, [sp, #68]
    open_row 94, r6, r8, r10, r12, r2, r3, r0, r1
    add_row 92, r7, r9, r11, lr, r2, r3, r0, r1
    str r2, [sp, #72]
    open_row 98, r6, r8, r10, r12, r3, r0, r1, r2
    add_row 96, r7, r9, r11, lr, r3, r0, r1, r2
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r4, #0; adcs r4, r4
    lsls r4, #16; orr r4, r4, r2, lsr #16
    lsls r2, #16; orr r2, r2, r1, lsr #16
    lsls r1, #16; orr r1, r1, r0, lsr #16
    lsls r0, #16; orr r0, r0, r3, lsr #16
    str r0, [sp, #100]; str r1, [sp, #104]; str r2, [sp, #108]; str r4, [sp, #112]
    ldr r0, [sp, #64]; ldr r1, [sp, #68]; ldr r2, [sp, #72]
    lsls r3, #16; orr r3, r3, r2, lsr #16
    lsls r2, #16; orr r2, r2, r1, lsr #16
    lsls r1, #16; orr r1, r1, r0, lsr #16
    lsls r0, #16
    /* Even places. */
    add_row 84, r6, r8, r10, r12, r0, r1, r2, r3
    str r0, [sp, #64]
    open_row 86, r7, r9, r11, lr, r1, r2, r3, r0
    add_row 88, r6, r8, r10, r12, r1, r2, r3, r0
    str r1, [sp, #68]
    open_row 90, r7, r9, r11, lr, r2, r3, r0, r1
    add_row 92, r6, r8, r10, r12, r2, r3, r0, r1
    str r2, [sp, #72]
    open_row 94, r7, r9, r11, lr, r3, r0, r1, r2
    add_row 96, r6, r8, r10, r12, r3, r0, r1, r2
    str r3, [sp, #76]
    open_row 98, r7, r9, r11, lr, r0, r1, r2, r3
    ldr r4, [sp, #100]; ldr r5, [sp, #104]; ldr r6, [sp, #108]; ldr r7, [sp, #112]
    adds r0, r4; adcs r1, r5; adcs r2, r6; adcs r3, r7
    /* T = L1 + H0. Its carry is owed to both high quarters. */
    pop {r8, r9, r10, r11}
    ldr r4, [sp, #48]; ldr r5, [sp, #52]; ldr r6, [sp, #56]; ldr r7, [sp, #60]
    ldr lr, [sp, #64]
    adds r0, r8; adcs r1, r9; adcs r2, r10; adcs r3, r11; mov r12, #0; adc r12, r12, #0
    /* The middle is (T + L0, T + H1) + M. */
    adds r4, r0; adcs r5, r1; adcs r6, r2; adcs r7, r3; adcs r0, r12; adcs r1, #0; adcs r2, #0
    adcs r3, #0
    adc r12, r12, #0
    asrs r8, lr, #1
    pop {r8, r9, r10, r11}
    eors r8, lr; eors r9, lr; eors r10, lr; eors r11, lr; adcs r4, r8; adcs r5, r9; adcs r6, r10
    adcs r7, r11
    pop {r8, r9, r10, r11}
    eors r8, lr; eors r9, lr; eors r10, lr; eors r11, lr; adcs r0, r8; adcs r1, r9; adcs r2, r10
    adcs r3, r11
    adc r12, r12, lr
    pop {r8, r9, r10, r11}
    adds r0, r8; adcs r1, r9; adcs r2, r10; adcs r3, r11; adc r12, r12, #0
    adds r8, r8, r12; adcs r9, r9, r12, asr #31; adcs r10, r10, r12, asr #31
    adcs r11, r11, r12, asr #31
    /* The high half is below p. It takes on 2^W - p, so that the last sum compares. */
    adds r0, #1; adcs r1, #0; adcs r2, #0
    sbcs r3, #0; sbcs r8, #0; sbcs r9, #0; sbcs r10, #1; adc r11, #0
    sub sp, #20
    str r3, [sp, #0]; str r8, [sp, #4]; str r9, [sp, #8]; str r10, [sp, #12]; str r11, [sp, #16]
    ldr r3, [sp, #20]; ldr r8, [sp, #24]; ldr r9, [sp, #28]; ldr r10, [sp, #32]
    /* Clears 2 limbs. */
    adds r10, r3; adcs r4, r8; adcs r5, #0; adcs r6, r3; adcs r7, r8
    adcs r11, r3, #0; adcs r12, r8, #0
    subs r7, r3; sbcs r11, r8; sbcs r12, #0
    /* Clears 3 limbs. */
    adds r5, r9; adcs r6, r10; adcs r7, r4; adcs r11, r9; adcs r12, r10
    adcs r3, r9, r4; adcs r8, r10, #0; adcs lr, r4, #0
    subs r12, r9; sbcs r3, r10; sbcs r8, r4; sbcs lr, #0
    /* Clears 3 limbs. */
    adds r11, r5; adcs r12, r6; adcs r3, r7; adcs r8, r5; adcs lr, r6
    adcs r4, r5, r7; adcs r9, r6, #0; adcs r10, r7, #0
    subs lr, r5; sbcs r4, r6; sbcs r9, r7; sbcs r10, #0
    /* Adds the high half, and p again unless that carries. */
    adds r11, r0; adcs r12, r1; adcs r3, r2
    pop {r0, r1, r2, r5, r6}
    ldr r7, [sp, #52]
    adcs r8, r0; adcs lr, r1; adcs r4, r2; adcs r9, r5; adcs r10, r6; sbcs r0, r0
    adds r11, r0; adcs r12, r0; adcs r3, r0; adcs r8, #0; adcs lr, #0; adcs r4, #0
    adcs r9, r9, r0, lsr #31; adcs r10, r0
    str r11, [r7, #0]; str r12, [r7, #4]; str r3, [r7, #8]; str r8, [r7, #12]; str lr, [r7, #16]
    str r4, [r7, #20]; str r9, [r7, #24]; str r10, [r7, #28]
    add sp, #60
    pop {r7, pc}
end_function motekey_fp_p256_mul_bare
#else
/* r0 = r1 * r2. */
wrapper motekey_fp_p256_mul
function motekey_fp_p256_mul_bare
    push {r0, r1, r2, r7, lr}
    sub sp, #100
    /* M. */
    ldm r2, {r0, r1, r2, r3, r4, r5, r6, r7}
    subs r4, r0; sbcs r5, r1; sbcs r6, r2; sbcs r7, r3; sbcs r0, r0
    eors r4, r0; eors r5, r0; eors r6, r0; eors r7, r0; subs r4, r0; sbcs r5, r0; sbcs r6, r0
    sbcs r7, r0
    mov r12, r0
    add r0, sp, #80; stm r0!, {r4, r5, r6, r7}
    ldr r1, [sp, #104]
    ldm r1, {r0, r1, r2, r3, r4, r5, r6, r7}
    subs r0, r4; sbcs r1, r5; sbcs r2, r6; sbcs r3, r7; sbcs r4, r4
    eors r0, r4; eors r1, r4; eors r2, r4; eors r3, r4; subs r0, r4; sbcs r1, r4; sbcs r2, r4
    sbcs r3, r4
    mov r5, r12; eors r5, r4; str r5, [sp, #96]
    add r7, sp, #80
    /* Odd places. */
    ldrh r6, [r7, #2]
    lsrs r5, r3, #16; mov lr, r5; uxth r4, r3; mov r12, r4; muls r4, r6
    lsrs r5, r2, #16; mov r11, r5; uxth r3, r2; mov r10, r3; muls r3, r6
    lsrs r5, r1, #16; mov r9, r5; uxth r2, r1; mov r8, r2; muls r2, r6
    uxth r1, r0; muls r1, r6
    odd_row 0, r1, r2, r3, r4
    retire r1, 16
    even_row 6, r2, r3, r4, r1
    odd_row 4, r2, r3, r4, r1
    retire r2, 20
    even_row 10, r3, r4, r1, r2
    odd_row 8, r3, r4, r1, r2
    retire r3, 24
    even_row 14, r4, r1, r2, r3
    odd_row 12, r4, r1, r2, r3
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r6, #0; adcs r6, r6
    realign r6, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5; realign r1, r4, 16, r5
    push {r1, r2, r3, r6}
    add r1, sp, #32; ldm r1, {r1, r2, r3}
    realign r4, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5
    lsls r1, #16
    /* Even places. */
    even_row 0, r1, r2, r3, r4
    retire r1, 32
    odd_row 2, r2, r3, r4, r1
    even_row 4, r2, r3, r4, r1
    retire r2, 36
    odd_row 6, r3, r4, r1, r2
    even_row 8, r3, r4, r1, r2
    retire r3, 40
    odd_row 10, r4, r1, r2, r3
    even_row 12, r4, r1, r2, r3
    retire r4, 44
    odd_row 14, r1, r2, r3, r4
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7
    add r0, sp, #32; stm r0!, {r1, r2, r3, r4}
    /* H. */
    ldr r0, [sp, #104]; ldr r7, [sp, #108]
    adds r0, #16; adds r7, #16; ldm r0, {r0, r1, r2, r3}
    /* Odd places. */
    ldrh r6, [r7, #2]
    lsrs r5, r3, #16; mov lr, r5; uxth r4, r3; mov r12, r4; muls r4, r6
    lsrs r5, r2, #16; mov r11, r5; uxth r3, r2; mov r10, r3; muls r3, r6
    lsrs r5, r1, #16; mov r9, r5; uxth r2, r1; mov r8, r2; muls r2, r6
    uxth r1, r0; muls r1, r6
    odd_row 0, r1, r2, r3, r4
    retire r1, 0
    even_row 6, r2, r3, r4, r1
    odd_row 4, r2, r3, r4, r1
    retire r2, 4
    even_row 10, r3, r4, r1, r2
    odd_row 8, r3, r4, r1, r2
    retire r3, 8
    even_row 14, r4, r1, r2, r3
    odd_row 12, r4, r1, r2, r3
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r6, #0; adcs r6, r6
    realign r6, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5; realign r1, r4, 16, r5
    push {r1, r2, r3, r6}
    add r1, sp, #16; ldm r1, {r1, r2, r3}
    realign r4, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5
    lsls r1, #16
    /* Even places. */
    even_row 0, r1, r2, r3, r4
    retire r1, 16
    odd_row 2, r2, r3, r4, r1
    even_row 4, r2, r3, r4, r1
    retire r2, 20
    odd_row 6, r3, r4, r1, r2
    even_row 8, r3, r4, r1, r2
    retire r3, 24
    odd_row 10, r4, r1, r2, r3
    even_row 12, r4, r1, r2, r3
    retire r4, 28
    odd_row 14, r1, r2, r3, r4
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7
    add r0, sp, #48; stm r0!, {r1, r2, r3, r4}
    /* L. */
    ldr r0, [sp, #104]; ldr r7, [sp, #108]
    ldm r0, {r0, r1, r2, r3}
    /* Odd places. */
    ldrh r6, [r7, #2]
    lsrs r5, r3, #16; mov lr, r5; uxth r4, r3; mov r12, r4; muls r4, r6
    lsrs r5, r2, #16; mov r11, r5; uxth r3, r2; mov r10, r3; muls r3, r6
    lsrs r5, r1, #16; mov r9, r5; uxth r2, r1; mov r8, r2; muls r2, r6
    uxth r1, r0; muls r1, r6
    odd_row 0, r1, r2, r3, r4
    retire r1, 64
    even_row 6, r2, r3, r4, r1
    odd_row 4, r2, r3, r4, r1
    retire r2, 68
    even_row 10, r3, r4, r1, r2
    odd_row 8, r3, r4, r1, r2
    retire r3, 72
    even_row 14, r4, r1, r2, r3
    odd_row 12, r4, r1, r2, r3
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r6, #0; adcs r6, r6
    realign r6, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5; realign r1, r4, 16, r5
    push {r1, r2, r3, r6}
    add r1, sp, #80; ldm r1, {r1, r2, r3}
    realign r4, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5
    lsls r1, #16
    /* Even places. */
    even_row 0, r1, r2, r3, r4
    retire r1, 80
    odd_row 2, r2, r3, r4, r1
    even_row 4, r2, r3, r4, r1
    retire r2, 84
    odd_row 6, r3, r4, r1, r2
    even_row 8, r3, r4, r1, r2
    retire r3, 88
    odd_row 10, r4, r1, r2, r3
    even_row 12, r4, r1, r2, r3
    retire r4, 92
    odd_row 14, r1, r2, r3, r4
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7
    /* T = L1 + H0, in r8..r11. Its carry, in r12, is owed to both high quarters. */
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; mov r12, r0
    mov r8, r1; mov r9, r2; mov r10, r3; mov r11, r4
    /* The second quarter is T + L0 + M0. r0 counts carries for the third. */
    add r0, sp, #48; ldm r0, {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r0, r12; movs r5, #1; adcs r0, r5
    ldr r5, [sp, #80]; add r12, r5; asrs r6, r5, #1
    pop {r6, r7}
    eors r6, r5; eors r7, r5; adcs r1, r6; adcs r2, r7
    pop {r6, r7}
    eors r6, r5; eors r7, r5; adcs r3, r6; adcs r4, r7
    add r6, sp, #48; stm r6!, {r1, r2, r3, r4}
    /* The third is T + M1 + H1. r5 counts carries for the fourth. */
    pop {r1, r2, r3, r4}
    eors r1, r5; eors r2, r5; eors r3, r5; eors r4, r5
    mov r6, r8; adcs r1, r6
    mov r6, r9; adcs r2, r6
    mov r6, r10; adcs r3, r6
    mov r6, r11; adcs r4, r6
    movs r6, #0; mov r5, r12; adcs r5, r6
    adds r1, r0; adcs r2, r6; adcs r3, r6; sbcs r4, r6; sbcs r5, r6
    mov r12, r5
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r8, r1; mov r9, r2; mov r10, r3
    mov r11, r4
    mov r1, r12; movs r2, #0; adcs r1, r2; asrs r3, r1, #31; subs r4, r3, #1
    adds r0, r1; adcs r5, r3; adcs r6, r4; adcs r7, r2
    push {r0, r5, r6, r7}
    add r0, sp, #16; ldm r0, {r0, r1, r2, r3, r4, r5, r6, r7}
    /* Clears 2 limbs. */
    adds r3, r0; adcs r4, r1; mov r12, r3; mov lr, r4
    movs r4, #0; movs r3, r0
    adcs r5, r4; adcs r6, r0; adcs r7, r1
    adcs r0, r4; adcs r4, r4
    subs r7, r3; movs r3, #0
    sbcs r0, r1; sbcs r1, r3
    adds r1, r4
    mov r3, r12; mov r4, lr
    /* Clears 3 limbs. */
    adds r5, r2; adcs r6, r3; mov r12, r5; mov lr, r6
    movs r6, #0; movs r5, r2
    adcs r7, r4; adcs r0, r2; adcs r1, r3
    adcs r2, r4; adcs r6, r6
    subs r1, r5; movs r5, #0
    sbcs r2, r3; sbcs r3, r4; sbcs r4, r5
    adds r3, r6; adcs r4, r5
    mov r5, r12; mov r6, lr
    /* Clears 3 limbs. */
    adds r0, r5; adcs r1, r6; mov r12, r0; mov lr, r1
    movs r1, #0; movs r0, r5
    adcs r2, r7; adcs r3, r5; adcs r4, r6
    adcs r5, r7; adcs r1, r1
    subs r4, r0; movs r0, #0
    sbcs r5, r6; sbcs r6, r7; sbcs r7, r0
    adds r6, r1; adcs r7, r0
    /* Adds the high half, and p again unless that carries. */
    mov r0, r12; mov r1, r8; adds r0, r1; mov r8, r0
    mov r0, lr; mov r1, r9; adcs r0, r1; mov r9, r0
    mov r1, r10; adcs r2, r1; mov r10, r2; mov r1, r11; adcs r3, r1
    pop {r0, r1}
    adcs r4, r0; adcs r5, r1
    pop {r0, r1}
    adcs r6, r0; adcs r7, r1
    sbcs r1, r1
    ldr r0, [sp, #36]
    mov r2, r8; adds r2, r1; stm r0!, {r2}
    mov r2, r9; adcs r2, r1; stm r0!, {r2}
    mov r2, r10; adcs r2, r1; stm r0!, {r2}
    movs r2, #0; adcs r3, r2
    adcs r4, r2
    adcs r5, r2
    movs r2, #1; ands r2, r1; adcs r6, r2
    adcs r7, r1
    stm r0!, {r3, r4, r5, r6, r7}
    add sp, #48
    pop {r7, pc}
end_function motekey_fp_p256_mul_bare
#endif
#endif

#ifdef MOTEKEY_SMALL
/* r0 = r1 * r1. */
wrapper motekey_fp_p256_sqr
function motekey_fp_p256_sqr_bare
    push {lr}
    movs r2, r1; bl motekey_fp_p256_mul_bare
    pop {pc}
end_function motekey_fp_p256_sqr_bare
#else
#if ARMV6M_THUMB2
/* r0 = r1 * r1. */
wrapper motekey_fp_p256_sqr
function motekey_fp_p256_sqr_bare
    push {r0, r1, r7, lr}
    sub sp, #80
    /* -M. */
    ldm r1, {r0, r1, r2, r3, r4, r5, r6, r7}
    subs r0, r0, r4; sbcs r1, r1, r5; sbcs r2, r2, r6; sbcs r3, r3, r7; sbcs r4, r4
    eors r0, r4; eors r1, r4; eors r2, r4; eors r3, r4; subs r0, r4; sbcs r1, r4; sbcs r2, r4
    sbcs r3, r4
    subs r4, r0, r2; sbcs r5, r1, r3; sbcs r6, r6
    eors r4, r6; eors r5, r6; subs r4, r6; sbcs r5, r6
    uxth r6, r4; lsrs r4, #16; uxth r7, r5; lsrs r5, #16
    mul r8, r6, r7; mul r9, r4, r5; mul r10, r4, r7
    adds r8, r8, r10, lsl #16; adc r9, r9, r10, lsr #16
    mul r10, r6, r4; mul r11, r6, r5; muls r6, r6, r6; muls r4, r4, r4
    add r4, r4, r10, lsr #15; adds r6, r6, r10, lsl #17
    mul r10, r7, r5; muls r7, r7, r7; muls r5, r5, r5
    add r7, r7, r11, lsr #15; add r7, r7, r8, lsr #31
    adcs r4, r4, r11, lsl #17; adcs r7, r7, r10, lsl #17
    adc r5, r5, r10, lsr #15; adds r4, r4, r8, lsl #1
    adcs r7, r7, r9, lsl #1; adc r5, r5, r9, lsr #31
    uxth r8, r0; lsrs r0, #16; uxth r9, r1; lsrs r1, #16
    mul r10, r8, r9; mul r11, r0, r1; mul r12, r0, r9
    adds r10, r10, r12, lsl #16; adc r11, r11, r12, lsr #16
    mul r12, r8, r0; mul lr, r8, r1; mul r8, r8, r8; muls r0, r0, r0
    add r0, r0, r12, lsr #15; adds r8, r8, r12, lsl #17
    mul r12, r9, r1; mul r9, r9, r9; muls r1, r1, r1
    add r9, r9, lr, lsr #15; add r9, r9, r10, lsr #31
    adcs r0, r0, lr, lsl #17; adcs r9, r9, r12, lsl #17
    adc r1, r1, r12, lsr #15; adds r0, r0, r10, lsl #1
    adcs r9, r9, r11, lsl #1; adc r1, r1, r11, lsr #31
    str r8, [sp, #16]; str r0, [sp, #20]
    uxth r0, r2; lsrs r2, #16; uxth r8, r3; lsrs r3, #16
    mul r10, r0, r8; mul r11, r2, r3; mul r12, r2, r8
    adds r10, r10, r12, lsl #16; adc r11, r11, r12, lsr #16
    mul r12, r0, r2; mul lr, r0, r3; muls r0, r0, r0; muls r2, r2, r2
    add r2, r2, r12, lsr #15; adds r0, r0, r12, lsl #17
    mul r12, r8, r3; mul r8, r8, r8; muls r3, r3, r3
    add r8, r8, lr, lsr #15; add r8, r8, r10, lsr #31
    adcs r2, r2, lr, lsl #17; adcs r8, r8, r12, lsl #17
    adc r3, r3, r12, lsr #15; adds r2, r2, r10, lsl #1
    adcs r8, r8, r11, lsl #1; adc r3, r3, r11, lsr #31
    /* T = L1 + H0, whose carry fits in H1. The middle is (L0 + T, T + H1) - M. */
    adds r0, r9; adcs r2, r1; adcs r8, #0; adcs r3, #0
    ldr r10, [sp, #16]; ldr r11, [sp, #20]
    adds r10, r0; adcs r11, r2; adcs r0, r8; adcs r2, r3; sbcs r1, r1
    subs r10, r6; sbcs r11, r4; sbcs r0, r7; sbcs r2, r5; adc r1, r1, #0
    adds r8, r8, r1; adcs r3, r3, r1, asr #31
    str r10, [sp, #24]; str r11, [sp, #28]
    str r0, [sp, #32]; str r2, [sp, #36]; str r8, [sp, #40]; str r3, [sp, #44]
    /* H. */
    ldr r3, [sp, #84]
    ldr r0, [r3, #16]; ldr r1, [r3, #20]; ldr r2, [r3, #24]; ldr r3, [r3, #28]
    subs r4, r0, r2; sbcs r5, r1, r3; sbcs r6, r6
    eors r4, r6; eors r5, r6; subs r4, r6; sbcs r5, r6
    uxth r6, r4; lsrs r4, #16; uxth r7, r5; lsrs r5, #16
    mul r8, r6, r7; mul r9, r4, r5; mul r10, r4, r7
    adds r8, r8, r10, lsl #16; adc r9, r9, r10, lsr #16
    mul r10, r6, r4; mul r11, r6, r5; muls r6, r6, r6; muls r4, r4, r4
    add r4, r4, r10, lsr #15; adds r6, r6, r10, lsl #17
    mul r10, r7, r5; muls r7, r7, r7; muls r5, r5, r5
    add r7, r7, r11, lsr #15; add r7, r7, r8, lsr #31
    adcs r4, r4, r11, lsl #17; adcs r7, r7, r10, lsl #17
    adc r5, r5, r10, lsr #15; adds r4, r4, r8, lsl #1
    adcs r7, r7, r9, lsl #1; adc r5, r5, r9, lsr #31
    uxth r8, r0; lsrs r0, #16; uxth r9, r1; lsrs r1, #16
    mul r10, r8, r9; mul r11, r0, r1; mul r12, r0, r9
    adds r10, r10, r12, lsl #16; adc r11, r11, r12, lsr #16
    mul r12, r8, r0; mul lr, r8, r1; mul r8, r8, r8; muls r0, r0, r0
    add r0, r0, r12, lsr #15; adds r8, r8, r12, lsl #17
    mul r12, r9, r1; mul r9, r9, r9; muls r1, r1, r1
    add r9, r9, lr, lsr #15; add r9, r9, r10, lsr #31
    adcs r0, r0, lr, lsl #17; adcs r9, r9, r12, lsl #17
    adc r1, r1, r12, lsr #15; adds r0, r0, r10, lsl #1
    adcs r9, r9, r11, lsl #1; adc r1, r1, r11, lsr #31
    str r8, [sp, #0]; str r0, [sp, #4]
    uxth r0, r2; lsrs r2, #16; uxth r8, r3; lsrs r3, #16
    mul r10, r0, r8; mul r11, r2, r3; mul r12, r2, r8
    adds r10, r10, r12, lsl #16; adc r11, r11, r12, lsr #16
    mul r12, r0, r2; mul lr, r0, r3; muls r0, r0, r0; muls r2, r2, r2
    add r2, r2, r12, lsr #15; adds r0, r0, r12, lsl #17
    mul r12, r8, r3; mul r8, r8, r8; muls r3, r3, r3
    add r8, r8, lr, lsr #15; add r8, r8, r10, lsr #31
    adcs r2, r2, lr, lsl #17; adcs r8, r8, r12, lsl #17
    adc r3, r3, r12, lsr #15; adds r2, r2, r10, lsl #1
    adcs r8, r8, r11, lsl #1; adc r3, r3, r11, lsr #31
    /* T = L1 + H0, whose carry fits in H1. The middle is (L0 + T, T + H1) - M. */
    adds r0, r9; adcs r2, r1; adcs r8, #0; adcs r3, #0
    ldr r10, [sp, #0]; ldr r11, [sp, #4]
    adds r10, r0; adcs r11, r2; adcs r0, r8; adcs r2, r3; sbcs r1, r1
    subs r10, r6; sbcs r11, r4; sbcs r0, r7; sbcs r2, r5; adc r1, r1, #0
    adds r8, r8, r1; adcs r3, r3, r1, asr #31
    str r10, [sp, #8]; str r11, [sp, #12]
    str r0, [sp, #48]; str r2, [sp, #52]; str r8, [sp, #56]; str r3, [sp, #60]
    /* L. */
    ldr r3, [sp, #84]
    ldm r3, {r0, r1, r2, r3}
    subs r4, r0, r2; sbcs r5, r1, r3; sbcs r6, r6
    eors r4, r6; eors r5, r6; subs r4, r6; sbcs r5, r6
    uxth r6, r4; lsrs r4, #16; uxth r7, r5; lsrs r5, #16
    mul r8, r6, r7; mul r9, r4, r5; mul r10, r4, r7
    adds r8, r8, r10, lsl #16; adc r9, r9, r10, lsr #16
    mul r10, r6, r4; mul r11, r6, r5; muls r6, r6, r6; muls r4, r4, r4
    add r4, r4, r10, lsr #15; adds r6, r6, r10, lsl #17
    mul r10, r7, r5; muls r7, r7, r7; muls r5, r5, r5
    add r7, r7, r11, lsr #15; add r7, r7, r8, lsr #31
    adcs r4, r4, r11, lsl #17; adcs r7, r7, r10, lsl #17
    adc r5, r5, r10, lsr #15; adds r4, r4, r8, lsl #1
    adcs r7, r7, r9, lsl #1; adc r5, r5, r9, lsr #31
    uxth r8, r0; lsrs r0, #16; uxth r9, r1; lsrs r1, #16
    mul r10, r8, r9; mul r11, r0, r1; mul r12, r0, r9
    adds r10, r10, r12, lsl #16; adc r11, r11, r12, lsr #16
    mul r12, r8, r0; mul lr, r8, r1; mul r8, r8, r8; muls r0, r0, r0
    add r0, r0, r12, lsr #15; adds r8, r8, r12, lsl #17
    mul r12, r9, r1; mul r9, r9, r9; muls r1, r1, r1
    add r9, r9, lr, lsr #15; add r9, r9, r10, lsr #31
    adcs r0, r0, lr, lsl #17; adcs r9, r9, r12, lsl #17
    adc r1, r1, r12, lsr #15; adds r0, r0, r10, lsl #1
    adcs r9, r9, r11, lsl #1; adc r1, r1, r11, lsr #31
    str r8, [sp, #64]; str r0, [sp, #68]
    uxth r0, r2; lsrs r2, #16; uxth r8, r3; lsrs r3, #16
    mul r10, r0, r8; mul r11, r2, r3; mul r12, r2, r8
    adds r10, r10, r12, lsl #16; adc r11, r11, r12, lsr #16
    mul r12, r0, r2; mul lr, r0, r3; muls r0, r0, r0; muls r2, r2, r2
    add r2, r2, r12, lsr #15; adds r0, r0, r12, lsl #17
    mul r12, r8, r3; mul r8, r8, r8; muls r3, r3, r3
    add r8, r8, lr, lsr #15; add r8, r8, r10, lsr #31
    adcs r2, r2, lr, lsl #17; adcs r8, r8, r12, lsl #17
    adc r3, r3, r12, lsr #15; adds r2, r2, r10, lsl #1
    adcs r8, r8, r11, lsl #1; adc r3, r3, r11, lsr #31
    /* T = L1 + H0, whose carry fits in H1. The middle is (L0 + T, T + H1) - M. */
    adds r0, r9; adcs r2, r1; adcs r8, #0; adcs r3, #0
    ldr r10, [sp, #64]; ldr r11, [sp, #68]
    adds r10, r0; adcs r11, r2; adcs r0, r8; adcs r2, r3; sbcs r1, r1
    subs r10, r6; sbcs r11, r4; sbcs r0, r7; sbcs r2, r5; adc r1, r1, #0
    adds r8, r8, r1; adcs r3, r3, r1, asr #31
    str r10, [sp, #72]; str r11, [sp, #76]
    /* T = L1 + H0. Its carry is owed to both high quarters. */
    pop {r7, r9, r10, r11}
    ldr r1, [sp, #48]; ldr r4, [sp, #52]; ldr r5, [sp, #56]; ldr r6, [sp, #60]
    adds r0, r7; adcs r2, r9; adcs r8, r10; adcs r3, r11; mov r12, #0; adc r12, r12, #0
    /* The middle is (T + L0, T + H1) + M. */
    adds r1, r0; adcs r4, r2; adcs r5, r8; adcs r6, r3; adcs r0, r12; adcs r2, #0; adcs r8, #0
    adcs r3, #0
    adc r12, r12, #0
    pop {r7, r9, r10, r11}
    subs r1, r7; sbcs r4, r9; sbcs r5, r10; sbcs r6, r11
    pop {r7, r9, r10, r11}
    sbcs r0, r7; sbcs r2, r9; sbcs r8, r10; sbcs r3, r11
    sbc r12, r12, #0
    pop {r7, r9, r10, r11}
    adds r0, r7; adcs r2, r9; adcs r8, r10; adcs r3, r11; adc r12, r12, #0
    adds r7, r7, r12; adcs r9, r9, r12, asr #31; adcs r10, r10, r12, asr #31
    adcs r11, r11, r12, asr #31
    /* The high half is below p. It takes on 2^W - p, so that the last sum compares. */
    adds r0, #1; adcs r2, #0; adcs r8, #0
    sbcs r3, #0; sbcs r7, #0; sbcs r9, #0; sbcs r10, #1; adc r11, #0
    sub sp, #20
    str r3, [sp, #0]; str r7, [sp, #4]; str r9, [sp, #8]; str r10, [sp, #12]; str r11, [sp, #16]
    ldr r3, [sp, #20]; ldr r7, [sp, #24]; ldr r9, [sp, #28]; ldr r10, [sp, #32]
    /* Clears 2 limbs. */
    adds r10, r3; adcs r1, r7; adcs r4, #0; adcs r5, r3; adcs r6, r7
    adcs r11, r3, #0; adcs r12, r7, #0
    subs r6, r3; sbcs r11, r7; sbcs r12, #0
    /* Clears 3 limbs. */
    adds r4, r9; adcs r5, r10; adcs r6, r1; adcs r11, r9; adcs r12, r10
    adcs r3, r9, r1; adcs r7, r10, #0; adcs lr, r1, #0
    subs r12, r9; sbcs r3, r10; sbcs r7, r1; sbcs lr, #0
    /* Clears 3 limbs. */
    adds r11, r4; adcs r12, r5; adcs r3, r6; adcs r7, r4; adcs lr, r5
    adcs r1, r4, r6; adcs r9, r5, #0; adcs r10, r6, #0
    subs lr, r4; sbcs r1, r5; sbcs r9, r6; sbcs r10, #0
    /* Adds the high half, and p again unless that carries. */
    adds r11, r0; adcs r12, r2; adcs r3, r8
    pop {r0, r2, r4, r5, r6}
    ldr r8, [sp, #16]
    adcs r7, r0; adcs lr, r2; adcs r1, r4; adcs r9, r5; adcs r10, r6; sbcs r0, r0
    adds r11, r0; adcs r12, r0; adcs r3, r0; adcs r7, #0; adcs lr, #0; adcs r1, #0
    adcs r9, r9, r0, lsr #31; adcs r10, r0
    str r11, [r8, #0]; str r12, [r8, #4]; str r3, [r8, #8]; str r7, [r8, #12]; str lr, [r8, #16]
    str r1, [r8, #20]; str r9, [r8, #24]; str r10, [r8, #28]
    add sp, #24
    pop {r7, pc}
end_function motekey_fp_p256_sqr_bare
#else
/* r0 = r1 * r1. */
wrapper motekey_fp_p256_sqr
function motekey_fp_p256_sqr_bare
    push {r0, r1, r7, lr}
    sub sp, #96
    /* -M. */
    ldm r1, {r0, r1, r2, r3, r4, r5, r6, r7}
    subs r0, r4; sbcs r1, r5; sbcs r2, r6; sbcs r3, r7; sbcs r4, r4
    eors r0, r4; eors r1, r4; eors r2, r4; eors r3, r4; subs r0, r4; sbcs r1, r4; sbcs r2, r4
    sbcs r3, r4
    mov r8, r0; mov r9, r1; mov r10, r2; mov r11, r3
    /* M, in r9 : r8 : lr : r12. */
    subs r2, r0; sbcs r3, r1; sbcs r0, r0
    eors r2, r0; eors r3, r0; subs r2, r0; sbcs r3, r0
    square64 mov r12, r1
    mov lr, r2; mov r2, r8; mov r8, r3; mov r3, r9; mov r9, r4
    /* L. */
    square64 str r1, [sp, #16]; str r2, [sp, #20]
    mov r2, r10; mov r10, r3; mov r3, r11; mov r11, r4
    /* H, to which the high half of L is added. */
    square64 str r1, [sp, #24]; ldr r1, [sp, #24]
    mov r5, r10; mov r6, r11; adds r1, r5; adcs r2, r6; adcs r3, r0; adcs r4, r0
    ldr r5, [sp, #16]; ldr r6, [sp, #20]
    adds r5, r1; adcs r6, r2; adcs r1, r3; adcs r2, r4; adcs r3, r0; adcs r4, r0
    mov r7, r12; subs r5, r7
    mov r7, lr; sbcs r6, r7
    mov r7, r8; sbcs r1, r7
    mov r7, r9; sbcs r2, r7
    sbcs r3, r0; sbcs r4, r0
    str r5, [sp, #24]; str r6, [sp, #28]
    add r0, sp, #32; stm r0!, {r1, r2, r3, r4}
    /* H. */
    ldr r2, [sp, #100]; adds r2, #16; ldm r2, {r0, r1, r2, r3}
    mov r8, r0; mov r9, r1; mov r10, r2; mov r11, r3
    /* M, in r9 : r8 : lr : r12. */
    subs r2, r0; sbcs r3, r1; sbcs r0, r0
    eors r2, r0; eors r3, r0; subs r2, r0; sbcs r3, r0
    square64 mov r12, r1
    mov lr, r2; mov r2, r8; mov r8, r3; mov r3, r9; mov r9, r4
    /* L. */
    square64 str r1, [sp, #0]; str r2, [sp, #4]
    mov r2, r10; mov r10, r3; mov r3, r11; mov r11, r4
    /* H, to which the high half of L is added. */
    square64 str r1, [sp, #8]; ldr r1, [sp, #8]
    mov r5, r10; mov r6, r11; adds r1, r5; adcs r2, r6; adcs r3, r0; adcs r4, r0
    ldr r5, [sp, #0]; ldr r6, [sp, #4]
    adds r5, r1; adcs r6, r2; adcs r1, r3; adcs r2, r4; adcs r3, r0; adcs r4, r0
    mov r7, r12; subs r5, r7
    mov r7, lr; sbcs r6, r7
    mov r7, r8; sbcs r1, r7
    mov r7, r9; sbcs r2, r7
    sbcs r3, r0; sbcs r4, r0
    str r5, [sp, #8]; str r6, [sp, #12]
    add r0, sp, #48; stm r0!, {r1, r2, r3, r4}
    /* L. */
    ldr r2, [sp, #100]; ldm r2, {r0, r1, r2, r3}
    mov r8, r0; mov r9, r1; mov r10, r2; mov r11, r3
    /* M, in r9 : r8 : lr : r12. */
    subs r2, r0; sbcs r3, r1; sbcs r0, r0
    eors r2, r0; eors r3, r0; subs r2, r0; sbcs r3, r0
    square64 mov r12, r1
    mov lr, r2; mov r2, r8; mov r8, r3; mov r3, r9; mov r9, r4
    /* L. */
    square64 str r1, [sp, #64]; str r2, [sp, #68]
    mov r2, r10; mov r10, r3; mov r3, r11; mov r11, r4
    /* H, to which the high half of L is added. */
    square64 str r1, [sp, #72]; ldr r1, [sp, #72]
    mov r5, r10; mov r6, r11; adds r1, r5; adcs r2, r6; adcs r3, r0; adcs r4, r0
    ldr r5, [sp, #64]; ldr r6, [sp, #68]
    adds r5, r1; adcs r6, r2; adcs r1, r3; adcs r2, r4; adcs r3, r0; adcs r4, r0
    mov r7, r12; subs r5, r7
    mov r7, lr; sbcs r6, r7
    mov r7, r8; sbcs r1, r7
    mov r7, r9; sbcs r2, r7
    sbcs r3, r0; sbcs r4, r0
    str r5, [sp, #72]; str r6, [sp, #76]
    /* T = L1 + H0, in r8..r11. Its carry, in r12, is owed to both high quarters. */
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; mov r12, r0
    mov r8, r1; mov r9, r2; mov r10, r3; mov r11, r4
    /* The second quarter is T + L0 + M0. r0 counts carries for the third. */
    add r0, sp, #48; ldm r0, {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r0, r12; movs r5, #1; adcs r0, r5
    pop {r6, r7}
    subs r1, r6; sbcs r2, r7
    pop {r6, r7}
    sbcs r3, r6; sbcs r4, r7
    add r6, sp, #48; stm r6!, {r1, r2, r3, r4}
    /* The third is T + M1 + H1. r5 counts carries for the fourth. */
    mov r1, r8; mov r2, r9; mov r3, r10; mov r4, r11
    pop {r6, r7}
    sbcs r1, r6; sbcs r2, r7
    pop {r6, r7}
    sbcs r3, r6; sbcs r4, r7
    movs r6, #0; mov r5, r12; sbcs r5, r6
    adds r1, r0; adcs r2, r6; adcs r3, r6; sbcs r4, r6; sbcs r5, r6
    mov r12, r5
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r8, r1; mov r9, r2; mov r10, r3
    mov r11, r4
    mov r1, r12; movs r2, #0; adcs r1, r2; asrs r3, r1, #31; subs r4, r3, #1
    adds r0, r1; adcs r5, r3; adcs r6, r4; adcs r7, r2
    push {r0, r5, r6, r7}
    add r0, sp, #16; ldm r0, {r0, r1, r2, r3, r4, r5, r6, r7}
    /* Clears 2 limbs. */
    adds r3, r0; adcs r4, r1; mov r12, r3; mov lr, r4
    movs r4, #0; movs r3, r0
    adcs r5, r4; adcs r6, r0; adcs r7, r1
    adcs r0, r4; adcs r4, r4
    subs r7, r3; movs r3, #0
    sbcs r0, r1; sbcs r1, r3
    adds r1, r4
    mov r3, r12; mov r4, lr
    /* Clears 3 limbs. */
    adds r5, r2; adcs r6, r3; mov r12, r5; mov lr, r6
    movs r6, #0; movs r5, r2
    adcs r7, r4; adcs r0, r2; adcs r1, r3
    adcs r2, r4; adcs r6, r6
    subs r1, r5; movs r5, #0
    sbcs r2, r3; sbcs r3, r4; sbcs r4, r5
    adds r3, r6; adcs r4, r5
    mov r5, r12; mov r6, lr
    /* Clears 3 limbs. */
    adds r0, r5; adcs r1, r6; mov r12, r0; mov lr, r1
    movs r1, #0; movs r0, r5
    adcs r2, r7; adcs r3, r5; adcs r4, r6
    adcs r5, r7; adcs r1, r1
    subs r4, r0; movs r0, #0
    sbcs r5, r6; sbcs r6, r7; sbcs r7, r0
    adds r6, r1; adcs r7, r0
    /* Adds the high half, and p again unless that carries. */
    mov r0, r12; mov r1, r8; adds r0, r1; mov r8, r0
    mov r0, lr; mov r1, r9; adcs r0, r1; mov r9, r0
    mov r1, r10; adcs r2, r1; mov r10, r2; mov r1, r11; adcs r3, r1
    pop {r0, r1}
    adcs r4, r0; adcs r5, r1
    pop {r0, r1}
    adcs r6, r0; adcs r7, r1
    sbcs r1, r1
    ldr r0, [sp, #32]
    mov r2, r8; adds r2, r1; stm r0!, {r2}
    mov r2, r9; adcs r2, r1; stm r0!, {r2}
    mov r2, r10; adcs r2, r1; stm r0!, {r2}
    movs r2, #0; adcs r3, r2
    adcs r4, r2
    adcs r5, r2
    movs r2, #1; ands r2, r1; adcs r6, r2
    adcs r7, r1
    stm r0!, {r3, r4, r5, r6, r7}
    add sp, #40
    pop {r7, pc}
end_function motekey_fp_p256_sqr_bare
#endif
#endif

/* r0 = r1 + r2. */
wrapper motekey_fp_p256_add
function motekey_fp_p256_add_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r0, r3, r4}; ldm r2!, {r5, r6, r7}
    adds r0, r5; adcs r3, r6; adcs r4, r7; mov r8, r0; mov r9, r3; mov r10, r4
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; adcs r3, r0; adcs r4, r1
    ldm r2, {r0, r1, r2}
    adcs r5, r0; adcs r6, r1; adcs r7, r2
    /* Subtracts p, and adds it back if that borrows. */
    movs r1, #0; adcs r1, r1
    movs r2, #1; mov r0, r8; adds r0, r2; mov r8, r0
    movs r2, #0; mov r0, r9; adcs r0, r2; mov r9, r0
    mov r0, r10; adcs r0, r2; mov r10, r0
    sbcs r3, r2
    sbcs r4, r2
    sbcs r5, r2
    movs r2, #1; sbcs r6, r2
    movs r2, #0; adcs r7, r2
    movs r2, #0; sbcs r1, r2
    mov r0, r12
    mov r2, r8; adds r2, r1; stm r0!, {r2}
    mov r2, r9; adcs r2, r1; stm r0!, {r2}
    mov r2, r10; adcs r2, r1; stm r0!, {r2}
    movs r2, #0; adcs r3, r2
    adcs r4, r2
    adcs r5, r2
    movs r2, #1; ands r2, r1; adcs r6, r2
    adcs r7, r1
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_p256_add_bare

/* r0 = r1 - r2. */
wrapper motekey_fp_p256_sub
function motekey_fp_p256_sub_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r0, r3, r4}; ldm r2!, {r5, r6, r7}
    subs r0, r5; sbcs r3, r6; sbcs r4, r7; mov r8, r0; mov r9, r3; mov r10, r4
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; sbcs r3, r0; sbcs r4, r1
    ldm r2, {r0, r1, r2}
    sbcs r5, r0; sbcs r6, r1; sbcs r7, r2
    sbcs r1, r1
    mov r0, r12
    mov r2, r8; adds r2, r1; stm r0!, {r2}
    mov r2, r9; adcs r2, r1; stm r0!, {r2}
    mov r2, r10; adcs r2, r1; stm r0!, {r2}
    movs r2, #0; adcs r3, r2
    adcs r4, r2
    adcs r5, r2
    movs r2, #1; ands r2, r1; adcs r6, r2
    adcs r7, r1
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_p256_sub_bare

#ifdef MOTEKEY_SMALL
/* r0 = r1 if the flag r2 is set. */
wrapper motekey_fp_p256_select
function motekey_fp_p256_select_bare
    negs r2, r2; movs r3, #28
1:
    ldr r4, [r0, r3]; ldr r5, [r1, r3]; movs r6, r4; eors r6, r5; ands r6, r2
    eors r4, r6; str r4, [r0, r3]
    subs r3, #4; bpl 1b; bx lr
end_function motekey_fp_p256_select_bare
#else
/* r0 = r1 if the flag r2 is set. */
wrapper motekey_fp_p256_select
function motekey_fp_p256_select_bare
    mov r12, r7; negs r2, r2; movs r3, r0
    ldm r3!, {r4, r5}; ldm r1!, {r6, r7}; eors r6, r4; eors r7, r5
    ands r6, r2; ands r7, r2; eors r4, r6; eors r5, r7
    stm r0!, {r4, r5}
    ldm r3!, {r4, r5}; ldm r1!, {r6, r7}; eors r6, r4; eors r7, r5
    ands r6, r2; ands r7, r2; eors r4, r6; eors r5, r7
    stm r0!, {r4, r5}
    ldm r3!, {r4, r5}; ldm r1!, {r6, r7}; eors r6, r4; eors r7, r5
    ands r6, r2; ands r7, r2; eors r4, r6; eors r5, r7
    stm r0!, {r4, r5}
    ldm r3!, {r4, r5}; ldm r1!, {r6, r7}; eors r6, r4; eors r7, r5
    ands r6, r2; ands r7, r2; eors r4, r6; eors r5, r7
    stm r0!, {r4, r5}
    mov r7, r12; bx lr
end_function motekey_fp_p256_select_bare
#endif

#ifdef MOTEKEY_SMALL
/* Exchanges r0 and r1 if the flag r2 is set. */
wrapper motekey_fp_p256_swap
function motekey_fp_p256_swap_bare
    negs r2, r2; movs r3, #28
1:
    ldr r4, [r0, r3]; ldr r5, [r1, r3]; movs r6, r4; eors r6, r5; ands r6, r2
    eors r4, r6; str r4, [r0, r3]; eors r5, r6; str r5, [r1, r3]
    subs r3, #4; bpl 1b; bx lr
end_function motekey_fp_p256_swap_bare
#else
/* Exchanges r0 and r1 if the flag r2 is set. */
wrapper motekey_fp_p256_swap
function motekey_fp_p256_swap_bare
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
    mov r7, r12; bx lr
end_function motekey_fp_p256_swap_bare
#endif

#ifdef MOTEKEY_SMALL
/* r0 = entry r2 of the r3 at r1. */
wrapper motekey_fp_p256_lookup
function motekey_fp_p256_lookup_bare
    push {r0, r7, lr}
    movs r6, #0; mov r7, r6; mov r8, r6; mov r9, r6; mov r10, r6; mov r11, r6; mov r12, r6
    mov lr, r6; lsls r2, #6; adds r2, r3
1:
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r12, r3; add lr, r4
    subs r2, #1; lsls r0, r2, #26; bne 1b
    ldr r0, [sp, #0]; stm r0!, {r6, r7}
    mov r1, r8; mov r2, r9; mov r3, r10; mov r4, r11; mov r5, r12; mov r6, lr
    stm r0!, {r1, r2, r3, r4, r5, r6}
    add sp, #4
    pop {r7, pc}
end_function motekey_fp_p256_lookup_bare
#else
/* r0 = entry r2 of the r3 at r1. */
wrapper motekey_fp_p256_lookup
function motekey_fp_p256_lookup_bare
    push {r0, r7, lr}
    movs r6, #0; mov r7, r6; mov r8, r6; mov r9, r6; mov r10, r6; mov r11, r6; mov r12, r6
    mov lr, r6; lsls r2, #6; adds r2, r3
    /* Two entries count as a whole pass, and take the end of one. */
    cmp r3, #2; bne 1f; adds r2, #2; b 2f
1:
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r12, r3; add lr, r4
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r12, r3; add lr, r4
2:
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r12, r3; add lr, r4
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3, r4}; ands r3, r0; ands r4, r0; add r12, r3; add lr, r4
    subs r2, #4; lsls r0, r2, #26; bne 1b
    ldr r0, [sp, #0]; stm r0!, {r6, r7}
    mov r1, r8; mov r2, r9; mov r3, r10; mov r4, r11; mov r5, r12; mov r6, lr
    stm r0!, {r1, r2, r3, r4, r5, r6}
    add sp, #4
    pop {r7, pc}
end_function motekey_fp_p256_lookup_bare
#endif

alias motekey_fp_p256_lookup_rom, motekey_fp_p256_lookup
alias motekey_fp_p256_lookup_rom_bare, motekey_fp_p256_lookup_bare

/* r0 = r1 / 2: adds p to an odd number, and shifts. */
wrapper motekey_fp_p256_half
function motekey_fp_p256_half_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r3, r4, r5}; mov r8, r3; mov r9, r4; mov r10, r5
    ldm r1!, {r3, r4, r5, r6, r7}
    mov r1, r8; lsls r1, #31; asrs r1, #31
    mov r0, r8; adds r0, r1; mov r8, r0
    mov r0, r9; adcs r0, r1; mov r9, r0
    mov r0, r10; adcs r0, r1; mov r10, r0
    movs r2, #0; adcs r3, r2
    adcs r4, r2
    adcs r5, r2
    movs r2, #1; ands r2, r1; adcs r6, r2
    adcs r7, r1
    /* r1 brings each limb the bit from above. */
    movs r1, #0; adcs r1, r1; lsls r1, #31
    lsls r2, r7, #31; lsrs r7, #1; orrs r7, r1
    lsls r1, r6, #31; lsrs r6, #1; orrs r6, r2
    lsls r2, r5, #31; lsrs r5, #1; orrs r5, r1
    lsls r1, r4, #31; lsrs r4, #1; orrs r4, r2
    lsls r2, r3, #31; lsrs r3, #1; orrs r3, r1
    mov r0, r10; lsls r1, r0, #31; lsrs r0, #1; orrs r0, r2; mov r10, r0
    mov r0, r9; lsls r2, r0, #31; lsrs r0, #1; orrs r0, r1; mov r9, r0
    mov r0, r8; lsls r1, r0, #31; lsrs r0, #1; orrs r0, r2; mov r8, r0
    mov r0, r12
    mov r2, r8; stm r0!, {r2}
    mov r2, r9; stm r0!, {r2}
    mov r2, r10; stm r0!, {r2}
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_p256_half_bare

#elif defined(__ELF__) && defined(__linux__)
.section .note.GNU-stack, "", %progbits
#endif
