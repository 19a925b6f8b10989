// The rows that serve A32 serve Thumb, with another top byte.

vqadd.u16 q8, q1, q15
vmull.s8 q2, d17, d3
vshr.u64 d1, d30, #64
vmov.i32 q3, #0xabffff
vmul.f32 q1, q2, d7[1]
vld4.16 {d0[2], d2[2], d4[2], d6[2]}, [r1:64]!
vst2.8 {d8, d9}, [sp], r4
aesd.8 q0, q9
vudot.u8 q1, q2, d3[1]

itete gt
vaddgt.f64 d16, d1, d2
vmovle r0, r1, d3
vaddgt.i8 d0, d1, d2
vldrle s3, [r2, #-4]

it eq
vaddeq.f16 s0, s1, s2

vldr d1, near
nop
.align 2
near: .quad 1

vldr s1, nowhere

vmov.i64 q11, #0xffffff0000000000

// llvm-mc takes these, which the architecture does not define.
vcvt.s16.f16 d15, d3, #20
vldmdb r10!, {d2-d19}

vldmia r10, {d2-d19}
