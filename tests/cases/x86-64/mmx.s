emms

paddb %mm1, %mm2

pmulhrsw (%rax), %mm7

punpcklbw (%r8), %mm0

pabsw %mm1, %mm2

psllq %mm1, %mm2

psraw $3, %mm4

palignr $3, %mm1, %mm2

pmulld %mm1, %mm2

movd %eax, %mm1

movd %mm1, (%rax)

movd %rax, %mm1

movq %mm1, %rax

movq %mm1, %mm2

movq.s %mm1, %mm2

movq (%rax), %mm1

movq %mm1, (%rax)

pshufw $27, %mm1, %mm2

pextrw $1, %mm1, %rax

pinsrw $2, (%rax), %mm1

pmovmskb %mm1, %r9d

movntq %mm1, (%rax)

maskmovq %mm1, %mm2

movq2dq %mm1, %xmm9

movdq2q %xmm9, %mm1

cvtpi2ps %mm1, %xmm2

cvttpd2pi (%rax), %mm2

femms

pfadd %mm1, %mm2

pswapd 8(%rax), %mm2

pi2fd 8(%rip), %mm2
