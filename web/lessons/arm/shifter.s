@ The last operand passes through a
@ shifter, at no cost in bytes.
add r0, r1, r2
add r0, r1, r2, lsl #2
add r0, r1, r2, lsr r3

@ So a shift is only a mov in disguise.
lsl r0, r2, #2
mov r0, r2, lsl #2
