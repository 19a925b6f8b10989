sadd16 r1, r2, r3
usub8 r4, r5, r6
qasx r7, r8, r9
uqsax r1, r2, r3
shadd8 r4, r5, r6
uhsub16 r7, r8, r9
sel r1, r2, r3

usad8 r1, r2, r3
usada8 r1, r2, r3, r4

qadd r1, r2, r3
qdsub r4, r5, r6
ssat r1, #32, r2, lsl #4
usat r1, #0, r2, asr #32
ssat16 r1, #16, r2
usat16 r1, #15, r2

pkhbt r1, r2, r3
pkhbt r1, r2, r3, lsl #16
pkhtb r1, r2, r3, asr #16
pkhtb r1, r2, r3

sxtb r1, r2
uxth r1, r2, ror #16
sxtab16 r1, r2, r3, ror #8
uxtah r1, r2, r3

clz r1, r2
rev r1, r2
rev16 r1, r2
revsh r1, r2
rbit r1, r2

bfc r1, #4, #28
bfi r1, r2, #31, #1
ubfx r1, r2, #8, #8
sbfx r1, r2, #0, #32

crc32b r1, r2, r3
crc32ch r1, r2, r3

ubfx r1, r2, #20, #13

bfc r1, #20, #13

ssat r1, #0, r2

uxtb r1, r2, ror #4

crc32weq r1, r2, r3
