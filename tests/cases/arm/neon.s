// Seeded random bits, disassembled: a line for each family of forms.

sha1c.32 q1, q15, q2
sha1m.32 q11, q8, q10
sha1p.32 q1, q6, q1
sha256h.32 q15, q1, q8
sha256su1.32 q7, q10, q9
vaba.u16 d21, d30, d19
vabal.u16 q10, d20, d21
vabd.f16 d26, d25, d9
vabd.f16 q11, q8, q10
vabd.f32 d15, d25, d24
vabd.f32 q11, q8, q10
vabd.u32 q0, q9, q3

vabdl.u32 q2, d2, d16
vabs.f16 d14, d1
vabs.f16 q4, q15
vabs.f32 d4, d7
vabs.f32 q7, q14
vacge.f16 d16, d7, d11
vacge.f16 q1, q13, q12
vacge.f32 d0, d8, d17
vacge.f32 q9, q7, q11
vacgt.f16 d24, d7, d24
vacgt.f16 q1, q13, q12
vacgt.f32 d7, d4, d1

vacgt.f32 q0, q9, q3
vadd.f16 d4, d20, d14
vadd.f16 q2, q10, q7
vadd.f32 d26, d1, d28
vadd.f32 q13, q0, q15
vadd.i32 d11, d24, d0
vaddhn.i64 d5, q12, q4
vaddl.u8 q12, d19, d4
vaddw.u32 q4, q14, d13
vand d30, d28, d3
vand q7, q4, q0
vbic d0, d2, d19

vbic q11, q5, q5
vbic.i16 q13, #0x6d00
vbif d25, d31, d12
vbif q11, q5, q5
vbit d10, d15, d13
vbit q1, q8, q6
vbsl d14, d18, d8
vbsl q7, q9, q4
vcadd.f16 d12, d29, d6, #90
vceq.f16 d0, d3, d29
vceq.f16 q4, q13, q7
vceq.f32 d2, d1, #0

vceq.f32 d9, d22, d7
vceq.f32 q1, q15, q2
vceq.i32 d18, d11, d24
vceq.i32 d2, d1, #0
vcge.f16 d0, d1, d28
vcge.f16 d13, d20, #0
vcge.f16 q4, q13, q7
vcge.f32 d9, d3, d13
vcge.f32 q1, q15, q2
vcge.u16 d14, d28, d28
vcgt.f16 d7, d7, d5
vcgt.f16 q4, q13, q7

vcgt.f32 d0, d15, d25
vcgt.f32 d8, d23, #0
vcgt.f32 q11, q11, q4
vcgt.u16 d28, d21, d3
vcle.f16 d23, d1, #0
vclt.f16 d14, d1, #0
vclz.i8 d29, d14
vcmla.f16 d11, d2, d10[0], #90
vcmla.f16 d30, d12, d7, #90
vcnt.8 d29, d14
vcvt.bf16.f32 d8, q15
vcvt.f16.f32 d8, q15

vcvt.f16.u16 d8, d30
vcvt.f16.u16 q2, q6, #22
vcvt.f16.u16 q4, q15
vcvt.f32.f16 q7, d1
vcvt.f32.u32 d21, d13, #1
vcvt.f32.u32 d6, d6
vcvt.f32.u32 q3, q3
vcvt.u16.f16 d14, d1
vcvt.u16.f16 d7, d19, #31
vcvt.u16.f16 q2, q6, #22
vcvt.u16.f16 q4, q15
vcvt.u32.f32 d21, d25

vcvt.u32.f32 d23, d31, #16
vcvt.u32.f32 q10, q2, #8
vcvt.u32.f32 q3, q3
vcvta.u16.f16 d13, d20
vcvta.u16.f16 q4, q15
vcvta.u32.f32 d14, d28
vcvta.u32.f32 q7, q14
vcvtm.u16.f16 d23, d1
vcvtm.u16.f16 q4, q15
vcvtm.u32.f32 d6, d6
vcvtm.u32.f32 q3, q3
vcvtn.u16.f16 d23, d1

vcvtn.u16.f16 q11, q8
vcvtn.u32.f32 d2, d1
vcvtn.u32.f32 q7, q14
vcvtp.u16.f16 d8, d13
vcvtp.u16.f16 q4, q15
vcvtp.u32.f32 d6, d6
vcvtp.u32.f32 q3, q3
vdot.bf16 d17, d10, d12
vdot.bf16 d28, d2, d7[1]
vdot.bf16 q7, q10, d6[1]
vdot.bf16 q7, q10, q11
vdup.8 d30, r3

