msr basepri, r1
mrs r1, faultmask
msr apsr_g, r1
msr xpsr_nzcvqg, r1
cpsid f
nop.w
dbg #2
udf.w #1000
csdb
ssbb

mcr p3, #1, r2, c4, c5, #6
mrc2 p3, #1, apsr_nzcv, c4, c5
mcrr p3, #9, r1, r2, c4
cdp p3, #9, c1, c2, c3, #4

ldc p3, c1, [r2, #-8]
stcl p3, c1, [r2, #8]!
ldc2 p3, c1, [r2], #8
stc2l p3, c1, [r2], {17}
ldc p3, c1, word
word: .word 0

mrs r1, msp_ns
