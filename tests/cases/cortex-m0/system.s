nop
yield
wfe
wfi
sev
svc #3
bkpt #171
udf #9
cpsid i
cpsie i

dmb
dsb sy
isb
mrs r2, primask
msr control, r2
msr apsr_nzcvq, r2
mrs r2, psp

mrs r2, basepri

.inst.n 0xbf30
.inst.w 0xf3bf8f4f
.inst 0x4770
.inst 0xf3af8000

.arm
