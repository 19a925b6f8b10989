bvs far
b far
.space 2100
far: nop

bvs outside
b outside
bl outside
b.w outside+8

.globl shared
shared: b shared
bl shared

// J1 and J2
bl #0x400000
bl #0x800000
bl #-0x400002
b.w #-0x800002
bgt.w #0x40000
bgt.w #0x80000

cbz r1, out
cbnz r2, out
out: nop

again: nop
cbnz r2, again

tbb [pc, r1]
tbh [r2, r1, lsl #1]

blx outside
