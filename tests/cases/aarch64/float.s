fadd s0, s1, s2
fnmsub d0, d1, d2, d3
fsqrt h0, h1
frinta d0, d1
frint64z s0, s1
fcvt h0, d1
bfcvt h0, s1
fcmpe d0, #0.0
fcmp s0, #0.000000
fccmp s0, s1, #7, gt
fcsel d0, d1, d2, le
fmov d0, #-1.25e+1
fmov s0, #0.125
fmov h0, #31
fmov d0, #0.0
fmov x0, d1
fmov v0.d[1], x1
fcvtzs w0, d1
fcvtau x0, s1
ucvtf d0, w1, #32
fjcvtzs w0, d1

fmov s0, #0.1
