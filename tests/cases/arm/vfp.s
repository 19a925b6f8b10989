// Seeded random bits, disassembled: a line for each family of forms.

fldmdbx r11!, {d3-d9}
fldmiax r6, {d3-d9}
fldmiaxne r12!, {d3-d9}
fstmdbx r11!, {d3-d9}
fstmiax r4!, {d3-d9}
fstmiax r6, {d3-d9}
vaba.s8 d14, d7, d6
vabal.s8 q7, d28, d6
vabd.s16 d0, d20, d27
vabdl.s16 q11, d2, d14
vabs.f16 s16, s4
vabs.f32 s21, s2

vabs.s32 d4, d7
vabsne.f64 d27, d11
vadd.f16 s27, s0, s1
vadd.f64 d31, d10, d28
vaddl.s32 q3, d16, d4
vaddne.f32 s18, s27, s0
vaddw.s32 q10, q5, d10
vcge.s16 d13, d20, #0
vcge.s16 d23, d19, d0
vcgt.s32 d17, d5, d23
vcgt.s32 d2, d1, #0
vcle.s16 d23, d1, #0

vcls.s32 d15, d29
vclt.s32 d4, d7, #0
vcmp.f16 s8, s14
vcmp.f64 d4, d7
vcmpe.f16 s8, s14
vcmpe.f32 s8, s14
vcmpene.f64 d27, d11
vcmpne.f32 s20, s29
vcvt.f16.s16 d7, d16, #32
vcvt.f16.s16 d8, d13
vcvt.f16.s16 q4, q15
vcvt.f16.s16 s8, s8, #2

vcvt.f16.s32 s16, s4
vcvt.f16.s32 s8, s8, #18
vcvt.f16.u16 s8, s8, #2
vcvt.f16.u32 s8, s14
vcvt.f16.u32 s8, s8, #18
vcvt.f32.s16 s8, s8, #2
vcvt.f32.s32 d14, d28
vcvt.f32.s32 q14, q4, #16
vcvt.f32.s32 q7, q14
vcvt.f32.s32 s21, s21, #30
vcvt.f32.u32 s2, s29
vcvt.f64.s16 d4, d4, #2

vcvt.s16.f16 d14, d1
vcvt.s16.f16 d28, d0, #26
vcvt.s16.f16 q14, q0, #26
vcvt.s16.f16 q4, q15
vcvt.s16.f16 s8, s8, #2
vcvt.s16.f32 s8, s8, #2
vcvt.s16.f64 d4, d4, #2
vcvt.s32.f16 s8, s14
vcvt.s32.f16 s8, s8, #18
vcvt.s32.f32 d4, d7
vcvt.s32.f32 d6, d9, #14
vcvt.s32.f32 q14, q4, #16

vcvt.s32.f32 q7, q14
vcvt.s32.f32 s2, s2, #3
vcvt.u16.f16 s8, s8, #2
vcvt.u32.f16 s8, s14
vcvt.u32.f16 s8, s8, #18
vcvta.s16.f16 d22, d16
vcvta.s16.f16 q11, q8
vcvta.s32.f16 s8, s14
vcvta.s32.f32 d14, d28
vcvta.s32.f32 q7, q14
vcvta.s32.f32 s2, s29
vcvta.s32.f64 s8, d7

vcvta.u32.f16 s8, s14
vcvta.u32.f32 s8, s14
vcvta.u32.f64 s8, d7
vcvtb.f32.f16 s2, s29
vcvtb.f64.f16 d4, s14
vcvtbne.bf16.f32 s22, s19
vcvtbne.f16.f32 s20, s29
vcvtbne.f16.f64 s20, d30
vcvtm.s16.f16 d22, d16
vcvtm.s16.f16 q11, q8
vcvtm.s32.f16 s8, s14
vcvtm.s32.f32 d4, d7

vcvtm.s32.f32 q7, q14
vcvtm.s32.f32 s2, s29
vcvtm.s32.f64 s8, d7
vcvtm.u32.f16 s8, s14
vcvtm.u32.f32 s8, s14
vcvtm.u32.f64 s8, d7
vcvtn.s16.f16 d22, d16
vcvtn.s16.f16 q11, q8
vcvtn.s32.f16 s8, s14
vcvtn.s32.f32 d2, d1
vcvtn.s32.f32 q7, q14
vcvtn.s32.f32 s2, s29

vcvtn.s32.f64 s8, d7
vcvtn.u32.f16 s8, s14
vcvtn.u32.f32 s8, s14
vcvtn.u32.f64 s8, d7
vcvtne.f32.f64 s23, d11
vcvtne.f32.s32 s27, s8
vcvtne.f32.u16 s20, s20, #3
vcvtne.f32.u32 s22, s22, #13
vcvtne.f64.f32 d10, s29
vcvtne.f64.s32 d11, d11, #13
vcvtne.f64.s32 d29, s8
vcvtne.f64.u16 d10, d10, #3

