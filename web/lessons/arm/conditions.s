@ The top 4 bits of nearly every A32
@ instruction are a condition. Euclid's
@ algorithm needs just one branch.
gcd: cmp   r0, r1
     subgt r0, r0, r1
     sublt r1, r1, r0
     bne   gcd

@ No suffix is a condition too: always.
     bx    lr
