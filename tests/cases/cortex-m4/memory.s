ldr r1, [r2, #3]
ldr r1, [r2, #-3]
ldr r1, [r2, #-0]
strb r9, [r2, #4000]
ldrsh r1, [r2, r3, lsl #1]
ldrht r1, [r2, #6]

ldrb r1, [r2, #1]!
strh r1, [r2], #-2
ldr pc, [sp], #4
ldr r1, [pc, #-0]

ldr r1, [r1], #4

ldrd r1, r6, [r2, #-16]
strd r4, r5, [sp, #-8]!
ldrd r4, [r2], #8

ldrd r1, r1, [r2]

pld [r1, #64]
pld [r1, #-64]
pli [r1, r2]
pld near
.balign 4
near: .word 0

ldrex r1, [r2, #8]
strex r0, r1, [r2]
ldrexb r1, [r2]
strexh r0, r1, [r2]
clrex

// A list of one register is an ordinary load or store
push {r9}
pop {r9}
ldmia r1!, {r9}
push {r4-r11, lr}
pop {r4-r11, pc}
stmdb r1!, {r2, r3}
ldmdb r1, {r2, r3}
stm r1, {r2, r3}

pop {lr, pc}

// Out of reach, behind, or not on a word: each grows
ldr r1, far
adr r2, far
.space 1100
far: .word 0

.balign 4
behind: .word 0, 0
ldr r1, behind
adr r2, behind
ldrd r1, r2, behind
ldrsb r1, behind

ldr r1, odd
.byte 0, 0, 0, 0, 0
odd: .word 0

ldr r1, outside
adr r1, outside

// A move if one will do
ldr r1, =9
ldr r1, =-9
ldr r1, =0x4321
ldr r1, =0x87654321
ldr r9, =0x87654321
ldr r2, =outside
