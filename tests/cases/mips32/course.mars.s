.eqv PRINT 4
.eqv COUNTER $t2
.eqv CLEAR add COUNTER, $zero, $zero
li $v0, PRINT
CLEAR
subi COUNTER COUNTER 1 ; down
-- means --
li $v0, 4
add $t2, $zero, $zero
addi $t2, $t2, -1

// Data aligns itself and takes its labels along, until `.align 0`.
.data
text: .asciiz "hi"
row:
  .word 1 -2,
        3, row
  .byte 'a' 9:2
pair: .half 7:2, 8
  .align 0
  .byte 1
  .word pair
-- means --
.data
.asciz "hi"
.balign 4
row: .word 1, -2, 3, row
.byte 'a', 9, 9
.balign 2
pair: .short 7, 7, 8
.byte 1
.4byte pair

// A macro's labels are its own, a string keeps its quotes, and a name may be defined again with more parameters.
.macro say (%text)
  .data
own: .asciiz %text
  .text
  la $a0, own
.end_macro
.macro done
  li $v0, 10
.end_macro
.macro done(%code)
  li $a0, %code
.end_macro
say("a, b")
say ("c")
done
done(-1)
-- means --
.data
one: .asciz "a, b"
two: .asciz "c"
.text
la $a0, one
la $a0, two
li $v0, 10
li $a0, -1
