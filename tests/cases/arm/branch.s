top: subs r1, r1, #1
bne top
b end
nop
end: bx lr

bx r3
bxeq lr
bxne r3
blx r4
blxmi r4
bxj r5

b #-8
bl #33554428
blx #6

// Calls are left to the linker even when the label is near.
near: bl near
blne near
blx near

b far
bgt far+8
bl far(PLT)
bl far(tlscall)

.globl open
b open
open: nop

.type other, %function
b other
.thumb
.thumb_func
other: bx lr

b #6

here: b here+33554440
