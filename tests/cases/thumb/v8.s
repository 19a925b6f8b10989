lda r1, [r2]
stlh r1, [r2]
ldaexb r1, [r2]
stlex r0, r1, [r2]
ldaexd r2, r3, [r1]
stlexd r0, r2, r3, [r1]

crc32b r1, r2, r3
crc32cw r1, r2, r3
sevl
hlt #5
dmb ishld
esb
sb
setpan #1
tsb csync
dcps2

eor r1, sp, r2
add sp, r1, #4

mcr p3, #1, r2, c4, c5, #6
