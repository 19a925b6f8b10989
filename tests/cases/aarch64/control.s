b #-8
bl #134217724
b.ne #4
bge #8
cbnz w0, #-4
tbz x0, #40, #16
tbnz x0, #3, #16
blr x2
ret
ret x3
braa x1, sp
retab
svc #0
brk #0xf000
dcps2
udf #7

b #6

nop
wfi
bti jc
hint #127
dmb ishld
dsb #4
isb
clrex
msr daifset, #2
cfinv
mrs x0, tpidr_el0
mrs x1, CurrentEL
msr dbgbvr15_el1, x2
mrs x3, amevcntr115_el0
msr oslar_el1, xzr
mrs x4, s3_6_c15_c1_7
dc civac, x0
at s1e1r, x1
ic iallu
tlbi rvale2is, x2
tlbi vmalls12e1
sys #1, c2, c3, #4
sysl x0, #1, c2, c3, #4

msr midr_el1, x0

tlbi vmalle1, x0

pacia x0, sp
autdzb x1
paciasp
xpaci x0
pacga x0, x1, x2
addg x0, sp, #1008, #15
irg x0, x1
gmi x0, x1, x2
cmpp x0, sp

.arch armv8-a+crc
crc32b w0, w1, w2
.arch_extension lse
swp x0, x1, [x2]

.arch armv8-a
swp x0, x1, [x2]

.arch armv8-a+nosimd
add v0.4s, v1.4s, v2.4s

sum .req v3
from .req x3
add sum.4s, sum.4s, v0.4s
ldr from, [from]
