lui a0, %hi(.La)
addi a0, a0, %lo(.La)
lui a0, %hi(.Lb)
addi a0, a0, %lo(.Lb)
.La: nop
.Lb: nop

call f
call f
la a0, f
la a0, f
f: ret

beqz a0, .Lnear
beqz a0, .Lfar
.Lnear: beqz a0, .Lfarther
.zero 300
.Lfar: nop
.zero 5000
.Lfarther: nop
