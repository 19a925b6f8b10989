addi s0, sp, 1020
addi sp, sp, -512
addi a0, a0, -32
addi a0, a0, 32
li a1, 31
mv a2, a3
nop
lui a4, 0xfffe0
lui sp, 1

lw a0, 124(a1)
lw a0, 128(a1)
ld s1, 248(a5)
sd ra, 504(sp)
fld fa0, 8(a0)
fsd ft0, 8(sp)
lw zero, 0(sp)

add a0, a1, a0
and s0, s1, s0
sub s0, s1, s0
subw a0, a0, a1
srai a0, a0, 63
slli t0, t0, 1
andi a5, a5, -1
addiw a0, zero, 3

beq a0, zero, -86
beq zero, a0, -86
beq a0, zero, 256
j 2046
j 2048
jalr a0
ret
ebreak
unimp

c.addi4spn a0, sp, 4
c.addi16sp sp, 16
c.ldsp a0, 8(sp)
c.nop 1
c.lui a0, 1
c.addw a0, a1

beqz a0, short
beqz a0, middle
beqz a0, long
short: .zero 300
middle: .zero 5000
long: j short

// The fixup stores nothing, but compression must not lose it.
add a0, a0, tp, %tprel_add(variable)

.byte 1
.p2align 4
.option push
.option norvc
nop
.option pop
nop

.option arch, -c, -zca
nop

c.addi4spn a0, sp, 0

c.lw t0, 0(a0)