vdup.8 d8, d23[4]
vdup.8 q15, r3
vdup.8 q4, d23[4]
veor d4, d1, d13
veor q1, q8, q6
vext.8 d21, d29, d25, #6
vext.8 q5, q0, q2, #8
vfma.f16 d18, d11, d8
vfma.f16 q1, q6, q1
vfma.f32 d12, d24, d22
vfma.f32 q6, q12, q11
vfmab.bf16 q5, q0, d6[2]

vfmab.bf16 q5, q0, q11
vfmal.f16 d10, s0, s13[0]
vfmal.f16 d27, s13, s27
vfmal.f16 q5, d0, d6[2]
vfmal.f16 q7, d6, d21
vfmat.bf16 q5, q0, d6[2]
vfmat.bf16 q5, q0, q11
vfms.f16 d19, d31, d18
vfms.f16 q11, q12, q4
vfms.f32 d30, d11, d10
vfms.f32 q11, q8, q10
vfmsl.f16 d11, s4, s4[1]

vfmsl.f16 d30, s24, s14
vfmsl.f16 q5, d0, d6[2]
vfmsl.f16 q5, d16, d0
vhadd.u16 d10, d21, d24
vhsub.u32 q5, q11, q0
vmax.f16 d20, d18, d5
vmax.f16 q9, q6, q11
vmax.f32 d0, d27, d7
vmax.f32 q15, q12, q3
vmax.u8 d19, d29, d24
vmaxnm.f16 d26, d1, d0
vmaxnm.f16 q9, q6, q11

vmaxnm.f32 d29, d25, d11
vmaxnm.f32 q9, q7, q11
vmin.f16 d4, d31, d11
vmin.f16 q11, q12, q4
vmin.f32 d14, d30, d5
vmin.f32 q11, q12, q4
vmin.u16 q1, q13, q12
vminnm.f16 d19, d2, d6
vminnm.f16 q10, q4, q2
vminnm.f32 d5, d30, d5
vminnm.f32 q0, q9, q3
vmla.f16 d18, d11, d8

vmla.f16 d3, d15, d3[2]
vmla.f16 q11, q13, d2[1]
vmla.f16 q9, q6, q11
vmla.f32 d23, d10, d13
vmla.f32 d24, d28, d13[0]
vmla.f32 q4, q14, d13[0]
vmla.f32 q7, q4, q0
vmla.i16 d11, d2, d26
vmla.i32 d5, d0, d0[1]
vmlal.u32 q3, d16, d2
vmlal.u32 q9, d29, d3[0]
vmls.f16 d11, d8, d28

vmls.f16 d29, d30, d1[3]
vmls.f16 q10, q10, d5[2]
vmls.f16 q9, q6, q11
vmls.f32 d17, d31, d22
vmls.f32 d5, d24, d8[0]
vmls.f32 q14, q3, q0
vmls.f32 q8, q7, d13[0]
vmls.i16 d3, d30, d15
vmls.i32 d5, d24, d8[0]
vmlsl.u32 q4, d23, d15[1]
vmlsl.u8 q12, d26, d17
vmmla.bf16 q7, q10, q11

vmov d21, r7, r10
vmov r7, r10, d21
vmov.f32 q15, #-0.4375
vmov.i64 q1, #0xff0000ffffffff
vmov.u8 r3, d30[0]
vmovn.i64 d14, q14
vmovne.8 d15[1], r2
vmul.f16 d3, d17, d17
vmul.f16 d6, d22, d3[3]
vmul.f16 q11, q13, d2[1]
vmul.f16 q9, q6, q11
vmul.f32 d0, d11, d5[0]

vmul.f32 d8, d26, d0
vmul.f32 q4, q14, d13[0]
vmul.f32 q9, q7, q11
vmul.i16 d21, d22, d1[1]
vmul.i8 q7, q4, q0
vmul.p8 d2, d22, d2
vmul.p8 q7, q4, q0
vmull.p64 q3, d18, d16
vmull.u16 q1, d3, d16
vmull.u32 q8, d13, d5[1]
vmvn d29, d14
vmvn.i16 q13, #0x6d00

