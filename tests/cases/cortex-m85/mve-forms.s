// Seeded random bits, disassembled: a line for each family of forms.

vabav.s16 r8, q2, q4
vabav.u32 r12, q4, q4
vabd.s32 q4, q0, q6
vabd.u32 q3, q1, q6
vadc.i32 q5, q0, q6
vadci.i32 q5, q0, q6
vadd.f32 q2, q1, r7
vadd.i16 q3, q1, r10
vadd.i8 q0, q7, q0
vaddlv.s32 r0, r1, q6
vaddlv.u32 r2, r3, q7
vaddlva.s32 r0, r1, q6

vaddlva.u32 r2, r3, q7
vand q3, q6, q2
vbic q0, q2, q5
vbic.i32 q5, #0x91
vbrsr.32 q0, q4, r2
vcadd.f16 q2, q1, q0, #90
vcadd.i16 q1, q4, q7, #90
vcmla.f16 q2, q1, q0, #90
vcmp.f16 eq, q7, q5
vcmp.f16 eq, q7, r10
vcmp.i16 eq, q1, q1
vcmp.i16 eq, q1, r3

vcmp.s16 ge, q1, r3
vcmp.s16 gt, q2, q6
vcmp.u16 cs, q2, q6
vcmp.u16 hi, q1, r4
vcmul.f16 q5, q0, q6, #90
vcvt.f16.u16 q7, q7, #8
vcvt.f32.s32 q2, q6, #24
vcvt.s32.f32 q4, q4, #24
vcvt.u32.f32 q7, q5, #15
vcvtb.f32.f16 q0, q5
vcvtt.f32.f16 q0, q5
vddup.u32 q1, r6, #8

vdwdup.u16 q0, r2, r5, #4
veor q6, q5, q2
vfma.f16 q0, q7, r10
vfmas.f16 q0, q7, r10
vhadd.s16 q1, q3, q3
vhadd.s32 q7, q3, r0
vhadd.u32 q4, q5, q0
vhadd.u8 q5, q1, lr
vhcadd.s16 q1, q4, q7, #90
vhsub.s32 q4, q5, q0
vhsub.s32 q7, q3, r0
vhsub.u32 q4, q5, q0

