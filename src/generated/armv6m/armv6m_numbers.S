/* field/number_kernels.h, and wiping.
 * Written by tools/arch/armv6m/kernels; do not edit. */
#include "arch/chip.h"

#if MOTEKEY_ARMV6M
#include "generated/armv6m/armv6m_macros.inc"

/* r0 = r1 if the flag r2 is set, r3 words. */
function motekey_number_select
    push {r4, r5, lr}
    negs r2, r2; lsls r3, #1
1:
    subs r3, #2; ldrh r4, [r0, r3]; ldrh r5, [r1, r3]
    eors r5, r4; ands r5, r2; eors r4, r5; strh r4, [r0, r3]; cmp r3, #0; bne 1b
    pop {r4, r5, pc}
end_function motekey_number_select

/* Whether the r1 words at r0 are zero. */
function motekey_number_is_zero
    lsls r1, #1; movs r2, #0
1:
    subs r1, #2; ldrh r3, [r0, r1]; add r2, r3; bne 1b
    subs r0, r2, #1; lsrs r0, #31; bx lr
end_function motekey_number_is_zero

/* Pushes zeros over r0 bytes, then clears r0 to r3 and r12. */
function motekey_burn
    mov r12, sp; movs r1, #0; movs r2, #0; movs r3, #0
1:
    push {r1, r2, r3}; subs r0, #12; bhi 1b
    mov sp, r12; movs r0, #0; mov r12, r0; bx lr
end_function motekey_burn

#ifdef MOTEKEY_SMALL
/* r0 = add(r1, r2), r3 words. r4 is the carry. */
function motekey_number_add
    push {r4, r5, lr}
    lsls r3, #1; adds r0, r3; adds r1, r3; adds r2, r3; negs r3, r3
    movs r4, #0
1:
    ldrh r5, [r1, r3]; adds r4, r5; ldrh r5, [r2, r3]; adds r4, r5
    strh r4, [r0, r3]; asrs r4, #16; adds r3, #2; bne 1b
2:
    movs r0, r4
    pop {r4, r5, pc}
end_function motekey_number_add
#else
/* r0 = add(r1, r2), r3 words. r4 is the carry. */
function motekey_number_add
    push {r4, r5, lr}
    lsls r3, #1; adds r0, r3; adds r1, r3; adds r2, r3; negs r3, r3
    movs r4, #0
1:
    ldrh r5, [r1, r3]; adds r4, r5; ldrh r5, [r2, r3]; adds r4, r5
    strh r4, [r0, r3]; asrs r4, #16; adds r3, #2; beq 2f
    ldrh r5, [r1, r3]; adds r4, r5; ldrh r5, [r2, r3]; adds r4, r5
    strh r4, [r0, r3]; asrs r4, #16; adds r3, #2; beq 2f
    ldrh r5, [r1, r3]; adds r4, r5; ldrh r5, [r2, r3]; adds r4, r5
    strh r4, [r0, r3]; asrs r4, #16; adds r3, #2; beq 2f
    ldrh r5, [r1, r3]; adds r4, r5; ldrh r5, [r2, r3]; adds r4, r5
    strh r4, [r0, r3]; asrs r4, #16; adds r3, #2; bne 1b
2:
    movs r0, r4
    pop {r4, r5, pc}
end_function motekey_number_add
#endif

#ifdef MOTEKEY_SMALL
/* r0 = sub(r1, r2), r3 words. r4 is the carry. */
function motekey_number_sub
    push {r4, r5, lr}
    lsls r3, #1; adds r0, r3; adds r1, r3; adds r2, r3; negs r3, r3
    movs r4, #0
1:
    ldrh r5, [r1, r3]; adds r4, r5; ldrh r5, [r2, r3]; subs r4, r5
    strh r4, [r0, r3]; asrs r4, #16; adds r3, #2; bne 1b
2:
    negs r0, r4
    pop {r4, r5, pc}
end_function motekey_number_sub
#else
/* r0 = sub(r1, r2), r3 words. r4 is the carry. */
function motekey_number_sub
    push {r4, r5, lr}
    lsls r3, #1; adds r0, r3; adds r1, r3; adds r2, r3; negs r3, r3
    movs r4, #0
