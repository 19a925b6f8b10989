ldm r1, {r2, r4-r6}
ldmib r1!, {r2}
ldmda r1, {r1, pc}
stmdb r1!, {r2, lr}
stmia r1, {r0-r3}
ldmfd sp!, {r4}
stmea r1!, {r4}

// One register takes an ordinary load or store.
push {r4}
pop {pc}
push {r4-r6, lr}
popeq {r4-r6, pc}

ldm sp!, {r0-r3, pc}^
stmdb r1, {sp, lr}^

rfeia sp!
rfedb r1
srsdb sp!, #19
srsia #17

ldm r1!, {r1, r2}

pop {r4, sp}

stm r1!, {r2}^

push {}
