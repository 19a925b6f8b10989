sg
bxns lr
blxns r2
ttat r1, r2
clrm {r1-r3, lr, apsr}
mrs r1, psp_ns
msr msplim, r1
msr pac_key_u_2, r1

pacbti r12, lr, sp
bti
aut r12, lr, sp
pacg r1, r2, r3
autg r1, r2, r3
bxaut r1, r2, r3

pac r11, lr, sp
