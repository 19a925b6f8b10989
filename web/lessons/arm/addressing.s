@ Three bits tell these apart. U: add the
@ offset? P: before the access?
@ W: write the address back?
ldr r0, [r1, #4]
ldr r0, [r1, #-4]
ldr r0, [r1, #4]!
ldr r0, [r1], #4

@ A list has one bit for each register.
push {r4, r5, r11, lr}
