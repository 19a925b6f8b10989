ldr r1, [r2]
ldr r1, [r2, #120]
strh r1, [r2, #60]
ldrb r1, [r2, #30]
str r1, [sp, #400]
ldr r1, [pc, #16]

str r1, [r2, r3]
ldrh r1, [r2, r3]
strb r1, [r2, r3]
ldrsb r1, [r2, r3]
ldrsh r1, [r2, r3]

push {r4-r6, lr}
pop {r4-r6, pc}
stmia r2!, {r0, r5}
ldmia r2!, {r0, r5}
ldm r2, {r1, r2}

// The pc is rounded down to a word
nop
ldr r2, word
adr r3, word
.balign 4
word: .word 7

// Equal constants share a place in the pool
ldr r0, =5
ldr r1, =far
ldr r2, =5
bx lr
.ltorg
ldr r3, =5

ldr r1, [r2, #6]

ldrsb r1, [r2, #1]

ldm r2, {r0, r5}

push {r4, r9}

.balign 4
behind: .word 0
ldr r0, behind
