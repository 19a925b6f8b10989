and x0, x1, #0x00ff00ff00ff00ff
orr w2, wzr, #0x55555555
eor sp, x3, #0x8000000000000001
ands w4, w5, #-2
tst x6, #1

bic w0, w1, #15
orn x0, x1, #0xff

and x0, x1, #0

and w0, w1, #0x12345

ands sp, x1, #1
