add $t0, $t1, $t2
addu $8, $9
addiu $sp, $sp, -32
add $t0, $t1, 5
subu $t0, $t0, 5
sltiu $t0, $t1, -1
andi $t0, $t1, 0xffff
nor $t0, $t1, $t2
lui $s8, 0x1001
move $fp, $sp
not $t0, $t1
negu $t0, $t1
movn $t0, $t1, $t2
nop

andi $t0, $t1, -1

sll $t0, $t1, 31
srav $t0, $t1, $t2
srl $t0, $t1, $t2
rotr $t0, $t1, 3
multu $t0, $t1
div $zero, $t0, $t1
mul $t0, $t1, $t2
msubu $t0, $t1
mfhi $t0
mtlo $t0
clo $t0, $t1
seh $t0, $t1
ext $t0, $t1, 4, 28
ins $t0, $t1, 16, 6

sll $t0, $t1, 32

lw $ra, 28($sp)
lbu $t0, ($t1)
sc $t0, -4($t1)
swl $t0, 3($t1)
cache 26, 8($t0)
synci 0($t0)
sync
syscall
break 7, 1
teq $t0, $zero, 7
tltiu $t0, 5
mfc0 $k0, $12
mtc0 $k0, $16, 1
ei
tlbwi
eret
ldc2 $15, 8($t0)

.set noreorder
beq $t0, $t1, -4
bnezl $t0, 8
bltzal $t0, 16
bal 4
j 0x400000
jr $ra
jalr.hb $t0, $t1

add.s $f0, $f1, $f2
div.d $f0, $f2, $f4
sqrt.d $f0, $f2
cvt.d.w $f0, $f1
trunc.w.d $f1, $f2
nmsub.s $f0, $f1, $f2, $f3
c.lt.d $f0, $f2
c.ueq.s $fcc7, $f0, $f1
movt $t0, $t1, $fcc1
movz.d $f0, $f2, $t0
mthc1 $t0, $f2
cfc1 $t0, $31
l.d $f0, 8($sp)
swxc1 $f1, $t0($t1)

.set noreorder
top: bc1tl $fcc2, top
bne $t0, $zero, top
b elsewhere
jal elsewhere

lui $a0, %hi(table+0x18000)
addiu $a0, $a0, %lo(table+0x18000)
lw $t9, %call16(puts)($gp)