1:
    ldrh r5, [r1, r3]; adds r4, r5; ldrh r5, [r2, r3]; subs r4, r5
    strh r4, [r0, r3]; asrs r4, #16; adds r3, #2; beq 2f
    ldrh r5, [r1, r3]; adds r4, r5; ldrh r5, [r2, r3]; subs r4, r5
    strh r4, [r0, r3]; asrs r4, #16; adds r3, #2; bne 1b
2:
    negs r0, r4
    pop {r4, r5, pc}
end_function motekey_number_sub
#endif

#ifdef MOTEKEY_SMALL
/* r0 += r1 * r2, r3 words. A product of words has room for a word and the carry r4. */
function motekey_number_mul_add
    push {r4, r6}
    movs r4, #0
    subs r3, #1; bcc 2f
1:
    ldrh r6, [r1, #0]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #0]
    adds r4, r6; strh r4, [r0, #0]; lsrs r4, #16
    adds r0, #2; adds r1, #2
    subs r3, #1; bcs 1b
2:
    movs r0, r4
    pop {r4, r6}
    bx lr
end_function motekey_number_mul_add
#else
/* r0 += r1 * r2, r3 words. A product of words has room for a word and the carry r4. */
function motekey_number_mul_add
    push {r4, r6}
    movs r4, #0
    subs r3, #8; bcc 2f
1:
    ldrh r6, [r1, #0]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #0]
    adds r4, r6; strh r4, [r0, #0]; lsrs r4, #16
    ldrh r6, [r1, #2]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #2]
    adds r4, r6; strh r4, [r0, #2]; lsrs r4, #16
    ldrh r6, [r1, #4]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #4]
    adds r4, r6; strh r4, [r0, #4]; lsrs r4, #16
    ldrh r6, [r1, #6]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #6]
    adds r4, r6; strh r4, [r0, #6]; lsrs r4, #16
    ldrh r6, [r1, #8]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #8]
    adds r4, r6; strh r4, [r0, #8]; lsrs r4, #16
    ldrh r6, [r1, #10]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #10]
    adds r4, r6; strh r4, [r0, #10]; lsrs r4, #16
    ldrh r6, [r1, #12]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #12]
    adds r4, r6; strh r4, [r0, #12]; lsrs r4, #16
    ldrh r6, [r1, #14]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #14]
    adds r4, r6; strh r4, [r0, #14]; lsrs r4, #16
    adds r0, #16; adds r1, #16
    subs r3, #8; bcs 1b
2:
    adds r3, #8; beq 4f
    mov r6, r3; lsrs r6, #3; bcc 3f
    ldrh r6, [r1, #0]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #0]
    adds r4, r6; strh r4, [r0, #0]; lsrs r4, #16
    ldrh r6, [r1, #2]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #2]
    adds r4, r6; strh r4, [r0, #2]; lsrs r4, #16
    ldrh r6, [r1, #4]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #4]
    adds r4, r6; strh r4, [r0, #4]; lsrs r4, #16
    ldrh r6, [r1, #6]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #6]
    adds r4, r6; strh r4, [r0, #6]; lsrs r4, #16
    adds r0, #8; adds r1, #8
3:
    mov r6, r3; lsrs r6, #2; bcc 3f
    ldrh r6, [r1, #0]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #0]
    adds r4, r6; strh r4, [r0, #0]; lsrs r4, #16
    ldrh r6, [r1, #2]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #2]
    adds r4, r6; strh r4, [r0, #2]; lsrs r4, #16
    adds r0, #4; adds r1, #4
3:
    mov r6, r3; lsrs r6, #1; bcc 3f
    ldrh r6, [r1, #0]; muls r6, r2; adds r4, r6; ldrh r6, [r0, #0]
    adds r4, r6; strh r4, [r0, #0]; lsrs r4, #16
    adds r0, #2; adds r1, #2
3:
4:
    movs r0, r4
    pop {r4, r6}
    bx lr
end_function motekey_number_mul_add
#endif

#ifdef MOTEKEY_SMALL
/* r0 = r1, r2 words. */
function motekey_number_copy
    lsls r2, #1
1:
    subs r2, #2; ldrh r3, [r1, r2]; strh r3, [r0, r2]; bne 1b
2:
    bx lr
end_function motekey_number_copy
#else
/* r0 = r1, r2 words. */
function motekey_number_copy
    lsls r2, #1
1:
    subs r2, #2; ldrh r3, [r1, r2]; strh r3, [r0, r2]; beq 2f
    subs r2, #2; ldrh r3, [r1, r2]; strh r3, [r0, r2]; beq 2f
    subs r2, #2; ldrh r3, [r1, r2]; strh r3, [r0, r2]; beq 2f
    subs r2, #2; ldrh r3, [r1, r2]; strh r3, [r0, r2]; bne 1b
2:
    bx lr
end_function motekey_number_copy
#endif

#ifdef MOTEKEY_SMALL
/* r0 = 0, r1 words. */
function motekey_number_clear
    movs r2, #0
    lsls r1, #1
1:
    subs r1, #2; strh r2, [r0, r1]; bne 1b
2:
    bx lr
end_function motekey_number_clear
#else
/* r0 = 0, r1 words. */
function motekey_number_clear
    movs r2, #0
    lsls r1, #1
1:
    subs r1, #2; strh r2, [r0, r1]; beq 2f
    subs r1, #2; strh r2, [r0, r1]; beq 2f
    subs r1, #2; strh r2, [r0, r1]; beq 2f
    subs r1, #2; strh r2, [r0, r1]; bne 1b
2:
    bx lr
end_function motekey_number_clear
#endif

#ifdef MOTEKEY_SMALL
/* Division steps on f = r1 and g = r2, into the batch at r0. r3 is zeta, r4 is u + 2^16 v, and
 * r5 is q + 2^16 r. */
function motekey_gcd_steps
    push {r0, r4, r5, r6, r7, lr}
    ldrh r3, [r0, #8]; sxth r3, r3; movs r4, #1; lsls r5, r4, #16
    movs r0, #14
1:
    mov r12, r0; division_step; mov r0, r12; subs r0, #1
    bne 1b
    pop {r0}
    strh r4, [r0, #0]; sxth r1, r4; subs r4, r1
    asrs r4, #16; strh r4, [r0, #2]
    strh r5, [r0, #4]; sxth r1, r5; subs r5, r1
    asrs r5, #16; strh r5, [r0, #6]
    strh r3, [r0, #8]
    pop {r4, r5, r6, r7, pc}
end_function motekey_gcd_steps
#else
/* Division steps on f = r1 and g = r2, into the batch at r0. r3 is zeta, r4 is u + 2^16 v, and
 * r5 is q + 2^16 r. */
function motekey_gcd_steps
    push {r0, r4, r5, r6, r7, lr}
    ldrh r3, [r0, #8]; sxth r3, r3; movs r4, #1; lsls r5, r4, #16
    movs r0, #2
1:
    mov r12, r0; division_step; division_step; division_step; division_step; division_step
    division_step; division_step; mov r0, r12; subs r0, #1
    beq 2f; b 1b; 2:
    pop {r0}
    strh r4, [r0, #0]; sxth r1, r4; subs r4, r1
    asrs r4, #16; strh r4, [r0, #2]
    strh r5, [r0, #4]; sxth r1, r5; subs r5, r1
    asrs r5, #16; strh r5, [r0, #6]
    strh r3, [r0, #8]
    pop {r4, r5, r6, r7, pc}
end_function motekey_gcd_steps
#endif

#ifdef MOTEKEY_SMALL
/* (r0, r1) = the batch at r2 times (r0, r1), r3 words. u, v, q and r are in r8, r12, r3 and r2.
 * The sums r4 and r5 stay below 2^30 + 2^15 in magnitude. */
function motekey_gcd_apply
    push {r4, r5, r6, r7, lr}
    mov r4, r8
    push {r4}
    subs r3, #1; mov lr, r3
    ldrh r4, [r2, #0]; sxth r4, r4
    mov r8, r4
    ldrh r4, [r2, #2]; sxth r4, r4
    mov r12, r4
    ldrh r3, [r2, #4]; sxth r3, r3
    ldrh r2, [r2, #6]; sxth r2, r2
    movs r4, #0; movs r5, #0
    mov r6, lr; subs r6, #1; mov lr, r6; bcc 2f
1:
    ldrh r6, [r0, #0]
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #0]
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #0]; asrs r4, #16; strh r5, [r1, #0]; asrs r5, #16
    adds r0, #2; adds r1, #2
    mov r6, lr; subs r6, #1; mov lr, r6; bcs 1b
2:
    ldrh r6, [r0, #0]; sxth r6, r6
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #0]; sxth r6, r6
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #0]; asrs r4, #16; strh r5, [r1, #0]; asrs r5, #16
    strh r4, [r0, #2]; strh r5, [r1, #2]
    pop {r4}
    mov r8, r4
    pop {r4, r5, r6, r7, pc}
end_function motekey_gcd_apply
#else
/* (r0, r1) = the batch at r2 times (r0, r1), r3 words. u, v, q and r are in r8, r12, r3 and r2.
 * The sums r4 and r5 stay below 2^30 + 2^15 in magnitude. */
function motekey_gcd_apply
    push {r4, r5, r6, r7, lr}
    mov r4, r8
    push {r4}
    subs r3, #1; mov lr, r3
    ldrh r4, [r2, #0]; sxth r4, r4
    mov r8, r4
    ldrh r4, [r2, #2]; sxth r4, r4
    mov r12, r4
    ldrh r3, [r2, #4]; sxth r3, r3
    ldrh r2, [r2, #6]; sxth r2, r2
    movs r4, #0; movs r5, #0
    mov r6, lr; subs r6, #4; mov lr, r6; bcc 2f
1:
    ldrh r6, [r0, #0]
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #0]
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #0]; asrs r4, #16; strh r5, [r1, #0]; asrs r5, #16
    ldrh r6, [r0, #2]
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #2]
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #2]; asrs r4, #16; strh r5, [r1, #2]; asrs r5, #16
    ldrh r6, [r0, #4]
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #4]
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #4]; asrs r4, #16; strh r5, [r1, #4]; asrs r5, #16
    ldrh r6, [r0, #6]
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #6]
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #6]; asrs r4, #16; strh r5, [r1, #6]; asrs r5, #16
    adds r0, #8; adds r1, #8
    mov r6, lr; subs r6, #4; mov lr, r6; bcs 1b
2:
    mov r6, lr; lsrs r6, #2; bcc 3f
    ldrh r6, [r0, #0]
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #0]
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #0]; asrs r4, #16; strh r5, [r1, #0]; asrs r5, #16
    ldrh r6, [r0, #2]
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #2]
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #2]; asrs r4, #16; strh r5, [r1, #2]; asrs r5, #16
    adds r0, #4; adds r1, #4
3:
    mov r6, lr; lsrs r6, #1; bcc 3f
    ldrh r6, [r0, #0]
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #0]
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #0]; asrs r4, #16; strh r5, [r1, #0]; asrs r5, #16
    adds r0, #2; adds r1, #2
3:
    ldrh r6, [r0, #0]; sxth r6, r6
    mov r7, r8; muls r7, r6; adds r4, r7; muls r6, r3; adds r5, r6
    ldrh r6, [r1, #0]; sxth r6, r6
    mov r7, r12; muls r7, r6; adds r4, r7; muls r6, r2; adds r5, r6
    strh r4, [r0, #0]; asrs r4, #16; strh r5, [r1, #0]; asrs r5, #16
    strh r4, [r0, #2]; strh r5, [r1, #2]
    pop {r4}
    mov r8, r4
    pop {r4, r5, r6, r7, pc}
end_function motekey_gcd_apply
#endif

#ifdef MOTEKEY_SMALL
/* Zeroes r1 bytes at r0. */
function motekey_wipe
    movs r2, #0
    b 2f
1:
    strb r2, [r0, r1]
2:
    subs r1, #1; bcs 1b; bx lr
end_function motekey_wipe
#else
/* Zeroes r1 bytes at r0. */
function motekey_wipe
    movs r2, #0
    /* If r0 is aligned, all but the last few bytes go eight at a time. */
    lsls r3, r0, #30; bne 2f; b 4f
3:
    stm r0!, {r2, r3}
4:
    subs r1, #8; bcs 3b; adds r1, #8
    b 2f
1:
    strb r2, [r0, r1]
2:
    subs r1, #1; bcs 1b; bx lr
end_function motekey_wipe
#endif

#elif defined(__ELF__) && defined(__linux__)
.section .note.GNU-stack, "", %progbits
#endif
