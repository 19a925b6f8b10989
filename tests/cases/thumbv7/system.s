mrs r1, cpsr
mrs r1, spsr
msr cpsr_c, r1
msr spsr_fs, r1
mrs r1, lr_irq
msr sp_svc, r1

cpsid ai
cpsie f, #19
cps #16
setend be
smc #2
hvc #300
eret
subs pc, lr, #4
movs pc, lr
bxj r2

srsdb sp!, #19
srsia sp, #17
rfeia sp!
rfedb r2
pldw [r1, #8]
ldrexd r2, r3, [r1]
strexd r0, r2, r3, [r1]

// Calls between the two states are the linker's to settle
blx outside
bl arm
.arm
.balign 4
.type arm, %function
arm: bx lr

mrs r1, primask

ldrb.w sp, [r5, #2168]

ldrb sp, [r5, #8]

it eq
dsbeq #4

msr 9, r1

.inst 0xbf00, 0xf3af8000

.arch armv6k
nop

bxj sp
