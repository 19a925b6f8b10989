nop
yield
wfene
wfi
sev
sevl
esb
csdb
hint #99
dbg #3
tsb csync

dmb
dmb ishld
dsb nshst
dsb #9
isb
ssbb
pssbb
sb

svc #0x123456
swieq 1
bkpt
bkpt #0xabcd
hlt #2
hvc #3
smc #4
udf #5
trap
eret

mrs r1, cpsr
mrs r1, spsr
msr apsr_nzcvq, r1
msr cpsr_c, #0xd3
msr spsr_cxsf, r1
mrs r1, lr_irq
msr spsr_svc, r1

cps #16
cpsie fi
cpsid a, #18
setend le
setpan #1

mrc p15, 0, r1, c1, c0, 0
mcr p15, 0, r1, c8, c7
mrc p14, 0, apsr_nzcv, c0, c1, 0
mrrc p15, 1, r1, r2, c14

.inst 0xe12fff1e

nop
.byte 7
.balign 16

msr cpsr_cc, r1

mcr p7, 0, r1, c2, c3

isbne

hint #240
