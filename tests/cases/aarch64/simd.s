add v0.16b, v1.16b, v2.16b
uqrshl h0, h1, h2
sqrdmlah v0.4s, v1.4s, v2.4s
cmle v0.4s, v1.4s, v2.4s
cmlt d0, d1, #0
bsl v0.8b, v1.8b, v2.8b
mov v0.4s, v1.4s
mvn v0.16b, v1.16b
cnt v0.8b, v1.8b
uadalp v0.1d, v1.2s
saddlv d0, v1.4s
addp d0, v1.2d

mul v0.2d, v1.2d, v2.2d

smlal2 v0.4s, v1.8h, v2.8h
usubw v0.2d, v1.2d, v2.2s
sqdmull d0, s1, s2
raddhn2 v0.16b, v1.8h, v2.8h
pmull2 v0.1q, v1.2d, v2.2d
shll v0.4s, v1.4h, #16
uxtl2 v0.2d, v1.4s
sqxtun b0, h1
sqrshrun2 v0.8h, v1.4s, #16
ursra d0, d1, #64
sli v0.16b, v1.16b, #7

shl v0.8b, v1.8b, #8

fmla v0.4h, v1.4h, v2.4h
frsqrts d0, d1, d2
fcmle v0.2d, v1.2d, #0.0
fcvtms v0.4s, v1.4s
frecpx h0, h1
scvtf v0.2d, v1.2d, #64
fcvtxn2 v0.4s, v1.2d
fcvtl v0.4s, v1.4h
fmaxnmv s0, v1.4s
faddp h0, v1.2h
fcmla v0.2d, v1.2d, v2.2d, #270
fcadd v0.4s, v1.4s, v2.4s, #90

mul v0.8h, v1.8h, v15.h[7]
sqdmlsl2 v0.2d, v1.4s, v31.s[3]
fmulx d0, d1, v2.d[1]
fcmla v0.8h, v1.8h, v2.h[3], #180
udot v0.4s, v1.16b, v2.4b[3]
bfdot v0.2s, v1.4h, v2.2h[1]
fmlsl2 v0.4s, v1.4h, v2.h[5]
usmmla v0.4s, v1.16b, v2.16b
bfmlalt v0.4s, v1.8h, v2.h[7]

mul v0.8h, v1.8h, v16.h[0]

dup v0.2d, x1
dup v0.8b, v1.b[15]
mov s0, v1.s[3]
mov v0.h[7], v1.h[1]
ins v0.d[1], xzr
smov x0, v1.b[3]
mov w0, v1.s[1]
zip2 v0.4s, v1.4s, v2.4s
ext v0.16b, v1.16b, v2.16b, #15
tbx v0.8b, {v30.16b-v1.16b}, v2.8b
movi v0.16b, #0xff
movi v0.2d, #0xff00ff00ff0000ff
mvni v0.4s, #0x12, msl #16
bic v0.8h, #0x80, lsl #8
fmov v0.4s, #0.5

ld1 {v31.4s, v0.4s}, [x0], #32
st4 {v0.8b-v3.8b}, [sp], x1
ld3r {v0.1d, v1.1d, v2.1d}, [x0]
ld2 {v0.h, v1.h}[7], [x0], #4
st1 {v0.d}[1], [x0]

ld1 {v0.4s, v2.4s}, [x0]

ld1 {v0.4s}, [x0], #8

aese v0.16b, v1.16b
sha1c q0, s1, v2.4s
sha256su0 v0.4s, v1.4s
sha512h2 q0, q1, v2.2d
sha512su0 v0.2d, v1.2d
bcax v0.16b, v1.16b, v2.16b, v3.16b
xar v0.2d, v1.2d, v2.2d, #63
sm3tt2b v0.4s, v1.4s, v2.s[3]
sm4e v0.4s, v1.4s
