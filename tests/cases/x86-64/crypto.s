aesenc %xmm1, %xmm2

vaesdeclast %ymm1, %ymm2, %ymm3

vaesenc %zmm1, %zmm2, %zmm3

vaeskeygenassist $1, %xmm1, %xmm2

loadiwkey %xmm1, %xmm2

encodekey256 %eax, %ebx

aesdec256kl (%rax), %xmm1

aesencwide128kl (%rax)

pclmulqdq $17, %xmm1, %xmm2

pclmullqhqdq %xmm1, %xmm2

vpclmulhqlqdq %zmm1, %zmm2, %zmm3

gf2p8mulb %xmm1, %xmm2

vgf2p8affineqb $1, (%rax){1to8}, %zmm2, %zmm3

sha1rnds4 $1, %xmm1, %xmm2

sha256rnds2 %xmm1, %xmm2

sha256msg2 %xmm1, %xmm2

vsha512rnds2 %xmm1, %ymm2, %ymm3

vsm3rnds2 $1, %xmm1, %xmm2, %xmm3

vsm4key4 %zmm1, %zmm2, %zmm3
