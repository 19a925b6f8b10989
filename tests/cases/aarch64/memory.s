ldr x0, [x1, #32760]
ldr x0, [x1, #-8]
ldr w0, [x1, #2]
strb w0, [sp], #-1
ldrsh x0, [x1, #254]!
ldrb w0, [x1, x2, lsl #0]
ldr x0, [x1, x2, lsl #3]
ldr q0, [x1, w2, sxtw #4]
str h0, [x1, w2, uxtw]
ldtrsw x0, [x1]
ldapursb w0, [x1, #-256]
stlur x0, [x1, #255]
ldr d0, #-4
prfm pldl2keep, [x6, #-24]
prfm pstslcstrm, [x0, x1]
rprfm pldkeep, x1, [x0]

ldr x0, [x1, #32768]

ldr x1, [x1], #8

ldr x0, [x1, x2, lsl #2]

stp x29, x30, [sp, #-16]!
ldp q0, q1, [x0], #1008
ldpsw x0, x1, [x2, #-256]
stnp s0, s1, [x0]
stg sp, [x0, #-4096]!
stgp x0, x1, [x2], #16
ldg x0, [x1]
ldgm x0, [x1]
ldrab x0, [x1, #-4096]!

ldp x0, x0, [x1]

ldaxr w0, [x1]
stlxp w0, x1, x2, [sp]
ldlarh w0, [x1, #0]
casal x0, x1, [x2]
caspa w2, w3, w4, w5, [x6]
ldaddalb w0, w1, [x2]
stumaxl x0, [x1]
ldapr x0, [x1]

casp x1, x2, x4, x5, [x6]

stxr w0, x0, [x1]

// Unpredictable, but not refused.
ldnp d0, d0, [x1]
ldxp w0, w0, [x1]
