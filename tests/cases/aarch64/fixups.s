b elsewhere
bl elsewhere+8
b.lt elsewhere
tbz w0, #1, elsewhere
adr x0, elsewhere
ldr s0, elsewhere

// A page is left to the linker even for a label close by.
near: adrp x0, near
add x0, x0, :lo12:near
ldrh w1, [x0, :lo12:table]
str q1, [x0, #:lo12:table+16]

adrp x0, :got:puts
ldr x0, [x0, :got_lo12:puts]
adrp x1, :gottprel:counter
ldr x1, [x1, #:gottprel_lo12:counter]
add x2, x2, #:tprel_hi12:counter, lsl #12
add x2, x2, #:tprel_lo12_nc:counter

movz x0, #:abs_g3:table
movk x0, #:abs_g1_nc:table
movz x1, #:abs_g1:0x12345678

back: cbz x0, ahead
adr x1, back
ldr w2, ahead
ahead: b back

ldr x0, =0x1122334455667788
ldr w1, =table
ldr x2, =0x50000
ldr x3, =0x1122334455667788
ret

mov x2, #length
text: .ascii "four"
length = . - text

tbz x0, #1, far
.zero 32768
far:

.inst 0xd503201f, 0xd65f03c0
