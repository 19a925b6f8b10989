jal 100
flw fa0, 4(a0)
fsw ft0, 4(sp)
li a0, 0xffffffff

c.slli a0, 32
