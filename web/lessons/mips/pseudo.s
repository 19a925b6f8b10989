# The assembler builds what the machine lacks,
# and borrows $at to do it.
.set reorder
top: li   $t0, 0x12345678
     la   $a0, text
     blt  $t0, $t1, top
     jr   $ra

.data
text: .asciiz "hello"
