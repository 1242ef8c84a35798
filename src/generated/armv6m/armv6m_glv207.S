/* field/kernels.h for glv207. A bare kernel may change all but r7 and sp.
 * Written by tools/arch/armv6m/kernels; do not edit. */
#include "arch/chip.h"

#if MOTEKEY_ARMV6M
#include "generated/armv6m/armv6m_macros.inc"

#ifdef MOTEKEY_SMALL
/* Writes at r0 the product of the 28 bytes at r1 and at r2, a row for each limb of the second.
 * Keeps only sp. */
local_function whole_product
    movs r3, #0; movs r4, #28; mov r10, r1; add r10, r4; mov r11, r2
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
    str r3, [r0]; subs r0, #24; subs r1, #28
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

/* Writes at r0 the product of the eight limbs at r1 and at r2. Keeps only r7 and sp. */
local_function whole_product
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
    ldr r1, [sp, #36]; adds r1, #48; stm r1!, {r0, r5, r6, r7}
    subs r1, #32; mov r0, r8; mov r5, r9; mov r6, r10; mov r7, r11; stm r1!, {r0, r5, r6, r7}
    pop {r0, r5, r6, r7}
    subs r1, #32; stm r1!, {r0, r5, r6, r7}
    pop {r0, r5, r6, r7}
    subs r1, #32; stm r1!, {r0, r5, r6, r7}
    add sp, #16
    pop {r7, pc}
end_function whole_product
#endif

#ifdef MOTEKEY_SMALL
/* r0 = r1 * r2. */
wrapper motekey_fp_glv207_mul
function motekey_fp_glv207_mul_bare
    push {r0, r7, lr}
    sub sp, #56
    ldr r3, [r1, #12]
    ldr r4, [r1, #16]
    ldr r5, [r1, #20]
    ldrh r6, [r1, #24]
    push {r3, r4, r5, r6}
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr r5, [r1, #8]
    push {r3, r4, r5}
    add r1, sp, #0
    ldr r3, [r2, #12]
    ldr r4, [r2, #16]
    ldr r5, [r2, #20]
    ldrh r6, [r2, #24]
    push {r3, r4, r5, r6}
    ldr r3, [r2, #0]
    ldr r4, [r2, #4]
    ldr r5, [r2, #8]
    push {r3, r4, r5}
    add r2, sp, #0
    add r0, sp, #56; bl whole_product
    add sp, #56
    ldr r0, [sp, #56]
    add r1, sp, #24
    /* The top limb comes first. It waits in r8, and its excess is the first carry. */
    ldrh r2, [r1, #26]; ldr r3, [sp, #24]; uxth r3, r3; movs r4, #0
    ldr r5, =0x2816
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    lsrs r4, r3, #15; lsls r3, #17; lsrs r3, #17
    mov r8, r3; ldr r3, =0x140b; muls r3, r4
    ldrh r2, [r1, #2]; ldrh r6, [r1, #4]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #0]; movs r4, #0
    adds r3, r6; adcs r4, r4
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    str r3, [r0, #0]
    ldrh r2, [r1, #6]; ldrh r6, [r1, #8]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #4]; movs r3, #0
    adds r4, r6; adcs r3, r3
    uxth r6, r2; muls r6, r5; adds r4, r6; movs r7, #0; adcs r3, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    str r4, [r0, #4]
    ldrh r2, [r1, #10]; ldrh r6, [r1, #12]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #8]; movs r4, #0
    adds r3, r6; adcs r4, r4
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    str r3, [r0, #8]
    ldrh r2, [r1, #14]; ldrh r6, [r1, #16]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #12]
    movs r3, #0
    adds r4, r6; adcs r3, r3
    uxth r6, r2; muls r6, r5; adds r4, r6; movs r7, #0; adcs r3, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    str r4, [r0, #12]
    ldrh r2, [r1, #18]; ldrh r6, [r1, #20]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #16]
    movs r4, #0
    adds r3, r6; adcs r4, r4
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    str r3, [r0, #16]
    ldrh r2, [r1, #22]; ldrh r6, [r1, #24]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #20]
    movs r3, #0
    adds r4, r6; adcs r3, r3
    uxth r6, r2; muls r6, r5; adds r4, r6; movs r7, #0; adcs r3, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    str r4, [r0, #20]
    add r3, r8; str r3, [r0, #24]
    add sp, #60
    pop {r7, pc}
end_function motekey_fp_glv207_mul_bare
#else
/* r0 = r1 * r2. */
wrapper motekey_fp_glv207_mul
function motekey_fp_glv207_mul_bare
    push {r0, r7, lr}
    ldr r3, [r1, #16]
    ldr r4, [r1, #20]
    ldrh r5, [r1, #24]
    movs r6, #0
    push {r3, r4, r5, r6}
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr r5, [r1, #8]
    ldr r6, [r1, #12]
    push {r3, r4, r5, r6}
    add r1, sp, #0
    ldr r3, [r2, #16]
    ldr r4, [r2, #20]
    ldrh r5, [r2, #24]
    movs r6, #0
    push {r3, r4, r5, r6}
    ldr r3, [r2, #0]
    ldr r4, [r2, #4]
    ldr r5, [r2, #8]
    ldr r6, [r2, #12]
    push {r3, r4, r5, r6}
    add r2, sp, #0
    add r0, sp, #0; bl whole_product
    ldr r0, [sp, #64]
    add r1, sp, #24
    /* The top limb comes first. It waits in r8, and its excess is the first carry. */
    ldrh r2, [r1, #26]; ldr r3, [sp, #24]; uxth r3, r3; movs r4, #0
    ldr r5, =0x2816
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    lsrs r4, r3, #15; lsls r3, #17; lsrs r3, #17
    mov r8, r3; ldr r3, =0x140b; muls r3, r4
    ldrh r2, [r1, #2]; ldrh r6, [r1, #4]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #0]; movs r4, #0
    adds r3, r6; adcs r4, r4
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    str r3, [r0, #0]
    ldrh r2, [r1, #6]; ldrh r6, [r1, #8]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #4]; movs r3, #0
    adds r4, r6; adcs r3, r3
    uxth r6, r2; muls r6, r5; adds r4, r6; movs r7, #0; adcs r3, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    str r4, [r0, #4]
    ldrh r2, [r1, #10]; ldrh r6, [r1, #12]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #8]; movs r4, #0
    adds r3, r6; adcs r4, r4
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    str r3, [r0, #8]
    ldrh r2, [r1, #14]; ldrh r6, [r1, #16]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #12]
    movs r3, #0
    adds r4, r6; adcs r3, r3
    uxth r6, r2; muls r6, r5; adds r4, r6; movs r7, #0; adcs r3, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    str r4, [r0, #12]
    ldrh r2, [r1, #18]; ldrh r6, [r1, #20]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #16]
    movs r4, #0
    adds r3, r6; adcs r4, r4
    uxth r6, r2; muls r6, r5; adds r3, r6; movs r7, #0; adcs r4, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r3, r7; adcs r4, r6
    str r3, [r0, #16]
    ldrh r2, [r1, #22]; ldrh r6, [r1, #24]; lsls r6, #16; orrs r2, r6; ldr r6, [sp, #20]
    movs r3, #0
    adds r4, r6; adcs r3, r3
    uxth r6, r2; muls r6, r5; adds r4, r6; movs r7, #0; adcs r3, r7
    lsrs r6, r2, #16; muls r6, r5; lsls r7, r6, #16; lsrs r6, r6, #16; adds r4, r7; adcs r3, r6
    str r4, [r0, #20]
    add r3, r8; str r3, [r0, #24]
    add sp, #68
    pop {r7, pc}
end_function motekey_fp_glv207_mul_bare
#endif

/* r0 = r1 * r1. */
wrapper motekey_fp_glv207_sqr
function motekey_fp_glv207_sqr_bare
    push {lr}
    movs r2, r1; bl motekey_fp_glv207_mul_bare
    pop {pc}
end_function motekey_fp_glv207_sqr_bare

/* r0 = r1 + r2. */
wrapper motekey_fp_glv207_add
function motekey_fp_glv207_add_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r0, r3}; ldm r2!, {r5, r6}
    adds r0, r5; adcs r3, r6; mov r8, r0; mov r9, r3
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; adcs r3, r0; adcs r4, r1
    ldm r2, {r0, r1, r2}
    uxth r7, r7; uxth r2, r2
    adcs r5, r0; adcs r6, r1; adcs r7, r2
    /* r1 = the bits from the spare one up, with their sign. */
    asrs r1, r7, #15; lsls r7, #17; lsrs r7, #17
    ldr r2, =0x140b; muls r1, r2
    mov r0, r12
    mov r2, r8; adds r2, r1; stm r0!, {r2}
    movs r1, #0; mov r2, r9; adcs r2, r1
    adcs r3, r1
    adcs r4, r1
    adcs r5, r1
    adcs r6, r1
    adcs r7, r1
    stm r0!, {r2, r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_glv207_add_bare

/* r0 = r1 - r2. */
wrapper motekey_fp_glv207_sub
function motekey_fp_glv207_sub_bare
    mov r11, r7; mov r12, r0
    ldm r1!, {r0, r3}; ldm r2!, {r5, r6}
    subs r0, r5; sbcs r3, r6; mov r8, r0; mov r9, r3
    ldm r1!, {r3, r4, r5, r6, r7}; ldm r2!, {r0, r1}; sbcs r3, r0; sbcs r4, r1
    ldm r2, {r0, r1, r2}
    uxth r7, r7; uxth r2, r2
    sbcs r5, r0; sbcs r6, r1; sbcs r7, r2
    /* r1 = the bits from the spare one up, with their sign. */
    asrs r1, r7, #15; lsls r7, #17; lsrs r7, #17
    ldr r2, =0x140b; muls r1, r2
    /* The spare bit is set and c - r1 is owed, so that the fold cannot borrow. */
    subs r1, r2, r1; lsls r2, #31; lsrs r2, #16
    orrs r7, r2
    mov r0, r12
    mov r2, r8; subs r2, r1; stm r0!, {r2}
    movs r1, #0; mov r2, r9; sbcs r2, r1
    sbcs r3, r1
    sbcs r4, r1
    sbcs r5, r1
    sbcs r6, r1
    sbcs r7, r1
    stm r0!, {r2, r3, r4, r5, r6, r7}
    mov r7, r11; bx lr
end_function motekey_fp_glv207_sub_bare

#ifdef MOTEKEY_SMALL
/* r0 = r1 if the flag r2 is set. */
wrapper motekey_fp_glv207_select
function motekey_fp_glv207_select_bare
    negs r2, r2; movs r3, #24
1:
    ldr r4, [r0, r3]; ldr r5, [r1, r3]; movs r6, r4; eors r6, r5; ands r6, r2
    eors r4, r6; str r4, [r0, r3]
    subs r3, #4; bpl 1b; bx lr
end_function motekey_fp_glv207_select_bare
#else
/* r0 = r1 if the flag r2 is set. */
wrapper motekey_fp_glv207_select
function motekey_fp_glv207_select_bare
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
    ldm r3!, {r4}; ldm r1!, {r6}; eors r6, r4
    ands r6, r2; eors r4, r6
    stm r0!, {r4}
    mov r7, r12; bx lr
end_function motekey_fp_glv207_select_bare
#endif

#ifdef MOTEKEY_SMALL
/* Exchanges r0 and r1 if the flag r2 is set. */
wrapper motekey_fp_glv207_swap
function motekey_fp_glv207_swap_bare
    negs r2, r2; movs r3, #24
1:
    ldr r4, [r0, r3]; ldr r5, [r1, r3]; movs r6, r4; eors r6, r5; ands r6, r2
    eors r4, r6; str r4, [r0, r3]; eors r5, r6; str r5, [r1, r3]
    subs r3, #4; bpl 1b; bx lr
end_function motekey_fp_glv207_swap_bare
#else
/* Exchanges r0 and r1 if the flag r2 is set. */
wrapper motekey_fp_glv207_swap
function motekey_fp_glv207_swap_bare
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
    ldm r0!, {r4}; ldm r1!, {r6}
    subs r3, r6, r4; ands r3, r2; adds r4, r3; subs r6, r3
    subs r0, #4; stm r0!, {r4}
    subs r1, #4; stm r1!, {r6}
    mov r7, r12; bx lr
end_function motekey_fp_glv207_swap_bare
#endif

#ifdef MOTEKEY_SMALL
/* r0 = entry r2 of the r3 at r1. */
wrapper motekey_fp_glv207_lookup
function motekey_fp_glv207_lookup_bare
    push {r0, r7, lr}
    movs r6, #0; mov r7, r6; mov r8, r6; mov r9, r6; mov r10, r6; mov r11, r6; mov r12, r6
    lsls r2, #6; adds r2, r3
1:
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3}; ands r3, r0; add r12, r3
    subs r2, #1; lsls r0, r2, #26; bne 1b
    ldr r0, [sp, #0]; stm r0!, {r6, r7}
    mov r1, r8; mov r2, r9; mov r3, r10; mov r4, r11; mov r5, r12; stm r0!, {r1, r2, r3, r4, r5}
    add sp, #4
    pop {r7, pc}
end_function motekey_fp_glv207_lookup_bare
#else
/* r0 = entry r2 of the r3 at r1. */
wrapper motekey_fp_glv207_lookup
function motekey_fp_glv207_lookup_bare
    push {r0, r7, lr}
    movs r6, #0; mov r7, r6; mov r8, r6; mov r9, r6; mov r10, r6; mov r11, r6; mov r12, r6
    lsls r2, #6; adds r2, r3
    /* Two entries count as a whole pass, and take the end of one. */
    cmp r3, #2; bne 1f; adds r2, #2; b 2f
1:
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3}; ands r3, r0; add r12, r3
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3}; ands r3, r0; add r12, r3
2:
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3}; ands r3, r0; add r12, r3
    subs r2, #64; sbcs r0, r0
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r6, r3; add r7, r4; add r8, r5
    ldm r1!, {r3, r4, r5}; ands r3, r0; ands r4, r0; ands r5, r0; add r9, r3; add r10, r4
    add r11, r5
    ldm r1!, {r3}; ands r3, r0; add r12, r3
    subs r2, #4; lsls r0, r2, #26; bne 1b
    ldr r0, [sp, #0]; stm r0!, {r6, r7}
    mov r1, r8; mov r2, r9; mov r3, r10; mov r4, r11; mov r5, r12; stm r0!, {r1, r2, r3, r4, r5}
    add sp, #4
    pop {r7, pc}
end_function motekey_fp_glv207_lookup_bare
#endif

alias motekey_fp_glv207_lookup_rom, motekey_fp_glv207_lookup
alias motekey_fp_glv207_lookup_rom_bare, motekey_fp_glv207_lookup_bare

/* Reduces r0 below p. */
wrapper motekey_fp_glv207_canonical
function motekey_fp_glv207_canonical_bare
    push {r7, lr}
    mov r12, r0; movs r1, #0; mov r11, r1
1:
    mov r1, r12
    ldm r1!, {r3, r4}; mov r8, r3; mov r9, r4
    ldm r1!, {r3, r4, r5, r6, r7}
    uxth r7, r7
    ldr r2, =0xffffebf5; mov r0, r8; subs r0, r2; mov r8, r0
    movs r2, #0; mov r0, r9; adcs r0, r2; mov r9, r0
    adcs r3, r2
    adcs r4, r2
    adcs r5, r2
    adcs r6, r2
    ldr r2, =0x7fff; sbcs r7, r2
    sbcs r1, r1
    ldr r2, =0xffffebf5; ands r2, r1; mov r0, r8; adds r0, r2; mov r8, r0
    mov r0, r9; adcs r0, r1; mov r9, r0
    adcs r3, r1
    adcs r4, r1
    adcs r5, r1
    adcs r6, r1
    ldr r2, =0x7fff; ands r2, r1; adcs r7, r2
    mov r0, r12
    mov r2, r8; stm r0!, {r2}
    mov r2, r9; stm r0!, {r2}
    stm r0!, {r3, r4, r5, r6, r7}
    mov r1, r11; mvns r1, r1; mov r11, r1; bne 1b
    pop {r7, pc}
end_function motekey_fp_glv207_canonical_bare

#elif defined(__ELF__) && defined(__linux__)
.section .note.GNU-stack, "", %progbits
#endif
