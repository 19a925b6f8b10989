// Spellings from before the unified syntax, and those of GNU as alone.

fadds s1, s2, s9
fmacd d1, d2, d19
ftosizd s3, d4
fcmpzsle s5
fconstd d0, #112
fmrx r2, fpscr
fmdhr d3, r4
fldmfdx sp!, {d8-d9}
fmstat
vaddq.i32 q0, q1, q2

addeqs r0, r1, r2
MOVLSS r3, r4
umullnes r0, r1, r2, r3
-- means --
addseq r0, r1, r2
movsls r3, r4
umullsne r0, r1, r2, r3

ldrhsh r0, [r1]
ldrhish r0, [r1]
streqbt r0, [r1]
ldrgtd r2, [r4]
-- means --
ldrhhs r0, [r1]
ldrshhi r0, [r1]
strbteq r0, [r1]
ldrdgt r2, r3, [r4]

ldmeqfd sp!, {r4, pc}
stmneib r0, {r1, r2}
swpeqb r0, r1, [r2]
-- means --
ldmeq sp!, {r4, pc}
stmibne r0, {r1, r2}
swpbeq r0, r1, [r2]

cmps r0, r1
cpy r8, r9
ldsb r0, [r1, r2]
nop {1}
-- means --
cmp r0, r1
mov r8, r9
ldrsb r0, [r1, r2]
yield

msr cpsr_flg, r0
mrs r1, spsr_all
-- means --
msr cpsr_f, r0
mrs r1, spsr

mrc 15, 0, r15, cr7, cr14, {3}
-- means --
mrc p15, #0, apsr_nzcv, c7, c14, #3

ldr r0, =#0x12345
-- means --
ldr r0, =0x12345

fnmscs s0, s1, s2
fcvtds d0, s1
fstmfdd sp!, {d8}
fcmpezd d2
ftosls s0, #4
-- means --
vnmla.f32 s0, s1, s2
vcvt.f64.f32 d0, s1
vpush {d8}
vcmpe.f64 d2, #0
vcvt.s32.f32 s0, s0, #4

vldr s0, =3.14
vldr s1, =7
vldr d1, =-0.1
-- means --
vldr s0, a
vldr s1, b
vldr d1, c
a: .float 3.14
b: .word 7
.balign 8, 0
c: .double -0.1

adrl r0, far
.space 0x1234
far: b far
-- means --
add r0, pc, #0x34
add r0, r0, #0x1200
.space 0x1234
far: b far

back: .space 0x2340
adrlne r3, back
b back
-- means --
back: .space 0x2340
subne r3, pc, #0x48
subne r3, r3, #0x2300
b back

.func f
f: bx lr
.endfunc
-- means --
f: bx lr
