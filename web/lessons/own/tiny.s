; r0 = 5 + 4 + 3 + 2 + 1
      clear r0
      li r1, 5
      li r2, 1
loop: add r0, r1
      sub r1, r2
      bnz loop
      halt
