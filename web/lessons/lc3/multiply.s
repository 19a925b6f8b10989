; Multiply r1 by r2, by adding.
; Every instruction is one 16-bit word,
; and a branch counts in words, from
; the next instruction.
      and r0, r0, #0
loop  add r0, r0, r1
      add r2, r2, #-1
      brp loop
      halt
