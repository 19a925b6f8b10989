vfmaddps %ymm1, %ymm2, %ymm3, %ymm4

vfnmsubsd %xmm1, (%rax), %xmm3, %xmm4

vfmaddsubpd (%rax), %ymm12, %ymm3, %ymm4

vpcmov (%rax), %ymm1, %ymm2, %ymm3

vpperm %xmm1, %xmm2, %xmm3, %xmm4

vpermil2ps $2, %ymm1, %ymm2, %ymm3, %ymm4

vpermil2ps $16, %ymm1, %ymm2, %ymm3, %ymm4

vfrczpd %ymm1, %ymm2

vprotd %xmm1, %xmm2, %xmm3

vpshaq (%rax), %xmm2, %xmm3

vprotb $3, %xmm1, %xmm2

vpcomgeuw %xmm1, %xmm2, %xmm3

vphaddubq %xmm1, %xmm2

vphsubwd %xmm1, %xmm2

vpmacssdqh %xmm1, %xmm2, %xmm3, %xmm4
