mul r1, r2, r3
mul r1, r2
mla r1, r2, r3, r4
mls r1, r2, r3, r4
sdiv r1, r2, r3
udiv r1, r2

umull r1, r2, r3, r4
smlal r1, r2, r3, r4
umaal r1, r2, r3, r4
smlaltb r1, r2, r3, r4
smlsldx r1, r2, r3, r4

smulbt r1, r2, r3
smlawt r1, r2, r3, r4
smuadx r1, r2, r3
smlsd r1, r2, r3, r4
smmlar r1, r2, r3, r4
usada8 r1, r2, r3, r4

umull r1, r1, r3, r4

muls r8, r2, r8
