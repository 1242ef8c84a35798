/* field/kernels.h for bn254. A bare kernel may change all but r7 and sp.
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
/* Multiplies r3 : r2 : r1 : r0 by the four limbs at r7. The low half goes 80 bytes above sp, and
 * the high half to r1..r4. Uses every register. */
local_function product_block
    push {lr}
    /* Odd places. */
    ldrh r6, [r7, #2]
    lsrs r5, r3, #16; mov lr, r5; uxth r4, r3; mov r12, r4; muls r4, r6
    lsrs r5, r2, #16; mov r11, r5; uxth r3, r2; mov r10, r3; muls r3, r6
    lsrs r5, r1, #16; mov r9, r5; uxth r2, r1; mov r8, r2; muls r2, r6
    uxth r1, r0; muls r1, r6
    odd_row 0, r1, r2, r3, r4
    retire r1, 84
    even_row 6, r2, r3, r4, r1
    odd_row 4, r2, r3, r4, r1
    retire r2, 88
    even_row 10, r3, r4, r1, r2
    odd_row 8, r3, r4, r1, r2
    retire r3, 92
    even_row 14, r4, r1, r2, r3
    odd_row 12, r4, r1, r2, r3
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r6, #0; adcs r6, r6
    realign r6, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5; realign r1, r4, 16, r5
    push {r1, r2, r3, r6}
    add r1, sp, #100; ldm r1, {r1, r2, r3}
    realign r4, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5
    lsls r1, #16
    /* Even places. */
    even_row 0, r1, r2, r3, r4
    retire r1, 100
    odd_row 2, r2, r3, r4, r1
    even_row 4, r2, r3, r4, r1
    retire r2, 104
    odd_row 6, r3, r4, r1, r2
    even_row 8, r3, r4, r1, r2
    retire r3, 108
    odd_row 10, r4, r1, r2, r3
    even_row 12, r4, r1, r2, r3
    retire r4, 112
    odd_row 14, r1, r2, r3, r4
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7
    pop {pc}
end_function product_block
#endif

#ifdef MOTEKEY_SMALL
/* r0 = r1 * r2. */
wrapper motekey_fp_bn254_mul
function motekey_fp_bn254_mul_bare
    push {r0, r7, lr}
    sub sp, #64
    add r0, sp, #0; bl whole_product
    ldr r0, [sp, #64]; add r1, sp, #0; bl motekey_fp_bn254_reduce_bare
    add sp, #68
    pop {r7, pc}
end_function motekey_fp_bn254_mul_bare
#else
/* r0 = r1 * r2. */
wrapper motekey_fp_bn254_mul
function motekey_fp_bn254_mul_bare
    push {r0, r1, r2, r7, lr}
    sub sp, #100
    /* M. */
    ldm r2, {r0, r1, r2, r3, r4, r5, r6, r7}
    subs r4, r0; sbcs r5, r1; sbcs r6, r2; sbcs r7, r3; sbcs r0, r0
    eors r4, r0; eors r5, r0; eors r6, r0; eors r7, r0; subs r4, r0; sbcs r5, r0; sbcs r6, r0
    sbcs r7, r0
    mov r12, r0
    add r0, sp, #64; stm r0!, {r4, r5, r6, r7}
    ldr r1, [sp, #104]
    ldm r1, {r0, r1, r2, r3, r4, r5, r6, r7}
    subs r0, r4; sbcs r1, r5; sbcs r2, r6; sbcs r3, r7; sbcs r4, r4
    eors r0, r4; eors r1, r4; eors r2, r4; eors r3, r4; subs r0, r4; sbcs r1, r4; sbcs r2, r4
    sbcs r3, r4
    mov r5, r12; eors r5, r4; str r5, [sp, #96]
    add r7, sp, #64
    bl product_block
    add r0, sp, #32; stm r0!, {r1, r2, r3, r4}
    add r1, sp, #80; ldm r1, {r1, r2, r3, r4}
    add r0, sp, #16; stm r0!, {r1, r2, r3, r4}
    /* H. */
    ldr r0, [sp, #104]; ldr r7, [sp, #108]
    adds r0, #16; adds r7, #16; ldm r0, {r0, r1, r2, r3}
    bl product_block
    add r0, sp, #48; stm r0!, {r1, r2, r3, r4}
    add r1, sp, #80; ldm r1, {r1, r2, r3, r4}
    add r0, sp, #0; stm r0!, {r1, r2, r3, r4}
    /* L. */
    ldr r0, [sp, #104]; ldr r7, [sp, #108]
    ldm r0, {r0, r1, r2, r3}
    bl product_block
    /* T = L1 + H0, in r8..r11. Its carry, in r12, is owed to both high quarters. */
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; mov r12, r0
    mov r8, r1; mov r9, r2; mov r10, r3; mov r11, r4
    /* The second quarter is T + L0 + M0. r0 counts carries for the third. */
    add r0, sp, #64; ldm r0, {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r0, r12; movs r5, #0; adcs r0, r5
    ldr r5, [sp, #80]; add r12, r5; asrs r6, r5, #1
    pop {r6, r7}
    eors r6, r5; eors r7, r5; adcs r1, r6; adcs r2, r7
    pop {r6, r7}
    eors r6, r5; eors r7, r5; adcs r3, r6; adcs r4, r7
    add r6, sp, #32; stm r6!, {r1, r2, r3, r4}
    /* The third is T + M1 + H1. r5 counts carries for the fourth. */
    pop {r1, r2, r3, r4}
    eors r1, r5; eors r2, r5; eors r3, r5; eors r4, r5
    mov r6, r8; adcs r1, r6
    mov r6, r9; adcs r2, r6
    mov r6, r10; adcs r3, r6
    mov r6, r11; adcs r4, r6
    movs r6, #0; mov r5, r12; adcs r5, r6
    adds r1, r0; adcs r2, r6; adcs r3, r6; adcs r4, r6; adcs r5, r6
    mov r12, r5
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r8, r1; mov r9, r2; mov r10, r3
    mov r11, r4
    mov r1, r12; movs r2, #0; adcs r1, r2; asrs r3, r1, #31
    adds r0, r1; adcs r5, r3; adcs r6, r3; adcs r7, r3
    add r1, sp, #0; ldm r1, {r1, r2, r3, r4}
    push {r1, r2, r3, r4}
    add r1, sp, #32; ldm r1, {r1, r2, r3, r4}
    push {r1, r2, r3, r4}
    add r1, sp, #48; stm r1!, {r0, r5, r6, r7}
    mov r1, r8; mov r2, r9; mov r3, r10; mov r4, r11
    add r0, sp, #32; stm r0!, {r1, r2, r3, r4}
    ldr r0, [sp, #68]; add r1, sp, #0; bl motekey_fp_bn254_reduce_bare
    add sp, #80
    pop {r7, pc}
end_function motekey_fp_bn254_mul_bare
#endif

#ifdef MOTEKEY_SMALL
/* r0 = r1 * r1. */
wrapper motekey_fp_bn254_sqr
function motekey_fp_bn254_sqr_bare
    push {lr}
    movs r2, r1; bl motekey_fp_bn254_mul_bare
    pop {pc}
end_function motekey_fp_bn254_sqr_bare
#else
/* r0 = r1 * r1. */
wrapper motekey_fp_bn254_sqr
function motekey_fp_bn254_sqr_bare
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
    square64 str r1, [sp, #80]; str r2, [sp, #84]
    mov r2, r10; mov r10, r3; mov r3, r11; mov r11, r4
    /* H, to which the high half of L is added. */
    square64 str r1, [sp, #88]; ldr r1, [sp, #88]
    mov r5, r10; mov r6, r11; adds r1, r5; adcs r2, r6; adcs r3, r0; adcs r4, r0
    ldr r5, [sp, #80]; ldr r6, [sp, #84]
    adds r5, r1; adcs r6, r2; adcs r1, r3; adcs r2, r4; adcs r3, r0; adcs r4, r0
    mov r7, r12; subs r5, r7
    mov r7, lr; sbcs r6, r7
    mov r7, r8; sbcs r1, r7
    mov r7, r9; sbcs r2, r7
    sbcs r3, r0; sbcs r4, r0
    str r5, [sp, #88]; str r6, [sp, #92]
    /* T = L1 + H0, in r8..r11. Its carry, in r12, is owed to both high quarters. */
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; mov r12, r0
    mov r8, r1; mov r9, r2; mov r10, r3; mov r11, r4
    /* The second quarter is T + L0 + M0. r0 counts carries for the third. */
    add r0, sp, #64; ldm r0, {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r0, r12; movs r5, #0; adcs r0, r5
    pop {r6, r7}
    subs r1, r6; sbcs r2, r7
    pop {r6, r7}
    sbcs r3, r6; sbcs r4, r7
    add r6, sp, #32; stm r6!, {r1, r2, r3, r4}
    /* The third is T + M1 + H1. r5 counts carries for the fourth. */
    mov r1, r8; mov r2, r9; mov r3, r10; mov r4, r11
    pop {r6, r7}
    sbcs r1, r6; sbcs r2, r7
    pop {r6, r7}
    sbcs r3, r6; sbcs r4, r7
    movs r6, #0; mov r5, r12; sbcs r5, r6
    adds r1, r0; adcs r2, r6; adcs r3, r6; adcs r4, r6; adcs r5, r6
    mov r12, r5
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r8, r1; mov r9, r2; mov r10, r3
    mov r11, r4
    mov r1, r12; movs r2, #0; adcs r1, r2; asrs r3, r1, #31
    adds r0, r1; adcs r5, r3; adcs r6, r3; adcs r7, r3
    add r1, sp, #0; ldm r1, {r1, r2, r3, r4}
    push {r1, r2, r3, r4}
    add r1, sp, #32; ldm r1, {r1, r2, r3, r4}
    push {r1, r2, r3, r4}
    add r1, sp, #48; stm r1!, {r0, r5, r6, r7}
    mov r1, r8; mov r2, r9; mov r3, r10; mov r4, r11
    add r0, sp, #32; stm r0!, {r1, r2, r3, r4}
    ldr r0, [sp, #64]; add r1, sp, #0; bl motekey_fp_bn254_reduce_bare
    add sp, #72
    pop {r7, pc}
end_function motekey_fp_bn254_sqr_bare
#endif

/* r0 = r1 + r2. */
wrapper motekey_fp_bn254_add
function motekey_fp_bn254_add_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r0, r3, r4}; ldm r2!, {r5, r6, r7}
    adds r0, r5; adcs r3, r6; adcs r4, r7; mov r8, r0; mov r9, r3; mov r10, r4
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; adcs r3, r0; adcs r4, r1
    ldm r2, {r0, r1, r2}
    adcs r5, r0; adcs r6, r1; adcs r7, r2
    /* Subtracts p, and adds it back if that borrows. */
    movs r2, #19; mov r0, r8; subs r0, r2; mov r8, r0
    ldr r2, =0xa7000000; mov r0, r9; sbcs r0, r2; mov r9, r0
    movs r2, #19; mov r0, r10; sbcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; sbcs r3, r2
    movs r2, #8; sbcs r4, r2
    ldr r2, =0xba344d80; sbcs r5, r2
    ldr r2, =0x40000001; sbcs r6, r2
    ldr r2, =0x25236482; sbcs r7, r2
    sbcs r1, r1
    movs r2, #19; ands r2, r1; mov r0, r8; adds r0, r2; mov r8, r0
    ldr r2, =0xa7000000; ands r2, r1; mov r0, r9; adcs r0, r2; mov r9, r0
    movs r2, #19; ands r2, r1; mov r0, r10; adcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; ands r2, r1; adcs r3, r2
    movs r2, #8; ands r2, r1; adcs r4, r2
    ldr r2, =0xba344d80; ands r2, r1; adcs r5, r2
    ldr r2, =0x40000001; ands r2, r1; adcs r6, r2
    ldr r2, =0x25236482; ands r2, r1; adcs r7, r2
    mov r0, r12
    mov r2, r8; stm r0!, {r2}
    mov r2, r9; stm r0!, {r2}
    mov r2, r10; stm r0!, {r2}
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_bn254_add_bare

/* r0 = r1 - r2. */
wrapper motekey_fp_bn254_sub
function motekey_fp_bn254_sub_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r0, r3, r4}; ldm r2!, {r5, r6, r7}
    subs r0, r5; sbcs r3, r6; sbcs r4, r7; mov r8, r0; mov r9, r3; mov r10, r4
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; sbcs r3, r0; sbcs r4, r1
    ldm r2, {r0, r1, r2}
    sbcs r5, r0; sbcs r6, r1; sbcs r7, r2
    sbcs r1, r1
    movs r2, #19; ands r2, r1; mov r0, r8; adds r0, r2; mov r8, r0
    ldr r2, =0xa7000000; ands r2, r1; mov r0, r9; adcs r0, r2; mov r9, r0
    movs r2, #19; ands r2, r1; mov r0, r10; adcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; ands r2, r1; adcs r3, r2
    movs r2, #8; ands r2, r1; adcs r4, r2
    ldr r2, =0xba344d80; ands r2, r1; adcs r5, r2
    ldr r2, =0x40000001; ands r2, r1; adcs r6, r2
    ldr r2, =0x25236482; ands r2, r1; adcs r7, r2
    mov r0, r12
    mov r2, r8; stm r0!, {r2}
    mov r2, r9; stm r0!, {r2}
    mov r2, r10; stm r0!, {r2}
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_bn254_sub_bare

#ifdef MOTEKEY_SMALL
/* r0 = r1 if the flag r2 is set. */
wrapper motekey_fp_bn254_select
function motekey_fp_bn254_select_bare
    negs r2, r2; movs r3, #28
1:
    ldr r4, [r0, r3]; ldr r5, [r1, r3]; movs r6, r4; eors r6, r5; ands r6, r2
    eors r4, r6; str r4, [r0, r3]
    subs r3, #4; bpl 1b; bx lr
end_function motekey_fp_bn254_select_bare
#else
/* r0 = r1 if the flag r2 is set. */
wrapper motekey_fp_bn254_select
function motekey_fp_bn254_select_bare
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
end_function motekey_fp_bn254_select_bare
#endif

#ifdef MOTEKEY_SMALL
/* Exchanges r0 and r1 if the flag r2 is set. */
wrapper motekey_fp_bn254_swap
function motekey_fp_bn254_swap_bare
    negs r2, r2; movs r3, #28
1:
    ldr r4, [r0, r3]; ldr r5, [r1, r3]; movs r6, r4; eors r6, r5; ands r6, r2
    eors r4, r6; str r4, [r0, r3]; eors r5, r6; str r5, [r1, r3]
    subs r3, #4; bpl 1b; bx lr
end_function motekey_fp_bn254_swap_bare
#else
/* Exchanges r0 and r1 if the flag r2 is set. */
wrapper motekey_fp_bn254_swap
function motekey_fp_bn254_swap_bare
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
end_function motekey_fp_bn254_swap_bare
#endif

#ifdef MOTEKEY_SMALL
/* r0 = entry r2 of the r3 at r1. */
wrapper motekey_fp_bn254_lookup
function motekey_fp_bn254_lookup_bare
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
end_function motekey_fp_bn254_lookup_bare
#else
/* r0 = entry r2 of the r3 at r1. */
wrapper motekey_fp_bn254_lookup
function motekey_fp_bn254_lookup_bare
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
end_function motekey_fp_bn254_lookup_bare
#endif

alias motekey_fp_bn254_lookup_rom, motekey_fp_bn254_lookup
alias motekey_fp_bn254_lookup_rom_bare, motekey_fp_bn254_lookup_bare

/* r0 = r1 / 2: adds p to an odd number, and shifts. */
wrapper motekey_fp_bn254_half
function motekey_fp_bn254_half_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r3, r4, r5}; mov r8, r3; mov r9, r4; mov r10, r5
    ldm r1!, {r3, r4, r5, r6, r7}
    mov r1, r8; lsls r1, #31; asrs r1, #31
    movs r2, #19; ands r2, r1; mov r0, r8; adds r0, r2; mov r8, r0
    ldr r2, =0xa7000000; ands r2, r1; mov r0, r9; adcs r0, r2; mov r9, r0
    movs r2, #19; ands r2, r1; mov r0, r10; adcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; ands r2, r1; adcs r3, r2
    movs r2, #8; ands r2, r1; adcs r4, r2
    ldr r2, =0xba344d80; ands r2, r1; adcs r5, r2
    ldr r2, =0x40000001; ands r2, r1; adcs r6, r2
    ldr r2, =0x25236482; ands r2, r1; adcs r7, r2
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
end_function motekey_fp_bn254_half_bare

#ifdef MOTEKEY_SMALL
/* r0 = r1 * r2, exactly. */
wrapper motekey_fp_bn254_mul_wide
function motekey_fp_bn254_mul_wide_bare
    push {r7, lr}
    bl whole_product
    pop {r7, pc}
end_function motekey_fp_bn254_mul_wide_bare
#else
/* r0 = r1 * r2, exactly. */
wrapper motekey_fp_bn254_mul_wide
function motekey_fp_bn254_mul_wide_bare
    push {r0, r1, r2, r7, lr}
    sub sp, #100
    /* M. */
    ldm r2, {r0, r1, r2, r3, r4, r5, r6, r7}
    subs r4, r0; sbcs r5, r1; sbcs r6, r2; sbcs r7, r3; sbcs r0, r0
    eors r4, r0; eors r5, r0; eors r6, r0; eors r7, r0; subs r4, r0; sbcs r5, r0; sbcs r6, r0
    sbcs r7, r0
    mov r12, r0
    add r0, sp, #64; stm r0!, {r4, r5, r6, r7}
    ldr r1, [sp, #104]
    ldm r1, {r0, r1, r2, r3, r4, r5, r6, r7}
    subs r0, r4; sbcs r1, r5; sbcs r2, r6; sbcs r3, r7; sbcs r4, r4
    eors r0, r4; eors r1, r4; eors r2, r4; eors r3, r4; subs r0, r4; sbcs r1, r4; sbcs r2, r4
    sbcs r3, r4
    mov r5, r12; eors r5, r4; str r5, [sp, #96]
    add r7, sp, #64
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
    retire r1, 80
    even_row 6, r2, r3, r4, r1
    odd_row 4, r2, r3, r4, r1
    retire r2, 84
    even_row 10, r3, r4, r1, r2
    odd_row 8, r3, r4, r1, r2
    retire r3, 88
    even_row 14, r4, r1, r2, r3
    odd_row 12, r4, r1, r2, r3
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r6, #0; adcs r6, r6
    realign r6, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5; realign r1, r4, 16, r5
    push {r1, r2, r3, r6}
    add r1, sp, #96; ldm r1, {r1, r2, r3}
    realign r4, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5
    lsls r1, #16
    /* Even places. */
    even_row 0, r1, r2, r3, r4
    retire r1, 96
    odd_row 2, r2, r3, r4, r1
    even_row 4, r2, r3, r4, r1
    retire r2, 100
    odd_row 6, r3, r4, r1, r2
    even_row 8, r3, r4, r1, r2
    retire r3, 104
    odd_row 10, r4, r1, r2, r3
    even_row 12, r4, r1, r2, r3
    retire r4, 108
    odd_row 14, r1, r2, r3, r4
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7
    /* T = L1 + H0, in r8..r11. Its carry, in r12, is owed to both high quarters. */
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; mov r12, r0
    mov r8, r1; mov r9, r2; mov r10, r3; mov r11, r4
    /* The second quarter is T + L0 + M0. r0 counts carries for the third. */
    add r0, sp, #64; ldm r0, {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r0, r12; movs r5, #0; adcs r0, r5
    ldr r5, [sp, #80]; add r12, r5; asrs r6, r5, #1
    pop {r6, r7}
    eors r6, r5; eors r7, r5; adcs r1, r6; adcs r2, r7
    pop {r6, r7}
    eors r6, r5; eors r7, r5; adcs r3, r6; adcs r4, r7
    add r6, sp, #32; stm r6!, {r1, r2, r3, r4}
    /* The third is T + M1 + H1. r5 counts carries for the fourth. */
    pop {r1, r2, r3, r4}
    eors r1, r5; eors r2, r5; eors r3, r5; eors r4, r5
    mov r6, r8; adcs r1, r6
    mov r6, r9; adcs r2, r6
    mov r6, r10; adcs r3, r6
    mov r6, r11; adcs r4, r6
    movs r6, #0; mov r5, r12; adcs r5, r6
    adds r1, r0; adcs r2, r6; adcs r3, r6; adcs r4, r6; adcs r5, r6
    mov r12, r5
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r8, r1; mov r9, r2; mov r10, r3
    mov r11, r4
    mov r1, r12; movs r2, #0; adcs r1, r2; asrs r3, r1, #31
    adds r0, r1; adcs r5, r3; adcs r6, r3; adcs r7, r3
    ldr r1, [sp, #36]; adds r1, #48; stm r1!, {r0, r5, r6, r7}
    subs r1, #32; mov r0, r8; mov r5, r9; mov r6, r10; mov r7, r11; stm r1!, {r0, r5, r6, r7}
    pop {r0, r5, r6, r7}
    subs r1, #32; stm r1!, {r0, r5, r6, r7}
    pop {r0, r5, r6, r7}
    subs r1, #32; stm r1!, {r0, r5, r6, r7}
    add sp, #16
    pop {r7, pc}
end_function motekey_fp_bn254_mul_wide_bare
#endif

#ifdef MOTEKEY_SMALL
/* r0 = r1 * r1, exactly. */
wrapper motekey_fp_bn254_sqr_wide
function motekey_fp_bn254_sqr_wide_bare
    push {lr}
    movs r2, r1; bl motekey_fp_bn254_mul_wide_bare
    pop {pc}
end_function motekey_fp_bn254_sqr_wide_bare
#else
/* r0 = r1 * r1, exactly. */
wrapper motekey_fp_bn254_sqr_wide
function motekey_fp_bn254_sqr_wide_bare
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
    square64 str r1, [sp, #80]; str r2, [sp, #84]
    mov r2, r10; mov r10, r3; mov r3, r11; mov r11, r4
    /* H, to which the high half of L is added. */
    square64 str r1, [sp, #88]; ldr r1, [sp, #88]
    mov r5, r10; mov r6, r11; adds r1, r5; adcs r2, r6; adcs r3, r0; adcs r4, r0
    ldr r5, [sp, #80]; ldr r6, [sp, #84]
    adds r5, r1; adcs r6, r2; adcs r1, r3; adcs r2, r4; adcs r3, r0; adcs r4, r0
    mov r7, r12; subs r5, r7
    mov r7, lr; sbcs r6, r7
    mov r7, r8; sbcs r1, r7
    mov r7, r9; sbcs r2, r7
    sbcs r3, r0; sbcs r4, r0
    str r5, [sp, #88]; str r6, [sp, #92]
    /* T = L1 + H0, in r8..r11. Its carry, in r12, is owed to both high quarters. */
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; mov r12, r0
    mov r8, r1; mov r9, r2; mov r10, r3; mov r11, r4
    /* The second quarter is T + L0 + M0. r0 counts carries for the third. */
    add r0, sp, #64; ldm r0, {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r0, r12; movs r5, #0; adcs r0, r5
    pop {r6, r7}
    subs r1, r6; sbcs r2, r7
    pop {r6, r7}
    sbcs r3, r6; sbcs r4, r7
    add r6, sp, #32; stm r6!, {r1, r2, r3, r4}
    /* The third is T + M1 + H1. r5 counts carries for the fourth. */
    mov r1, r8; mov r2, r9; mov r3, r10; mov r4, r11
    pop {r6, r7}
    sbcs r1, r6; sbcs r2, r7
    pop {r6, r7}
    sbcs r3, r6; sbcs r4, r7
    movs r6, #0; mov r5, r12; sbcs r5, r6
    adds r1, r0; adcs r2, r6; adcs r3, r6; adcs r4, r6; adcs r5, r6
    mov r12, r5
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; mov r8, r1; mov r9, r2; mov r10, r3
    mov r11, r4
    mov r1, r12; movs r2, #0; adcs r1, r2; asrs r3, r1, #31
    adds r0, r1; adcs r5, r3; adcs r6, r3; adcs r7, r3
    ldr r1, [sp, #32]; adds r1, #48; stm r1!, {r0, r5, r6, r7}
    subs r1, #32; mov r0, r8; mov r5, r9; mov r6, r10; mov r7, r11; stm r1!, {r0, r5, r6, r7}
    pop {r0, r5, r6, r7}
    subs r1, #32; stm r1!, {r0, r5, r6, r7}
    pop {r0, r5, r6, r7}
    subs r1, #32; stm r1!, {r0, r5, r6, r7}
    add sp, #8
    pop {r7, pc}
end_function motekey_fp_bn254_sqr_wide_bare
#endif

#ifdef MOTEKEY_SMALL
/* r0 = r1 / 2^W, by Montgomery's method. */
wrapper motekey_fp_bn254_reduce
function motekey_fp_bn254_reduce_bare
    push {r0, r1, r7, lr}
    sub sp, #4
    ldm r1!, {r2}; mov r0, r2
    ldm r1!, {r2}; mov r8, r2
    ldm r1!, {r2}; mov r9, r2
    ldm r1!, {r2}; mov r10, r2
    ldm r1!, {r2}; mov r11, r2
    ldm r1!, {r2}; mov r12, r2
    ldm r1!, {r2}; mov lr, r2
    ldm r1!, {r2}; str r2, [sp, #0]
    movs r1, #8
1:
    ldr r2, =0xd79435e5; muls r2, r0
    mov r3, r0; movs r4, #0
    movs r5, #19
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    mov r6, r8; movs r3, #0
    adds r4, r6; adcs r3, r3
    ldr r5, =0xa700
    uxth r6, r2; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    lsrs r6, r2, #16; muls r6, r5; adds r3, r6
    mov r0, r4
    mov r6, r9; movs r4, #0
    adds r3, r6; adcs r4, r4
    movs r5, #19
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    mov r8, r3
    mov r6, r10; movs r3, #0
    adds r4, r6; adcs r3, r3
    ldr r5, =0x6121
    uxth r6, r2; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    lsrs r6, r2, #16; muls r6, r5; adds r3, r6
    mov r9, r4
    mov r6, r11; movs r4, #0
    adds r3, r6; adcs r4, r4
    lsls r7, r2, #3; lsrs r6, r2, #29; adds r3, r7; adcs r4, r6
    mov r10, r3
    mov r6, r12; movs r3, #0
    adds r4, r6; adcs r3, r3
    ldr r5, =0x4d80
    uxth r6, r2; muls r6, r5; adds r4, r6; movs r7, #0; adcs r3, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    ldr r5, =0xba34
    uxth r6, r2; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    lsrs r6, r2, #16; muls r6, r5; adds r3, r6
    mov r11, r4
    mov r6, lr; movs r4, #0
    adds r3, r6; adcs r4, r4
    adds r3, r2; movs r7, #0; adcs r4, r7
    lsls r7, r2, #30; lsrs r6, r2, #2; adds r3, r7; adcs r4, r6
    mov r12, r3
    ldr r6, [sp, #0]; movs r3, #0
    adds r4, r6; adcs r3, r3
    ldr r5, =0x6482
    uxth r6, r2; muls r6, r5; adds r4, r6; movs r7, #0; adcs r3, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    ldr r5, =0x2523
    uxth r6, r2; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    lsrs r6, r2, #16; muls r6, r5; adds r3, r6
    mov lr, r4
    str r3, [sp, #0]; subs r1, #1; beq 2f; b 1b
2:
    /* Adds the high half. */
    ldr r1, [sp, #8]; adds r1, #32
    ldr r7, [sp, #0]
    mov r6, lr
    mov r5, r12
    mov r4, r11
    mov r3, r10
    ldm r1!, {r2}
    adds r0, r2; mov r2, r8; mov r8, r0
    mov r0, r2
    ldm r1!, {r2}
    adcs r0, r2; mov r2, r9; mov r9, r0
    mov r0, r2
    ldm r1!, {r2}
    adcs r0, r2; mov r10, r0
    ldm r1!, {r2}
    adcs r3, r2
    ldm r1!, {r2}
    adcs r4, r2
    ldm r1!, {r2}
    adcs r5, r2
    ldm r1!, {r2}
    adcs r6, r2
    ldm r1!, {r2}
    adcs r7, r2
    /* Subtracts p, and adds it back if that borrows. */
    movs r2, #19; mov r0, r8; subs r0, r2; mov r8, r0
    ldr r2, =0xa7000000; mov r0, r9; sbcs r0, r2; mov r9, r0
    movs r2, #19; mov r0, r10; sbcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; sbcs r3, r2
    movs r2, #8; sbcs r4, r2
    ldr r2, =0xba344d80; sbcs r5, r2
    ldr r2, =0x40000001; sbcs r6, r2
    ldr r2, =0x25236482; sbcs r7, r2
    sbcs r1, r1
    movs r2, #19; ands r2, r1; mov r0, r8; adds r0, r2; mov r8, r0
    ldr r2, =0xa7000000; ands r2, r1; mov r0, r9; adcs r0, r2; mov r9, r0
    movs r2, #19; ands r2, r1; mov r0, r10; adcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; ands r2, r1; adcs r3, r2
    movs r2, #8; ands r2, r1; adcs r4, r2
    ldr r2, =0xba344d80; ands r2, r1; adcs r5, r2
    ldr r2, =0x40000001; ands r2, r1; adcs r6, r2
    ldr r2, =0x25236482; ands r2, r1; adcs r7, r2
    ldr r0, [sp, #4]
    mov r2, r8; stm r0!, {r2}
    mov r2, r9; stm r0!, {r2}
    mov r2, r10; stm r0!, {r2}
    stm r0!, {r3, r4, r5, r6, r7}
    add sp, #12
    pop {r7, pc}
end_function motekey_fp_bn254_reduce_bare
#else
/* r0 = r1 / 2^W, by Montgomery's method. */
wrapper motekey_fp_bn254_reduce
function motekey_fp_bn254_reduce_bare
    push {r0, r1, r7, lr}
    sub sp, #36
    ldm r1, {r1, r2, r3, r4}
    sub sp, #16
    /* r7 : r0 = a limb of q. The cleared limb's register takes the top. */
    ldr r7, =0xd79435e5; muls r7, r1; uxth r0, r7; lsrs r7, #16; mov r8, r0; mov r9, r7
    movs r5, #19; movs r6, r5; muls r5, r0; muls r6, r7
    lsls r0, r6, #16; lsrs r6, #16; adds r5, r0; movs r0, #0; adcs r6, r0
    adds r1, r5; adcs r2, r6; adcs r3, r5; adcs r4, r6; adcs r1, r1
    ldr r6, =0xa700; mov r5, r8; muls r5, r6; muls r6, r7
    lsls r0, r5, #16; lsrs r5, #16; adds r6, r5; adds r2, r0; adcs r3, r6
    movs r0, #0; adcs r0, r0; ldr r6, =0x6121; mov r5, r8; muls r5, r6; muls r7, r6
    lsls r6, r5, #16; lsrs r5, #16; adds r7, r5; adds r6, r0
    adds r4, r6; adcs r1, r7
    /* r7 : r0 = a limb of q. The cleared limb's register takes the top. */
    ldr r7, =0xd79435e5; muls r7, r2; uxth r0, r7; lsrs r7, #16; mov r10, r0; mov r11, r7
    movs r5, #19; movs r6, r5; muls r5, r0; muls r6, r7
    lsls r0, r6, #16; lsrs r6, #16; adds r5, r0; movs r0, #0; adcs r6, r0
    adds r2, r5; adcs r3, r6; adcs r4, r5; adcs r1, r6; adcs r2, r2
    ldr r6, =0xa700; mov r5, r10; muls r5, r6; muls r6, r7
    lsls r0, r5, #16; lsrs r5, #16; adds r6, r5; adds r3, r0; adcs r4, r6
    movs r0, #0; adcs r0, r0; ldr r6, =0x6121; mov r5, r10; muls r5, r6; muls r7, r6
    lsls r6, r5, #16; lsrs r5, #16; adds r7, r5; adds r6, r0
    adds r1, r6; adcs r2, r7
    /* r7 : r0 = a limb of q. The cleared limb's register takes the top. */
    ldr r7, =0xd79435e5; muls r7, r3; uxth r0, r7; lsrs r7, #16; mov r12, r0; mov lr, r7
    movs r5, #19; movs r6, r5; muls r5, r0; muls r6, r7
    lsls r0, r6, #16; lsrs r6, #16; adds r5, r0; movs r0, #0; adcs r6, r0
    adds r3, r5; adcs r4, r6; adcs r1, r5; adcs r2, r6; adcs r3, r3
    ldr r6, =0xa700; mov r5, r12; muls r5, r6; muls r6, r7
    lsls r0, r5, #16; lsrs r5, #16; adds r6, r5; adds r4, r0; adcs r1, r6
    movs r0, #0; adcs r0, r0; ldr r6, =0x6121; mov r5, r12; muls r5, r6; muls r7, r6
    lsls r6, r5, #16; lsrs r5, #16; adds r7, r5; adds r6, r0
    adds r2, r6; adcs r3, r7
    /* r7 : r0 = a limb of q. The cleared limb's register takes the top. */
    ldr r7, =0xd79435e5; muls r7, r4; uxth r0, r7; lsrs r7, #16; str r0, [sp, #0]; str r7, [sp, #4]
    movs r5, #19; movs r6, r5; muls r5, r0; muls r6, r7
    lsls r0, r6, #16; lsrs r6, #16; adds r5, r0; movs r0, #0; adcs r6, r0
    adds r4, r5; adcs r1, r6; adcs r2, r5; adcs r3, r6; adcs r4, r4
    ldr r6, =0xa700; ldr r5, [sp, #0]; muls r5, r6; muls r6, r7
    lsls r0, r5, #16; lsrs r5, #16; adds r6, r5; adds r1, r0; adcs r2, r6
    movs r0, #0; adcs r0, r0; ldr r6, =0x6121; ldr r5, [sp, #0]; muls r5, r6; muls r7, r6
    lsls r6, r5, #16; lsrs r5, #16; adds r7, r5; adds r6, r0
    adds r3, r6; adcs r4, r7
    ldr r0, [sp, #0]; ldr r7, [sp, #4]
    push {r1, r2, r3, r4}
    /* Odd places. */
    movs r6, #8; mov r1, r9; muls r1, r6; mov r2, r11; muls r2, r6; mov r3, lr; muls r3, r6
    mov r4, r7; muls r4, r6; adds r1, #0
    retire r1, 16
    ldr r6, =0xba34; mov r5, r8; muls r5, r6; adds r2, r5; mov r5, r10; muls r5, r6; adcs r3, r5
    mov r5, r12; muls r5, r6; adcs r4, r5; muls r6, r0; adcs r1, r6
    ldr r6, =0x4d80; mov r5, r9; muls r5, r6; adds r2, r5; mov r5, r11; muls r5, r6; adcs r3, r5
    mov r5, lr; muls r5, r6; adcs r4, r5; muls r6, r7; adcs r1, r6
    retire r2, 20
    ldr r6, =0x4000; mov r5, r8; muls r5, r6; adds r3, r5; mov r5, r10; muls r5, r6; adcs r4, r5
    mov r5, r12; muls r5, r6; adcs r1, r5; muls r6, r0; adcs r2, r6
    mov r5, r9; adds r3, r5; mov r5, r11; adcs r4, r5; mov r5, lr; adcs r1, r5; adcs r2, r7
    retire r3, 24
    ldr r6, =0x2523; mov r5, r8; muls r5, r6; adds r4, r5; mov r5, r10; muls r5, r6; adcs r1, r5
    mov r5, r12; muls r5, r6; adcs r2, r5; muls r6, r0; adcs r3, r6
    ldr r6, =0x6482; mov r5, r9; muls r5, r6; adds r4, r5; mov r5, r11; muls r5, r6; adcs r1, r5
    mov r5, lr; muls r5, r6; adcs r2, r5; muls r6, r7; adcs r3, r6
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r6, #0; adcs r6, r6
    realign r6, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5; realign r1, r4, 16, r5
    push {r1, r2, r3, r6}
    add r1, sp, #32; ldm r1, {r1, r2, r3}
    realign r4, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5
    lsls r1, #16
    /* Even places. */
    movs r6, #8; mov r5, r8; muls r5, r6; adds r1, r5; mov r5, r10; muls r5, r6; adcs r2, r5
    mov r5, r12; muls r5, r6; adcs r3, r5; muls r6, r0; adcs r4, r6
    retire r1, 32
    ldr r6, =0x4d80; mov r5, r8; muls r5, r6; adds r2, r5; mov r5, r10; muls r5, r6; adcs r3, r5
    mov r5, r12; muls r5, r6; adcs r4, r5; muls r6, r0; adcs r1, r6
    retire r2, 36
    ldr r6, =0xba34; mov r5, r9; muls r5, r6; adds r3, r5; mov r5, r11; muls r5, r6; adcs r4, r5
    mov r5, lr; muls r5, r6; adcs r1, r5; muls r6, r7; adcs r2, r6
    mov r5, r8; adds r3, r5; mov r5, r10; adcs r4, r5; mov r5, r12; adcs r1, r5; adcs r2, r0
    retire r3, 40
    ldr r6, =0x4000; mov r5, r9; muls r5, r6; adds r4, r5; mov r5, r11; muls r5, r6; adcs r1, r5
    mov r5, lr; muls r5, r6; adcs r2, r5; muls r6, r7; adcs r3, r6
    ldr r6, =0x6482; mov r5, r8; muls r5, r6; adds r4, r5; mov r5, r10; muls r5, r6; adcs r1, r5
    mov r5, r12; muls r5, r6; adcs r2, r5; muls r6, r0; adcs r3, r6
    retire r4, 44
    ldr r6, =0x2523; mov r5, r9; muls r5, r6; adds r1, r5; mov r5, r11; muls r5, r6; adcs r2, r5
    mov r5, lr; muls r5, r6; adcs r3, r5; muls r6, r7; adcs r4, r6
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7
    add r0, sp, #32; stm r0!, {r1, r2, r3, r4}
    /* Gathers the next quarter, and counts its carries in r12. */
    pop {r1, r2, r3, r4}
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; mov r12, r0
    ldr r0, [sp, #40]; adds r0, #16
    ldm r0, {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; add r12, r0
    mov r0, r12; str r0, [sp, #32]; b 1f; .ltorg
1:
    sub sp, #16
    /* r7 : r0 = a limb of q. The cleared limb's register takes the top. */
    ldr r7, =0xd79435e5; muls r7, r1; uxth r0, r7; lsrs r7, #16; mov r8, r0; mov r9, r7
    movs r5, #19; movs r6, r5; muls r5, r0; muls r6, r7
    lsls r0, r6, #16; lsrs r6, #16; adds r5, r0; movs r0, #0; adcs r6, r0
    adds r1, r5; adcs r2, r6; adcs r3, r5; adcs r4, r6; adcs r1, r1
    ldr r6, =0xa700; mov r5, r8; muls r5, r6; muls r6, r7
    lsls r0, r5, #16; lsrs r5, #16; adds r6, r5; adds r2, r0; adcs r3, r6
    movs r0, #0; adcs r0, r0; ldr r6, =0x6121; mov r5, r8; muls r5, r6; muls r7, r6
    lsls r6, r5, #16; lsrs r5, #16; adds r7, r5; adds r6, r0
    adds r4, r6; adcs r1, r7
    /* r7 : r0 = a limb of q. The cleared limb's register takes the top. */
    ldr r7, =0xd79435e5; muls r7, r2; uxth r0, r7; lsrs r7, #16; mov r10, r0; mov r11, r7
    movs r5, #19; movs r6, r5; muls r5, r0; muls r6, r7
    lsls r0, r6, #16; lsrs r6, #16; adds r5, r0; movs r0, #0; adcs r6, r0
    adds r2, r5; adcs r3, r6; adcs r4, r5; adcs r1, r6; adcs r2, r2
    ldr r6, =0xa700; mov r5, r10; muls r5, r6; muls r6, r7
    lsls r0, r5, #16; lsrs r5, #16; adds r6, r5; adds r3, r0; adcs r4, r6
    movs r0, #0; adcs r0, r0; ldr r6, =0x6121; mov r5, r10; muls r5, r6; muls r7, r6
    lsls r6, r5, #16; lsrs r5, #16; adds r7, r5; adds r6, r0
    adds r1, r6; adcs r2, r7
    /* r7 : r0 = a limb of q. The cleared limb's register takes the top. */
    ldr r7, =0xd79435e5; muls r7, r3; uxth r0, r7; lsrs r7, #16; mov r12, r0; mov lr, r7
    movs r5, #19; movs r6, r5; muls r5, r0; muls r6, r7
    lsls r0, r6, #16; lsrs r6, #16; adds r5, r0; movs r0, #0; adcs r6, r0
    adds r3, r5; adcs r4, r6; adcs r1, r5; adcs r2, r6; adcs r3, r3
    ldr r6, =0xa700; mov r5, r12; muls r5, r6; muls r6, r7
    lsls r0, r5, #16; lsrs r5, #16; adds r6, r5; adds r4, r0; adcs r1, r6
    movs r0, #0; adcs r0, r0; ldr r6, =0x6121; mov r5, r12; muls r5, r6; muls r7, r6
    lsls r6, r5, #16; lsrs r5, #16; adds r7, r5; adds r6, r0
    adds r2, r6; adcs r3, r7
    /* r7 : r0 = a limb of q. The cleared limb's register takes the top. */
    ldr r7, =0xd79435e5; muls r7, r4; uxth r0, r7; lsrs r7, #16; str r0, [sp, #0]; str r7, [sp, #4]
    movs r5, #19; movs r6, r5; muls r5, r0; muls r6, r7
    lsls r0, r6, #16; lsrs r6, #16; adds r5, r0; movs r0, #0; adcs r6, r0
    adds r4, r5; adcs r1, r6; adcs r2, r5; adcs r3, r6; adcs r4, r4
    ldr r6, =0xa700; ldr r5, [sp, #0]; muls r5, r6; muls r6, r7
    lsls r0, r5, #16; lsrs r5, #16; adds r6, r5; adds r1, r0; adcs r2, r6
    movs r0, #0; adcs r0, r0; ldr r6, =0x6121; ldr r5, [sp, #0]; muls r5, r6; muls r7, r6
    lsls r6, r5, #16; lsrs r5, #16; adds r7, r5; adds r6, r0
    adds r3, r6; adcs r4, r7
    ldr r0, [sp, #0]; ldr r7, [sp, #4]
    push {r1, r2, r3, r4}
    /* Odd places. */
    movs r6, #8; mov r1, r9; muls r1, r6; mov r2, r11; muls r2, r6; mov r3, lr; muls r3, r6
    mov r4, r7; muls r4, r6; adds r1, #0
    retire r1, 16
    ldr r6, =0xba34; mov r5, r8; muls r5, r6; adds r2, r5; mov r5, r10; muls r5, r6; adcs r3, r5
    mov r5, r12; muls r5, r6; adcs r4, r5; muls r6, r0; adcs r1, r6
    ldr r6, =0x4d80; mov r5, r9; muls r5, r6; adds r2, r5; mov r5, r11; muls r5, r6; adcs r3, r5
    mov r5, lr; muls r5, r6; adcs r4, r5; muls r6, r7; adcs r1, r6
    retire r2, 20
    ldr r6, =0x4000; mov r5, r8; muls r5, r6; adds r3, r5; mov r5, r10; muls r5, r6; adcs r4, r5
    mov r5, r12; muls r5, r6; adcs r1, r5; muls r6, r0; adcs r2, r6
    mov r5, r9; adds r3, r5; mov r5, r11; adcs r4, r5; mov r5, lr; adcs r1, r5; adcs r2, r7
    retire r3, 24
    ldr r6, =0x2523; mov r5, r8; muls r5, r6; adds r4, r5; mov r5, r10; muls r5, r6; adcs r1, r5
    mov r5, r12; muls r5, r6; adcs r2, r5; muls r6, r0; adcs r3, r6
    ldr r6, =0x6482; mov r5, r9; muls r5, r6; adds r4, r5; mov r5, r11; muls r5, r6; adcs r1, r5
    mov r5, lr; muls r5, r6; adcs r2, r5; muls r6, r7; adcs r3, r6
    /* Shifted into place, their high half waits and their low half is the window. */
    movs r6, #0; adcs r6, r6
    realign r6, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5; realign r1, r4, 16, r5
    push {r1, r2, r3, r6}
    add r1, sp, #32; ldm r1, {r1, r2, r3}
    realign r4, r3, 16, r5; realign r3, r2, 16, r5; realign r2, r1, 16, r5
    lsls r1, #16
    /* Even places. */
    movs r6, #8; mov r5, r8; muls r5, r6; adds r1, r5; mov r5, r10; muls r5, r6; adcs r2, r5
    mov r5, r12; muls r5, r6; adcs r3, r5; muls r6, r0; adcs r4, r6
    retire r1, 32
    ldr r6, =0x4d80; mov r5, r8; muls r5, r6; adds r2, r5; mov r5, r10; muls r5, r6; adcs r3, r5
    mov r5, r12; muls r5, r6; adcs r4, r5; muls r6, r0; adcs r1, r6
    retire r2, 36
    ldr r6, =0xba34; mov r5, r9; muls r5, r6; adds r3, r5; mov r5, r11; muls r5, r6; adcs r4, r5
    mov r5, lr; muls r5, r6; adcs r1, r5; muls r6, r7; adcs r2, r6
    mov r5, r8; adds r3, r5; mov r5, r10; adcs r4, r5; mov r5, r12; adcs r1, r5; adcs r2, r0
    retire r3, 40
    ldr r6, =0x4000; mov r5, r9; muls r5, r6; adds r4, r5; mov r5, r11; muls r5, r6; adcs r1, r5
    mov r5, lr; muls r5, r6; adcs r2, r5; muls r6, r7; adcs r3, r6
    ldr r6, =0x6482; mov r5, r8; muls r5, r6; adds r4, r5; mov r5, r10; muls r5, r6; adcs r1, r5
    mov r5, r12; muls r5, r6; adcs r2, r5; muls r6, r0; adcs r3, r6
    retire r4, 44
    ldr r6, =0x2523; mov r5, r9; muls r5, r6; adds r1, r5; mov r5, r11; muls r5, r6; adcs r2, r5
    mov r5, lr; muls r5, r6; adcs r3, r5; muls r6, r7; adcs r4, r6
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7
    add r0, sp, #48; stm r0!, {r1, r2, r3, r4}
    /* Gathers the next quarter, and counts its carries in r12. */
    pop {r1, r2, r3, r4}
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; mov r12, r0
    ldr r0, [sp, #40]; adds r0, #32
    ldm r0, {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; add r12, r0
    pop {r0, r5, r6, r7}
    adds r1, r0; adcs r2, r5; adcs r3, r6; adcs r4, r7; movs r0, #0; adcs r0, r0; add r12, r0
    ldr r0, [sp, #16]; movs r5, #0; mov r6, r12
    adds r1, r0; adcs r2, r5; adcs r3, r5; adcs r4, r5; adcs r6, r5
    /* The top quarter. The whole is below 2p. */
    mov r8, r1; mov r9, r2; mov r10, r3; movs r3, r4; movs r0, r6; movs r1, #0
    pop {r4, r5, r6, r7}
    adds r4, r0; adcs r5, r1; adcs r6, r1; adcs r7, r1; ldr r2, [sp, #8]
    adds r2, #48; ldm r2!, {r0, r1}; adds r4, r0; adcs r5, r1
    ldm r2!, {r0, r1}; adcs r6, r0; adcs r7, r1
    /* Subtracts p, and adds it back if that borrows. */
    movs r2, #19; mov r0, r8; subs r0, r2; mov r8, r0
    ldr r2, =0xa7000000; mov r0, r9; sbcs r0, r2; mov r9, r0
    movs r2, #19; mov r0, r10; sbcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; sbcs r3, r2
    movs r2, #8; sbcs r4, r2
    ldr r2, =0xba344d80; sbcs r5, r2
    ldr r2, =0x40000001; sbcs r6, r2
    ldr r2, =0x25236482; sbcs r7, r2
    sbcs r1, r1
    movs r2, #19; ands r2, r1; mov r0, r8; adds r0, r2; mov r8, r0
    ldr r2, =0xa7000000; ands r2, r1; mov r0, r9; adcs r0, r2; mov r9, r0
    movs r2, #19; ands r2, r1; mov r0, r10; adcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; ands r2, r1; adcs r3, r2
    movs r2, #8; ands r2, r1; adcs r4, r2
    ldr r2, =0xba344d80; ands r2, r1; adcs r5, r2
    ldr r2, =0x40000001; ands r2, r1; adcs r6, r2
    ldr r2, =0x25236482; ands r2, r1; adcs r7, r2
    ldr r0, [sp, #4]
    mov r2, r8; stm r0!, {r2}
    mov r2, r9; stm r0!, {r2}
    mov r2, r10; stm r0!, {r2}
    stm r0!, {r3, r4, r5, r6, r7}
    add sp, #12
    pop {r7, pc}
end_function motekey_fp_bn254_reduce_bare
#endif

/* r0 = r1 + r2, modulo p * 2^W. */
wrapper motekey_fp_bn254_wide_add
function motekey_fp_bn254_wide_add_bare
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adds r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    mov r11, r7; mov r12, r0
    ldm r1!, {r0, r3, r4}; ldm r2!, {r5, r6, r7}
    adcs r0, r5; adcs r3, r6; adcs r4, r7; mov r8, r0; mov r9, r3; mov r10, r4
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; adcs r3, r0; adcs r4, r1
    ldm r2, {r0, r1, r2}
    adcs r5, r0; adcs r6, r1; adcs r7, r2
    /* Subtracts p, and adds it back if that borrows. */
    movs r2, #19; mov r0, r8; subs r0, r2; mov r8, r0
    ldr r2, =0xa7000000; mov r0, r9; sbcs r0, r2; mov r9, r0
    movs r2, #19; mov r0, r10; sbcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; sbcs r3, r2
    movs r2, #8; sbcs r4, r2
    ldr r2, =0xba344d80; sbcs r5, r2
    ldr r2, =0x40000001; sbcs r6, r2
    ldr r2, =0x25236482; sbcs r7, r2
    sbcs r1, r1
    movs r2, #19; ands r2, r1; mov r0, r8; adds r0, r2; mov r8, r0
    ldr r2, =0xa7000000; ands r2, r1; mov r0, r9; adcs r0, r2; mov r9, r0
    movs r2, #19; ands r2, r1; mov r0, r10; adcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; ands r2, r1; adcs r3, r2
    movs r2, #8; ands r2, r1; adcs r4, r2
    ldr r2, =0xba344d80; ands r2, r1; adcs r5, r2
    ldr r2, =0x40000001; ands r2, r1; adcs r6, r2
    ldr r2, =0x25236482; ands r2, r1; adcs r7, r2
    mov r0, r12
    mov r2, r8; stm r0!, {r2}
    mov r2, r9; stm r0!, {r2}
    mov r2, r10; stm r0!, {r2}
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_bn254_wide_add_bare

/* r0 = r1 - r2, modulo p * 2^W. */
wrapper motekey_fp_bn254_wide_sub
function motekey_fp_bn254_wide_sub_bare
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; subs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    mov r11, r7; mov r12, r0
    ldm r1!, {r0, r3, r4}; ldm r2!, {r5, r6, r7}
    sbcs r0, r5; sbcs r3, r6; sbcs r4, r7; mov r8, r0; mov r9, r3; mov r10, r4
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; sbcs r3, r0; sbcs r4, r1
    ldm r2, {r0, r1, r2}
    sbcs r5, r0; sbcs r6, r1; sbcs r7, r2
    sbcs r1, r1
    movs r2, #19; ands r2, r1; mov r0, r8; adds r0, r2; mov r8, r0
    ldr r2, =0xa7000000; ands r2, r1; mov r0, r9; adcs r0, r2; mov r9, r0
    movs r2, #19; ands r2, r1; mov r0, r10; adcs r0, r2; mov r10, r0
    ldr r2, =0x61210000; ands r2, r1; adcs r3, r2
    movs r2, #8; ands r2, r1; adcs r4, r2
    ldr r2, =0xba344d80; ands r2, r1; adcs r5, r2
    ldr r2, =0x40000001; ands r2, r1; adcs r6, r2
    ldr r2, =0x25236482; ands r2, r1; adcs r7, r2
    mov r0, r12
    mov r2, r8; stm r0!, {r2}
    mov r2, r9; stm r0!, {r2}
    mov r2, r10; stm r0!, {r2}
    stm r0!, {r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_bn254_wide_sub_bare

/* r0 = r1 + r2, modulo 2^W. */
wrapper motekey_fp_bn254_add_raw
function motekey_fp_bn254_add_raw_bare
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adds r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    bx lr
end_function motekey_fp_bn254_add_raw_bare

/* r0 = r1 + r2, modulo 2^2W. */
wrapper motekey_fp_bn254_wide_add_raw
function motekey_fp_bn254_wide_add_raw_bare
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adds r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; adcs r3, r5; adcs r4, r6; stm r0!, {r3, r4}
    bx lr
end_function motekey_fp_bn254_wide_add_raw_bare

/* r0 = r1 - r2, modulo 2^2W. */
wrapper motekey_fp_bn254_wide_sub_raw
function motekey_fp_bn254_wide_sub_raw_bare
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; subs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    ldm r1!, {r3, r4}; ldm r2!, {r5, r6}; sbcs r3, r5; sbcs r4, r6; stm r0!, {r3, r4}
    bx lr
end_function motekey_fp_bn254_wide_sub_raw_bare

#elif defined(__ELF__) && defined(__linux__)
.section .note.GNU-stack, "", %progbits
#endif