vhsub.u8 q5, q1, lr
vidup.u32 q1, r6, #8
viwdup.u16 q0, r2, r5, #4
vldrb.s32 q5, [r6], #72
vldrb.s32 q6, [r6, q3]
vldrb.s32 q7, [r5, #-31]!
vldrb.s32 q7, [r6, #3]
vldrb.u32 q1, [r0, #29]
vldrb.u32 q2, [r1], #21
vldrb.u32 q4, [r0, #-12]!
vldrb.u8 q3, [r6, q1]
vldrd.u64 q1, [q0, #232]

vldrd.u64 q4, [q0, #-96]!
vldrh.s32 q0, [r10, q6, uxtw #1]
vldrh.s32 q0, [r10, q6]
vldrh.s32 q2, [r2], #210
vldrh.s32 q3, [r4, #174]!
vldrh.s32 q5, [r2, #-214]
vldrh.u32 q0, [r4, #22]!
vldrh.u32 q1, [r0, q6, uxtw #1]
vldrh.u32 q1, [r0, q6]
vldrh.u32 q1, [r3], #-48
vldrh.u32 q5, [r1, #-184]
vldrw.u32 q0, [r4, q5, uxtw #2]

vldrw.u32 q0, [r4, q5]
vldrw.u32 q1, [q0, #116]
vldrw.u32 q2, [r10], #420
vldrw.u32 q4, [q0, #-48]!
vldrw.u32 q7, [r5, #-124]!
vldrw.u32 q7, [r6, #12]
vmax.s16 q7, q3, q7
vmax.u8 q5, q4, q0
vmaxa.s8 q7, q3
vmaxav.s16 r2, q1
vmaxnm.f32 q6, q5, q4
vmaxnma.f16 q0, q5

vmaxnmav.f16 r2, q1
vmaxnmv.f16 r2, q1
vmaxv.s16 r2, q1
vmaxv.u16 r2, q1
vmin.s8 q2, q6, q4
vmin.u16 q3, q3, q6
vmina.s8 q7, q3
vminav.s16 r2, q1
vminnm.f32 q6, q5, q4
vminnma.f16 q0, q5
vminnmav.f16 r2, q1
vminnmv.f16 r2, q1

vminv.s16 r2, q1
vminv.u16 r2, q1
vmla.i16 q5, q5, r9
vmladavax.s8 r2, q3, q1
vmladavx.s8 r2, q3, q1
vmlaldavax.s16 r10, r1, q0, q4
vmlaldavx.s16 r10, r1, q0, q4
vmlalv.s16 r10, r1, q0, q4
vmlalv.u16 r0, r3, q2, q4
vmlalva.s16 r10, r1, q0, q4
vmlas.i16 q5, q5, r9
vmlav.s8 r2, q3, q1

vmlav.u8 r2, q3, q1
vmlava.u8 r8, q7, q0
vmlsdav.s8 r12, q4, q4
vmlsdava.s8 r12, q4, q4
vmlsdavax.s8 r12, q4, q4
vmlsdavx.s8 r12, q4, q4
vmlsldav.s32 r0, r3, q7, q4
vmlsldava.s32 r0, r3, q7, q4
vmlsldavax.s32 r0, r3, q7, q4
vmlsldavx.s32 r0, r3, q7, q4
vmov q1[2], q1[0], lr, r8
vmov r12, r9, q0[2], q0[0]

vmov.16 q5[6], lr
vmov.32 r8, q2[2]
vmov.f32 q1, #22.0
vmov.i32 q7, #0xca
vmov.s16 r8, q2[4]
vmov.u16 lr, q5[6]
vmovnb.i16 q7, q3
vmovnt.i16 q7, q3
vmul.f16 q0, q7, r10
vmul.f16 q3, q3, q6
vmul.i32 q0, q4, r2
vmul.i8 q3, q6, q2

vmulh.s16 q2, q1, q3
vmulh.u16 q2, q1, q3
vmullb.p16 q0, q7, q5
vmullb.s16 q2, q1, q3
vmullb.u32 q0, q7, q5
vmullt.p16 q0, q7, q5
vmullt.s16 q1, q4, q7
vmullt.u16 q1, q4, q7
vmvn.i32 q7, #0xca
vorn q2, q1, q6
vorr q2, q1, q6
vorr.i32 q1, #0x53

vpsel q2, q1, q3
vqadd.s16 q5, q5, q3
vqadd.s32 q7, q3, r0
vqadd.u8 q5, q1, lr
vqadd.u8 q7, q2, q5
vqdmladh.s8 q5, q0, q4
vqdmladhx.s16 q1, q4, q7
vqdmlah.s16 q5, q5, r9
vqdmlash.s16 q5, q5, r9
vqdmlsdh.s16 q3, q3, q1
vqdmlsdhx.s16 q1, q4, q7
vqdmulh.s16 q5, q5, r9

vqdmulh.s8 q4, q1, q1
vqdmullb.s16 q5, q0, q6
vqdmullb.s16 q7, q3, r0
vqdmullt.s16 q5, q0, q6
vqdmullt.s16 q7, q3, r0
vqmovnb.s16 q2, q3
vqmovnb.u32 q0, q5
vqmovnt.s16 q2, q3
vqmovnt.u32 q0, q5
vqmovunb.s16 q7, q3
vqmovunt.s16 q7, q3
vqrdmladh.s16 q4, q3, q2

vqrdmladhx.s16 q4, q3, q2
vqrdmlah.s16 q5, q5, r9
vqrdmlash.s16 q5, q5, r9
vqrdmlsdh.s32 q6, q4, q4
vqrdmlsdhx.s16 q1, q4, q7
vqrdmulh.s32 q0, q7, r10
vqrdmulh.s8 q4, q1, q1
vqrshl.s32 q5, r9
vqrshl.u32 q6, q4, q5
vqrshrnb.u32 q7, q7, #2
vqrshrnt.u32 q7, q7, #2
vqrshrunb.s16 q7, q4, #7

vqrshrunt.s16 q7, q4, #7
vqshl.s32 q0, r2
vqshl.u16 q3, q6, q3
vqshl.u32 q2, q7, #12
vqshlu.s32 q2, q7, #12
vqshrnb.s32 q2, q0, #4
vqshrnt.s32 q2, q0, #4
vqshrunb.s32 q2, q0, #4
vqshrunt.s32 q2, q0, #4
vqsub.s16 q5, q5, q3
vqsub.s32 q7, q3, r0
vqsub.u16 q7, q0, q0

vqsub.u8 q5, q1, lr
vrhadd.s8 q3, q6, q2
vrhadd.u8 q6, q5, q0
vrmlaldavhax.s32 r10, r1, q0, q4
vrmlaldavhx.s32 r10, r1, q0, q4
vrmlalvh.s32 r10, r1, q0, q4
vrmlalvh.u32 r2, r7, q3, q1
vrmlalvha.u32 r8, r7, q7, q0
vrmlsldavh.s32 r12, r5, q4, q4
vrmlsldavha.s32 r12, r5, q4, q4
vrmlsldavhax.s32 r12, r5, q4, q4
vrmlsldavhx.s32 r12, r5, q4, q4

vrmulh.s16 q2, q1, q3
vrmulh.u16 q1, q4, q7
vrshl.s32 q5, r9
vrshl.u16 q3, q7, q5
vrshr.u8 q1, q4, #1
vrshrnb.i32 q7, q7, #2
vrshrnt.i16 q7, q4, #7
vsbc.i32 q1, q4, q7
vsbci.i32 q1, q4, q7
vshl.i32 q6, q4, #10
vshl.s32 q0, r2
vshl.s32 q4, q4, q2

vshlc q2, r0, #28
vshllb.s8 q5, q6, #8
vshllb.u16 q1, q1, #6
vshllt.s8 q5, q6, #8
vshllt.u16 q1, q1, #6
vshr.s32 q0, q5, #9
vshrnb.i32 q7, q7, #2
vshrnt.i32 q7, q7, #2
vsli.32 q6, q4, #10
vsri.32 q2, q7, #20
vstrb.16 q3, [r6, #5]!
vstrb.16 q7, [r5], #88

vstrb.32 q0, [r9, q6]
vstrb.32 q2, [r4, #58]
vstrb.8 q0, [r9, #12]
vstrb.8 q0, [r9], #-98
vstrb.8 q3, [r11, #82]!
vstrd.64 q1, [q0, #232]
vstrd.64 q3, [r2, q1, uxtw #3]
vstrd.64 q3, [r2, q1]
vstrd.64 q4, [q0, #-96]!
vstrh.16 q3, [r2, q1, uxtw #1]
vstrh.16 q3, [r6, #10]
vstrh.16 q3, [r6, #10]!

vstrh.16 q7, [r5, q4]
vstrh.16 q7, [r5], #176
vstrh.32 q0, [r1, #24]
vstrh.32 q0, [r1], #-196
vstrh.32 q3, [r3, #164]!
vstrw.32 q0, [r9, #48]
vstrw.32 q0, [r9, q6, uxtw #2]
vstrw.32 q0, [r9, q6]
vstrw.32 q0, [r9], #-392
vstrw.32 q1, [q0, #116]
vstrw.32 q3, [r11, #328]!
vstrw.32 q4, [q0, #-48]!

vsub.f32 q2, q1, r7
vsub.i16 q3, q1, r10
vsub.i32 q6, q3, q4
