swp r1, r2, [r3]
swpbne r1, r1, [r3]

lda r1, [r2]

dmb ishld

vmaxnm.f32 d1, d2, d3

// Before Armv6K a nop is a move, and before Thumb-2 there is no movw.
.cpu arm7tdmi
nop
ldr r1, =0xbeef

.arch armv4t
clz r1, r2

.arch armv7-a
udiv r1, r2, r3

.arch armv7-a
.arch_extension idiv
udiv r1, r2, r3

.arch armv8-a
.arch_extension crc
crc32w r1, r2, r3

.fpu vfpv3-d16
vldr d15, [r1]

.fpu vfpv3-d16
vldr d16, [r1]
