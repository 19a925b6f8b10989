top: subs r0, #1
bhi top
b top
bl top
blx r3
bx lr

bne away
b away
bl away

// There is no longer form to grow into
beq far
.space 300
far: nop

cbz r0, out
nop
out: nop

it ne
movne r0, r1
