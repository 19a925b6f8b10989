// The three sizes of immediate
adds r2, r5, #6
adds r2, r2, #6
adds r2, #6
adds r2, r2, #200
subs r2, r5, #1
subs r3, #99

adds r1, r4, r6
adds r1, r6
subs r1, r4, r6
subs r1, r6

// High registers, and sp
add r9, r3
add r3, r3, r10
add r3, r11, r3
add r5, sp, r5
add sp, r2
mov r10, r1
mov pc, lr
cmp r9, r2

add sp, #40
sub sp, sp, #508
add sp, #-16
add r6, sp, #1016

movs r4, #77
movs r4, r1
cmp r4, #200
cmp r4, r1
cmn r4, r1
tst r4, r1

lsls r1, r2, #0
lsls r1, r2, #31
lsrs r1, #32
asrs r1, r2, #9
lsls r1, r3
rors r1, r1, r3

// Only an operation that commutes may repeat its destination last
eors r2, r3, r2
orrs r2, r2, r3
adcs r2, r3
sbcs r2, r3
bics r2, r3
muls r2, r3, r2

sbcs r2, r3, r2

mvns r0, r7
negs r0, r7
rsbs r0, r7, #0
sxtb r1, r2
uxth r1, r2
rev r1, r2
rev16 r1, r2
revsh r1, r2

// An address, a byte at a time
movs r1, #:upper8_15:table
adds r1, #:upper0_7:table
adds r1, #:lower8_15:table
adds r1, #:lower0_7:table

movs r1, #:upper0_7:value
.equ value, 0x0a1b2c3d

// The 16-bit forms always set the flags
mov r2, #9

eor r2, r3

movs r9, #1

sub sp, #6
