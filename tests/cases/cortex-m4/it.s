// Inside a block the narrow forms keep the flags, so `s` takes a wide one
itt cs
addcs r1, r2, #3
addscs r1, r2, #3

itete lt
movlt r1, #1
lslge r1, r2, #2
mullt r1, r2, r1
ldrge r1, =7

iteet ls
movls r1, r2
movhi r1, r2
movhi r1, r2
popls {r4, pc}

it pl
bpl far
.space 2100
far: nop

itt al
moval r1, #1
mov r1, #2

ite cs
movcs r1, r2
movcs r1, r3

itt cs
popcs {pc}
movcs r1, r2

it cs
it cs
movcs r1, r2

addcs r1, r2, r3