vneg.f16 d14, d1
vneg.f16 q4, q15
vneg.f32 d21, d25
vneg.f32 q3, q3
vorn d30, d28, d3
vorn q12, q6, q12
vorr d30, d28, d3
vorr q12, q6, q12
vorr.i32 d11, #0xd2000000
vpadal.u8 d29, d14
vpadd.f16 d24, d10, d3
vpadd.f32 d26, d1, d28

vpadd.i8 d16, d19, d1
vpaddl.u32 d15, d29
vpmax.f16 d10, d8, d22
vpmax.f32 d22, d10, d24
vpmax.u8 d15, d7, d18
vpmin.f16 d24, d11, d26
vpmin.f32 d22, d22, d8
vpmin.u8 d2, d23, d8
vqadd.u64 q11, q5, q5
vqmovn.u64 d6, q3
vqrshl.u16 d13, d17, d3
vqrshrn.u64 d12, q15, #29

vqshl.u64 d26, d27, #46
vqshl.u64 d7, d1, d9
vqshrn.u64 d28, q11, #2
vqsub.u32 d23, d18, d2
vraddhn.i64 d28, q6, q11
vrecpe.f16 d22, d16
vrecpe.f16 q11, q8
vrecpe.f32 d2, d1
vrecpe.f32 q7, q14
vrecpe.u32 d14, d28
vrecpe.u32 q7, q14
vrecps.f16 d24, d9, d1

vrecps.f16 q9, q6, q11
vrecps.f32 d29, d20, d6
vrecps.f32 q9, q6, q11
vrev32.16 d13, d20
vrhadd.u8 d13, d24, d0
vrinta.f16 d22, d16
vrinta.f16 q11, q8
vrinta.f32 d2, d1
vrinta.f32 q7, q14
vrintm.f16 d8, d30
vrintm.f16 q4, q15
vrintm.f32 d21, d25

vrintm.f32 q3, q3
vrintn.f16 d8, d13
vrintn.f16 q11, q8
vrintn.f32 d14, d28
vrintn.f32 q7, q14
vrintp.f16 d21, d25
vrintp.f16 q4, q15
vrintp.f32 d21, d25
vrintp.f32 q11, q5
vrintx.f16 d8, d13
vrintx.f16 q4, q15
vrintx.f32 d6, d6

vrintx.f32 q3, q3
vrintz.f16 d23, d1
vrintz.f16 q4, q15
vrintz.f32 d21, d25
vrintz.f32 q11, q5
vrshl.u64 d17, d5, d15
vrshr.u8 q11, q5, #3
vrshrn.i64 d10, q2, #16
vrsqrte.f16 d23, d1
vrsqrte.f16 q4, q15
vrsqrte.f32 d2, d1
vrsqrte.f32 q7, q14

vrsqrte.u32 d14, d28
vrsqrte.u32 q7, q14
vrsqrts.f16 d31, d27, d22
vrsqrts.f16 q9, q6, q11
vrsqrts.f32 d5, d30, d5
vrsqrts.f32 q0, q9, q3
vrsra.u64 d14, d31, #44
vrsubhn.i64 d28, q6, q11
vshl.i16 d6, d25, #12
vshl.u32 q7, q9, q10
vshll.i16 q11, d16, #16
vshll.u16 q8, d25, #7

vshr.u64 d7, d19, #31
vshrn.i64 d2, q14, #9
vsli.16 d1, d12, #3
vsra.u32 d28, d0, #8
vsri.64 q15, q0, #47
vsub.f16 d22, d31, d8
vsub.f16 q11, q12, q4
vsub.f32 d0, d9, d30
vsub.f32 q11, q8, q10
vsub.i8 d29, d4, d26
vsubhn.i32 d22, q1, q7
vsubl.u32 q3, d27, d6

vsubw.u16 q8, q9, d28
vsudot.u8 d27, d0, d13[0]
vsudot.u8 q14, q11, d11[1]
vtbx.8 d20, {d30}, d31
vtrn.32 d14, d28
vtrn.32 q7, q14
vtst.8 d11, d4, d5
vudot.u8 d30, d26, d8
vudot.u8 d30, d26, d8[0]
vudot.u8 q7, q10, d6[1]
vudot.u8 q7, q10, q11
vummla.u8 q7, q10, q11

vuzp.16 d22, d16
vuzp.16 q11, q8
vzip.16 d23, d1
vzip.32 q11, q5
