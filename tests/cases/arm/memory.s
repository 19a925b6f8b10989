ldr r1, [r2]
str r1, [r2, #-12]
ldrb r1, [r2, #4095]!
strb r1, [r2], #-0

ldr r1, [r2, r3]
str r1, [r2, -r3, lsl #2]!
ldrb r1, [r2], +r3, asr #32
strb r1, [r2, r3, rrx]

ldrt r1, [r2]
strbt r1, [r2], #9
ldrbt r1, [r2], -r3, lsl #1
ldrsht r1, [r2], #-2
strht r1, [r2], r3

ldrh r1, [r2, #254]
strh r1, [r2, -r3]
ldrsb r1, [r2, #-1]!
ldrsh r1, [r2], r3

ldrd r2, r3, [r4, #8]
strd r2, [r4, -r5]!
ldrd r12, sp, [r4], #-16

pld [r1, #64]
pldw [r1, -r2, lsl #5]
pli [r1]

ldrex r1, [r2]
strexb r1, r2, [r3]
ldrexd r2, r3, [r4]
strexd r1, r2, r3, [r4]
clrex

lda r1, [r2]
stlh r1, [r2]
ldaexb r1, [r2]
stlexd r1, r2, r3, [r4]

// A constant goes to a pool only if no move can hold it, and equal ones share a word.
ldr r1, =0x3000
ldr r2, =-9
ldr r3, =0xbeef
ldr r4, =0xcafef00d
ldr r5, =0xcafef00d
ldr r6, =table+8
.ltorg
ldr pc, =4

ldr r1, [r1, #4]!

ldr r1, [r2, #4096]

ldr r1, [r2, r16]

ldr r1, 8

ldrh r1, [r2, r3, lsl #1]

ldrd r1, r2, [r4]

strd r2, r3, [r3], #8
