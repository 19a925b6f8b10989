vmulpd %ymm9, %ymm1, %ymm2

vsubpd %ymm9, %ymm1, %ymm2

vaddss %xmm9, %xmm1, %xmm2

vpxor %xmm9, %xmm1, %xmm2

{vex3} vpxor %xmm9, %xmm1, %xmm2

vaddps %xmm1, %ymm2, %ymm3

vhsubps (%rax), %ymm1, %ymm2

vcmpneqps %ymm9, %ymm1, %ymm2

vcmpltps %ymm9, %ymm1, %ymm2

vcmppd $200, %xmm9, %xmm1, %xmm2

vcmpge_oqsd %xmm1, %xmm2, %xmm3

vroundpd $1, %ymm1, %ymm2

vdpps $1, %ymm1, %ymm2, %ymm3

vucomiss %xmm1, %xmm2

vrsqrtss %xmm1, %xmm2, %xmm3

vcvtpd2ps %ymm1, %xmm2

vcvtpd2psy (%rax), %xmm2

vcvtpd2ps (%rax), %xmm2

vcvtdq2pd %xmm1, %ymm2

vcvtsi2sdq (%rax), %xmm1, %xmm2

vcvtph2ps %xmm1, %ymm2

vcvtps2ph $4, %ymm1, (%rax)

vzeroupper

vzeroall

vldmxcsr (%rax)

vblendvps %ymm12, (%rax), %ymm1, %ymm2

vpermilpd $5, %ymm1, %ymm2

vtestps %ymm1, %ymm2

vmaskmovps %ymm1, %ymm2, (%rax)

vmovmskps %ymm1, %eax

vinsertf128 $1, %xmm1, %ymm2, %ymm3

vextracti128 $1, %ymm1, %xmm2

vperm2i128 $32, %ymm1, %ymm2, %ymm3

vbroadcastsd %xmm1, %ymm2

vmovdqa %ymm9, %ymm1

vmovq %xmm9, %xmm1

vmovsd %xmm9, %xmm2, %xmm1

vmovddup (%rax), %ymm1

vmovntdq %ymm1, (%rax)

vmovlps (%rax), %xmm1, %xmm2

vmovd %xmm1, %eax

vpshufb %ymm1, %ymm2, %ymm3

vpsllq %xmm1, %ymm2, %ymm3

vpsrlw $4, %ymm9, %ymm10

vpmovsxwd %xmm1, %ymm2

vpinsrq $1, %rax, %xmm1, %xmm2

vpbroadcastb (%rax), %ymm1

vpsravd %ymm1, %ymm2, %ymm3

vpmaskmovq (%rax), %ymm1, %ymm2

vpermq $27, %ymm1, %ymm2

vpermd %ymm1, %ymm2, %ymm3

vpgatherdq %ymm1, (%rax,%xmm2,8), %ymm3

vgatherqps %xmm1, 4(,%ymm12,4), %xmm3

vpgatherdq %ymm1, (%rax,%ymm2,8), %ymm3

vfmadd231ps %ymm1, %ymm2, %ymm3

vfnmsub132sd (%rax), %xmm2, %xmm3

vfmsubadd213pd %xmm1, %xmm2, %xmm3

{vex} vpdpbusd %ymm1, %ymm2, %ymm3

vpdpbusd %ymm1, %ymm2, %ymm3

vpdpwsuds %ymm1, %ymm2, %ymm3

{vex} vpmadd52huq %xmm1, %xmm2, %xmm3

{vex} vcvtneps2bf16 %ymm1, %xmm2

vcvtneoph2ps (%rax), %ymm1

vbcstnesh2ps (%rax), %xmm1
