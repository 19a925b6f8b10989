# Three formats: R has three registers,
# I has 16 bits to spare, and J has 26.
loop: add   $t0, $t1, $t2
      lw    $t1, 8($sp)
      beq   $t0, $zero, loop
      nop
      j     0x400000
      nop
