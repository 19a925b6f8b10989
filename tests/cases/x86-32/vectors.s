vaddps %zmm1, %zmm2, %zmm3

vaddps %xmm8, %xmm2, %xmm3

maskmovdqu %xmm1, %xmm2

vpextrq $1, %xmm1, (%eax)

vpgatherdd %xmm1, (%eax,%xmm2), %xmm3

andn %eax, %ebx, %ecx

tilezero %tmm0

kmovq %k1, %k2

vprotb $1, %xmm1, %xmm2

flds (%bx,%si)
