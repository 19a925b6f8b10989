vadd.i8 q1, q2, q3
vsub.u16 q7, q0, q4
vadd.s32 q1, q1, q6

vpstete
vaddt.i8 q1, q2, q3
vsube.i16 q1, q2, q3
vaddt.i32 q1, q2, q3
vadde.i32 q1, q2, q3

vpste
vaddt.i8 q1, q2, q3
vaddt.i8 q1, q2, q3

vpst
adds r1, #1

vsubt.i8 q1, q2, q3

vadd.i8 q8, q2, q3

vptete.s16 gt, q1, r2
vmovt q0, q1
vldrhe.u16 q2, [r0], #16
vcmpt.i8 eq, q3, zr
vstrwe.32 q2, [q1, #-8]!

wlstp.16 lr, r2, done
top: vldrh.u16 q0, [r0], #16
letp lr, top
done: lctp

vstrb.16 q6, [r5], #-0

vldrw.u32 q1, [q1]
