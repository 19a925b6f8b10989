// Each operation takes an immediate, a register and a shifted register.
and r1, r2, #0x3f0
eors r3, r4, r5
subne r6, r7, r8, lsl #9
rsb r9, r10, r11, asr r12

add r0, sp, #1024
adcs r1, r2, r3, ror #31
sbc r4, r5, r6, lsr #32
rsc r7, r8, r9, rrx
orrhi r1, r1, r2
bic r3, r3, #0x80000001

// The destination may stand for the first source.
add r5, #12
orr r5, r6
sub r5, r6, lsl #2
and r5, r6, rrx
eor r5, r6, asr r7

tst r1, #1
teq r2, r3
cmp r4, r5, lsl #1
cmnmi r6, r7, ror r8

mov r7, #200
movs r1, r2
mov r8, r9
mvn r4, r5, lsr #3
mov pc, lr
movs pc, lr
neg r2, r3

lsl r1, r2, #31
lsrs r1, #32
asr r1, r2, r3
ror r1, r3
rrxs r1, r2
lsr r1, r2, #0

// A rotation may be spelled out, and the mark may be a dollar or missing.
mov r1, #16, #4
add r1, r2, $8
add r1, r2, 8

// An immediate that does not fit turns the instruction into its opposite.
add r1, r2, #-20
sub r1, #-20
cmp r1, #-3
and r1, r2, #~0x30
adc r1, r2, #-1
mov r1, #-256
mvn r1, #-5

mov r6, #0x4321
movw r6, #7
movt r6, #0xfedc

// An IT instruction makes no code.
itte lt
movlt r1, #1
addlt r2, r2, r1
movge r1, #0

orr r1, r2, #0x1fe00001

movs r1, #0x4321

mov r1, #1, #3

add r1, r2, r3, ror #32

adc pc, r1, r2, lsl r3

movt pc, #3

cmps r1, r2