vcvtne.f64.u32 d11, d11, #13
vcvtne.f64.u32 d23, s22
vcvtne.s32.f32 s27, s8
vcvtne.s32.f64 d27, d27, #10
vcvtne.s32.f64 s27, d4
vcvtne.u16.f32 s20, s20, #3
vcvtne.u16.f64 d10, d10, #3
vcvtne.u32.f32 s20, s20, #3
vcvtne.u32.f32 s27, s8
vcvtne.u32.f64 d11, d11, #13
vcvtne.u32.f64 s27, d4
vcvtp.s16.f16 d8, d13

vcvtp.s16.f16 q4, q15
vcvtp.s32.f16 s8, s14
vcvtp.s32.f32 d14, d28
vcvtp.s32.f32 q7, q14
vcvtp.s32.f32 s2, s29
vcvtp.s32.f64 s8, d7
vcvtp.u32.f16 s8, s14
vcvtp.u32.f32 s8, s14
vcvtp.u32.f64 s8, d7
vcvtr.s32.f16 s8, s14
vcvtr.u32.f16 s8, s14
vcvtrne.s32.f32 s27, s8

vcvtrne.s32.f64 s15, d11
vcvtrne.u32.f32 s20, s29
vcvtrne.u32.f64 s15, d11
vcvtt.f32.f16 s21, s2
vcvttne.bf16.f32 s22, s19
vcvttne.f16.f32 s20, s29
vcvttne.f16.f64 s22, d25
vcvttne.f64.f16 d27, s22
vdiv.f16 s30, s29, s9
vdiv.f32 s28, s1, s6
vdiv.f64 d15, d30, d20
vfma.f16 s16, s2, s4

vfma.f32 s2, s4, s13
vfma.f64 d9, d11, d8
vfms.f16 s16, s2, s4
vfmsne.f32 s5, s18, s30
vfmsne.f64 d29, d28, d4
vfnma.f16 s24, s19, s27
vfnma.f32 s21, s5, s2
vfnmane.f64 d27, d22, d11
vfnms.f16 s24, s19, s27
vfnms.f32 s2, s15, s0
vfnmsne.f64 d16, d31, d20
vhadd.s16 d0, d22, d19

