@ 12 bits must stand for a 32-bit number.
@ They hold 8 bits, and how far to rotate
@ them right, in steps of two.
mov r0, #0xff
mov r0, #0xff000000
mov r0, #0xf000000f

@ This does not fit, but its inverse does.
mov r0, #0xffffff00

@ Nor does this, but its negative does.
@ Try #0x101, which spans nine bits.
add r0, r1, #-4
