@ No instruction holds all 32 bits. The
@ number goes in a pool nearby, and ldr
@ finds it from pc, which reads 8 ahead.
ldr  r0, =0x12345678

@ Or build it in two halves.
movw r0, #0x5678
movt r0, #0x1234
bx   lr
.ltorg
