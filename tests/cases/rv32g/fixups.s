again: addi a0, a0, -1
bnez a0, again
j done
nop
done: ret

lui a0, %hi(table+8)
lw a1, %lo(table+8)(a0)
sw a1, %lo(table)(a0)

call near
tail away
near: la a0, near
lw a1, away
sh a1, away, t2

.option pic
la a0, away
la.tls.ie a1, variable
la.tls.gd a2, variable

lui a0, %tprel_hi(variable)
add a0, a0, tp, %tprel_add(variable)
sw a1, %tprel_lo(variable)(a0)

// A branch that cannot reach, and one whose target the linker places.
bltu a0, a1, beyond
.zero 4096
beyond: bge a0, a1, away

.section .rodata
jumps: .word first-jumps, away
.text
first: nop

addi a0, a0, %pcrel_lo(nowhere)
nowhere: nop

li a0, later
.equ later, 1
