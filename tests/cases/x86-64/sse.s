addps %xmm1, %xmm10

minsd (%rax), %xmm1

haddps %xmm1, %xmm2

addsubpd (%rax), %xmm2

sqrtsd %xmm1, %xmm2

rcpps %xmm1, %xmm2

rcppd %xmm1, %xmm2

andnpd %xmm1, %xmm2

unpckhps %xmm1, %xmm2

cmpps $2, %xmm1, %xmm2

cmpnlesd %xmm1, %xmm2

cmpgtps %xmm1, %xmm2

ucomisd value(%rip), %xmm0

roundss $9, %xmm1, %xmm2

dppd $49, value(%rip), %xmm2

addps %xmm16, %xmm1

{vex} addps %xmm0, %xmm1

cvttsd2si %xmm1, %rax

cvtsi2sd (%rax), %xmm0

cvtsi2sdq (%rax), %xmm0

cvtsi2ss %rax, %xmm0

cvtps2pd (%rax), %xmm0

cvtpd2dq %xmm1, %xmm0

cvtss2sd %xmm1, %xmm0

shufps $27, %xmm1, %xmm2

movmskpd %xmm1, %rax

blendvps %xmm0, %xmm1, %xmm2

blendvps %xmm1, %xmm2

blendvps %xmm3, %xmm1, %xmm2

blendpd $1, %xmm1, %xmm2

insertps $16, (%rax), %xmm2

extractps $1, %xmm1, %rax

movaps.s %xmm1, %xmm2

movdqu %xmm1, (%rax)

movntps %xmm1, (%rax)

movntdqa (%rax), %xmm1

lddqu (%rax), %xmm1

movddup %xmm1, %xmm2

movshdup %xmm1, %xmm2

movntsd %xmm1, (%rax)

movhlps %xmm1, %xmm2

movhpd %xmm1, (%rax)

movd %rax, %xmm1

paddq %xmm1, %xmm2

pcmpgtq (%rax), %xmm2

pabsd %xmm1, %xmm2

psrad $31, %xmm9

psllw %xmm1, %xmm2

psrldq $8, %xmm1

pshuflw $0, %xmm1, %xmm2

pblendw $15, %xmm1, %xmm2

pmovmskb %xmm1, %eax

maskmovdqu %xmm1, %xmm2

pextrw $1, %xmm1, %eax

pextrw $1, %xmm1, (%rax)

pextrq $1, %xmm1, %rax

pinsrb $1, %eax, %xmm1

pinsrw $1, %ax, %xmm1

pmovzxbq (%rax), %xmm1

pblendvb %xmm1, %xmm2

ptest %xmm1, %xmm2

phminposuw %xmm1, %xmm2

pcmpistri $12, (%rax), %xmm1

extrq $1, $2, %xmm1

insertq $1, $2, %xmm1, %xmm2

insertq %xmm1, %xmm2
