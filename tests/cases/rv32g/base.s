lui t0, 0xfffff
auipc s11, 1
jal s1, -1048576
jalr t1, -2048(t2)
jalr t1, t2, 5
jr 8(a0)
ret

beq a0, a1, -2730
bne a2, a3, 4094
blt a4, a5, 2
bge a6, a7, -4096
bltu s2, s3, 8
bgeu s4, s5, 16

beqz t0, 4
bnez t0, 4
blez t1, 4
bgez t1, 4
bltz t2, 4
bgtz t2, 4
bgt t3, t4, 4
bleu t3, t4, 4

lb x1, -1(x2)
lbu x3, (x4)
lh x5, 2(x6)
lhu x7, 2047(x8)
lw fp, 4(sp)
sb x9, -2048(x10)
sh x11, 2(x12)
sw x13, 1365(x14)

add a0, a1, a2
sub a0, a1, a2
slt a0, a1, a2
sltu a0, a1, a2
xor a0, a1, a2
or a0, a1, a2
and a0, a1, a2

addi a0, a1, -1
slti a0, a1, 1
sltiu a0, a1, 2
xori a0, a1, 3
ori a0, a1, 4
andi a0, a1, 0xfffffff0
and a0, a1, 7

sll a0, a1, a2
srl a0, a1, a2
sra a0, a1, a2
slli a0, a1, 31
srli a0, a1, 1
sra a0, a1, 16

fence
fence rw, w
fence.tso
fence.i
ecall
ebreak
unimp
mret
wfi
sfence.vma a0

mul a0, a1, a2
mulh a0, a1, a2
mulhsu a0, a1, a2
div a0, a1, a2
remu a0, a1, a2

lr.w.aq a0, (a1)
sc.w.rl a0, a2, (a1)
amoadd.w a0, a2, 0(a1)
amomaxu.w.aqrl a0, a2, (a1)

csrrw a0, mscratch, a1
csrrsi a0, 0x7c0, 31
csrr a0, mhartid
csrc sstatus, 2
rdtimeh a0
fsrm a0, a1
csrr a0, pmpcfg3

flw ft0, 4(a0)
fsd fs11, -8(sp)
fmadd.s fa0, fa1, fa2, fa3, rtz
fdiv.d f1, f2, f3
fneg.d fa0, fa1
fgt.s a0, fa0, fa1

fcvt.w.s a0, fa0, rdn
fcvt.d.wu fa0, a0
fcvt.d.s fa0, fa1
fcvt.s.d fa0, fa1
fclass.d a0, fa0
fmv.w.x fa0, a0

li a0, 0x12345678
li a1, -0x80000000
li a2, 0xfffff800
li a3, 0x7ffff800
sext.b a0, a1
zext.h a0, a1

.insn r OP, 0, 1, a0, a1, a2
.insn s 0x23, 2, a0, 4(a1)
.insn u LUI, a0, 5
.insn 0x00000013

addi a0, a0, 2048

slli a0, a0, 32

beq a0, a1, 1

ld a0, 0(a1)

c.nop

lr.w a0, 4(a1)
