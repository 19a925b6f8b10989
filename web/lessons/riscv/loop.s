# Sum a1 words, starting at a0.
# Move the cursor to any line,
# point at a colour, or click a bit.
sum:  li   a2, 0
loop: lw   a3, 0(a0)
      add  a2, a2, a3
      addi a0, a0, 4
      addi a1, a1, -1
      bne  a1, zero, loop
      mv   a0, a2
      tail report