vhsub.s16 d29, d22, d22
vins.f16 s21, s2
vjcvtne.s32.f64 s22, d25
vldmdb r11!, {d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27}
vldmdb r11!, {s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24}
vldmia r11!, {d9, d10, d11, d12}
vldmia r4!, {s20, s21, s22, s23, s24, s25, s26}
vldmia r5, {d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31}
vldmia r6, {s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24, s25}
vldr d25, [r12, #-828]
vldr s23, [sp, #532]
vldr.16 s21, [r5, #132]

vmax.s32 d4, d1, d12
vmaxnm.f16 s25, s4, s15
vmaxnm.f32 s28, s1, s6
vmaxnm.f64 d26, d10, d27
vmin.s8 d10, d3, d25
vminnm.f16 s25, s13, s23
vminnm.f32 s10, s13, s31
vminnm.f64 d5, d22, d31
vmla.f16 s14, s8, s25
vmla.f32 s4, s16, s31
vmla.f64 d7, d4, d28
vmlal.s32 q3, d18, d16

vmlal.s32 q8, d9, d12[1]
vmls.f16 s28, s1, s23
vmls.f32 s29, s7, s19
vmls.f64 d29, d8, d0
vmlsl.s32 q15, d13, d5[1]
vmlsl.s32 q3, d18, d16
vmov r7, r10, s11, s12
vmov s11, s12, r7, r10
vmov.f16 s16, #4.5
vmov.f32 s2, s29
vmov.f64 d4, d7
vmovne.f32 s15, #-0.2109375

vmovne.f64 d23, #-0.2109375
vmovne.s8 r2, d15[1]
vmovx.f16 s2, s29
vmul.f16 s25, s15, s30
vmull.s16 q0, d31, d0[0]
vmull.s32 q10, d7, d0
vmulne.f32 s0, s11, s4
vmulne.f64 d6, d21, d29
vneg.f16 s16, s4
vneg.s16 d23, d1
vneg.s32 q3, q3
vnegne.f32 s20, s29

vnegne.f64 d10, d30
vnmla.f16 s12, s15, s30
vnmlane.f32 s18, s27, s0
vnmlane.f64 d6, d6, d21
vnmls.f16 s5, s24, s20
vnmls.f32 s6, s26, s1
vnmls.f64 d31, d10, d28
vnmul.f16 s25, s15, s30
vnmulne.f32 s5, s18, s30
vnmulne.f64 d17, d19, d11
vpadal.s32 d15, d29
vpaddl.s32 d15, d29

vpmax.s32 d17, d1, d20
vpmin.s32 d9, d21, d9
vqabs.s16 d14, d1
vqadd.s16 d0, d2, d19
vqdmlal.s32 q0, d11, d5
vqdmlal.s32 q3, d30, d4[1]
vqdmlsl.s16 q1, d29, d7[3]
vqdmlsl.s32 q2, d5, d12
vqdmulh.s16 d29, d17, d4[3]
vqdmulh.s32 d4, d5, d12
vqdmull.s32 q12, d8, d10
vqdmull.s32 q3, d30, d4[1]

vqmovn.s64 d6, q3
vqmovun.s64 d14, q14
vqneg.s32 d21, d25
vqrdmlah.s16 d20, d11, d11
vqrdmlah.s32 d30, d13, d5[1]
vqrdmlsh.s32 d24, d20, d10[0]
vqrdmlsh.s32 d29, d21, d15
vqrdmulh.s16 d22, d5, d25
vqrdmulh.s32 d8, d17, d0[1]
vqrshl.s32 d17, d22, d31
vqrshrn.s16 d14, q0, #8
vqrshrun.s32 d16, q12, #15

vqshl.s32 q8, q6, #0
vqshl.s8 d14, d13, d19
vqshlu.s64 d29, d14, #49
vqshrn.s32 d25, q3, #15
vqshrun.s64 d18, q12, #21
vqsub.s8 d19, d20, d4
vrhadd.s32 d5, d21, d11
vrinta.f16 s8, s14
vrinta.f32 s2, s29
vrinta.f64 d4, d7
vrintm.f16 s8, s14
vrintm.f32 s8, s14

vrintm.f64 d4, d7
vrintn.f16 s2, s29
vrintn.f32 s2, s29
vrintn.f64 d4, d7
vrintp.f16 s8, s14
vrintp.f32 s8, s14
vrintp.f64 d4, d7
vrintr.f16 s8, s14
vrintr.f64 d4, d7
vrintrne.f32 s20, s29
vrintx.f16 s8, s14
vrintxne.f32 s20, s29

vrintxne.f64 d10, d30
vrintz.f16 s8, s14
vrintz.f32 s2, s29
vrintzne.f64 d27, d11
vrshl.s16 d3, d12, d26
vrshr.s64 d23, d15, #23
vrsra.s32 d4, d30, #1
vsdot.s8 d30, d26, d8
vsdot.s8 d30, d26, d8[0]
vsdot.s8 q7, q10, d6[1]
vsdot.s8 q7, q10, q11
vseleq.f16 s25, s4, s15

vseleq.f32 s4, s16, s31
vseleq.f64 d9, d30, d28
vselge.f16 s25, s15, s30
vselge.f32 s13, s19, s12
vselge.f64 d17, d4, d7
vselgt.f16 s25, s10, s22
vselgt.f32 s6, s3, s31
vselgt.f64 d31, d10, d28
vselvs.f16 s5, s24, s20
vselvs.f32 s9, s6, s30
vselvs.f64 d11, d14, d7
vshl.s16 q1, q1, q6

vshll.s16 q6, d28, #11
vshr.s16 d23, d16, #1
vsmmla.s8 q7, q10, q11
vsqrt.f16 s16, s4
vsqrtne.f32 s20, s29
vsqrtne.f64 d11, d25
vsra.s8 d19, d7, #2
vst1.32 {d29, d30, d31, fpinst2}, [r0], r4
vstmdb r11!, {d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27}
vstmdb r11!, {s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24}
vstmia r11!, {d9, d10, d11, d12}
vstmia r4!, {s20, s21, s22, s23, s24, s25, s26}

vstmia r4, {s20, s21, s22, s23, s24, s25, s26}
vstmia r5, {d16, d17, d18, d19, d20, d21, d22, d23, d24, d25, d26, d27, d28, d29, d30, d31}
vstr d8, [lr, #-944]
vstr s25, [lr, #-888]
vstr.16 s3, [r9, #-194]
vsub.f16 s27, s0, s1
vsub.f32 s2, s4, s29
vsubl.s8 q13, d28, d25
vsubne.f64 d11, d27, d25
vsubw.s8 q3, q7, d22
vtbl.8 d14, {d31, fpinst2, mvfr0}, d17
vusdot.s8 d27, d0, d13[0]

vusdot.s8 d29, d0, d6
vusdot.s8 q14, q11, d11[1]
vusdot.s8 q7, q10, q11
vusmmla.s8 q7, q10, q11
