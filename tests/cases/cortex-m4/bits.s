ubfx r1, r2, #5, #27
sbfx r1, r2, #0, #32
bfi r1, r2, #12, #4
bfc r1, #31, #1

ubfx r1, r2, #5, #28

bfc r1, #20, #13

ssat r1, #12, r2, asr #3
usat r1, #0, r2, lsl #31
ssat16 r1, #16, r2
usat16 r1, #7, r2

pkhbt r1, r2, r3, lsl #16
pkhtb r1, r2, r3, asr #32
pkhtb r1, r2, r3

uxtb r9, r2
sxth r1, r2, ror #8
uxtb16 r1, r2
sxtab r1, r2, r3, ror #24
uxtah r1, r2, r3

sadd8 r1, r2, r3
uqsub16 r1, r2, r3
shasx r1, r2, r3
qsax r1, r2, r3
qdadd r1, r2, r3
sel r1, r2, r3

clz r1, r2
rbit r1, r2
rev r9, r2
revsh.w r1, r2
