li a0, 0x7fffffff
li a0, 0x80000000
li a0, 0xffffffff
li a0, 0x100000000
li a0, -0x80000001

li a0, 0x0123456789abcdef
li a0, 0xfedcba9876543210
li a0, 0x8000000000000000
li a0, 0x00ff00ff00ff00ff

li a0, 0x1001
li a0, 0x17ff0000017ff
li a0, 0xffff0000ffffffff
li a0, 0x1800
li a0, 0xf000
li a0, 0x3fffffffffff

ld a0, 8(a1)
lwu a0, 8(a1)
sd a0, 8(a1)
addiw a0, a1, 1
sllw a0, a1, a2
sraiw a0, a1, 31
slli a0, a1, 63
zext.w a0, a1

divuw a0, a1, a2
amoswap.d a0, a1, (a2)
fcvt.lu.d a0, fa0
fcvt.s.l fa0, a0
fmv.x.d a0, fa0

rdcycleh a0
