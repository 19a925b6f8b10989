.globl main helper
.macro count %from, %reg
  li %reg %from
again: addi %reg, %reg, -1
  bnez %reg again
.end_macro
main: count 3 t0
helper: count(4, t1)
  b done
done: ECALL
-- means --
li t0, 3
1: addi t0, t0, -1
bnez t0, 1b
li t1, 4
1: addi t1, t1, -1
bnez t1, 1b
j 1f
1: ecall

.data
flag: .byte 1
.align 3
sizes: .float 1.5 -2.5
       .double 0.5
.string "x"
-- means --
.data
.byte 1
.balign 8
.float 1.5, -2.5
.double 0.5
.asciz "x"
