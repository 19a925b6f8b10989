// A line that comes again is recalled, unless it is in a block or its registers have been renamed.
add r0, r0, r1
itt al
add r0, r0, r1
add r0, r0, r1
add r0, r0, r1

x .req r1
mov r0, x
.unreq x
x .req r2
mov r0, x

.La: beq .La
it eq
beq .La
beq .La

ldr r0, =value
.ltorg
ldr r0, =value
ldr r0, =.La
ldr r0, =.Lb
.La: nop
.Lb: nop
