vadd.i8 d1, d2, d3
vsub.s64 q8, q9, q15
vadd.u16 q1, q2

vmaxnm.f32 d17, d2, d3
vminnm.f16 q1, q2, q10

vld1.8 {d1}, [r2]
vld1.16 {d16, d17}, [r2:128]!
vst1.f32 {d3-d5}, [r2:64], r3
vst1.64 {q2, q3}, [r2:256]

vldr d17, [r1, #-8]
vstrne s31, [r1, #1020]
vldr.32 s2, [r1]

// The same rows serve Thumb, with another top byte.
.thumb
vsub.i16 q8, q1, q2
vld1.32 {d2, d3}, [r1]!
it eq
vldreq d1, [r2]

vld1.8 {d1-d3}, [r2:128]

vld1.8 {d1, d3}, [r2]

vadd.i8 q1, d2, d3

vldr d1, [r2, #2]
