csel r1, r2, r3, hi
csinc r1, zr, r3, mi
csinv r1, r2, zr, vc
csneg r1, r2, r3, eq
csetm r1, lo
cinc r1, r2, ge

csel r1, sp, r3, hi

cset r1, al
