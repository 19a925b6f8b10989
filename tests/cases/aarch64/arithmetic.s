add x0, sp, #4095
adds w1, w2, #1, lsl #12
sub sp, sp, #0x5000
add x0, x1, #-8
cmp w0, #-1
cmn x3, x4, asr #63
negs w5, w6, lsl #2
add x0, sp, x1
add x0, x1, w2, sxth #4
subs w0, wsp, w1, lsl #1
cmp x0, w1, uxtw
adc x0, x1, x2
ngcs w0, w1

add x0, x1, #4097

add x0, sp, x1, lsl #5

add xzr, x0, #1

mov x0, #0x50000
mov w1, #-2
mov x2, #0xff00ff00ff00ff00
mov sp, #1
mov x29, sp
mov w3, w4
movk x5, #0xbeef, lsl #48
movz x6, #0, lsl #16
mvn x7, x8, ror #3

mov x0, #0x12345

lsl x0, x1, #3
lsl w0, w1, #0
lsr w0, w1, #31
asr x0, x1, #1
ror w0, w1, #7
ubfx w0, w1, #4, #8
sbfiz x0, x1, #2, #32
bfi x0, x1, #8, #4
bfxil w0, w1, #0, #32
bfc w0, #9, #17
sxtw x0, w1
uxth x0, w1
uxtw x0, w1
extr x0, x1, x2, #40

ubfx x0, x1, #60, #5

bfi w0, w1, #30, #3

rbit w0, w1
rev x0, x1
rev32 x0, x1
cls x0, x1
sdiv w0, w1, w2
lslv x0, x1, x2
crc32cx w0, w1, x2
madd x0, x1, x2, x3
mneg w0, w1, w2
umull x0, w1, w2
smulh x0, x1, x2
csel x0, x1, x2, le
cset w0, lo
csetm x0, mi
cneg w0, w1, gt
ccmp x0, #31, #4, ne
ccmn w0, w1, #0, vs
rmif x0, #54, #2
setf16 w1

cset w0, al
