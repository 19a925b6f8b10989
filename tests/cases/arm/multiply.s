mul r1, r2, r3
muls r1, r2
mlaeq r1, r2, r3, r4
mls r5, r6, r7, r8

umull r1, r2, r3, r4
smulls r1, r2, r3, r4
umlal r5, r6, r7, r8
smlalne r5, r6, r7, r8
umaal r9, r10, r11, r12

smulbt r1, r2, r3
smlatb r1, r2, r3, r4
smlaltt r1, r2, r3, r4
smulwb r1, r2, r3
smlawt r1, r2, r3, r4

smuad r1, r2, r3
smusdx r1, r2, r3
smladx r1, r2, r3, r4
smlsd r1, r2, r3, r4
smlald r1, r2, r3, r4
smlsldx r1, r2, r3, r4

smmul r1, r2, r3
smmlar r1, r2, r3, r4
smmls r1, r2, r3, r4

sdiv r1, r2, r3
udivgt r4, r5

umull r1, r1, r2, r3

mul pc, r1, r2
