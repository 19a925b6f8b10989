cdp p3, 9, c1, c2, c3, 4
cdp2 p3, 9, c1, c2, c3, 4

mcrne p5, 1, r2, c3, c4, 5
mrc2 p5, 1, r2, c3, c4
mcrr2 p5, 15, r2, r3, c4
mrrc p5, 0, r2, r3, cr4

ldc p6, c1, [r2]
stcl p6, c1, [r2, #-16]!
ldc2 p6, c1, [r2], #1020
stc2l p6, c1, [r2], {77}

ldc p6, c1, word
nop
word: .word 0

ldc p6, c1, [r2, #6]

cdp2eq p3, 9, c1, c2, c3, 4
