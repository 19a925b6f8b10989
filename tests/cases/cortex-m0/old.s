// Thumb as it was written before the unified syntax.

mov r1, #12
lsl r1, #3
add r0, r1, r2
neg r0, r0
add r0, r1
-- means --
movs r1, #12
lsls r1, #3
adds r0, r1, r2
negs r0, r0
add r0, r1

stmfd sp!, {r4, lr}
movs r0, r1, lsl #2
ldmfd sp!, {r4, pc}
-- means --
push {r4, lr}
lsls r0, r1, #2
pop {r4, pc}

.syntax divided
mov r0, r1
add r0, r1
add r0, r8
add sp, #8
.syntax unified
mov r0, r1
-- means --
adds r0, r1, #0
adds r0, r0, r1
add r0, r8
add sp, #8
mov r0, r1

mov r4, #6
