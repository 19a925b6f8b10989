kandnw %k1, %k2, %k3

kshiftrq $3, %k1, %k2

kmovd %k1, %eax

kmovq %rax, %k1

kmovb (%rax), %k1

ktestw %k1, %k2

kunpckdq %k1, %k2, %k3

vpcmpeqd %zmm1, %zmm2, %k1 {%k2}

vpcmpeqd %zmm1, %zmm2, %k1 {%k2} {z}

vpcmpnleuq (%rax){1to4}, %ymm2, %k1

vpcmpb $0, %xmm1, %xmm2, %k1

vptestnmw %zmm1, %zmm2, %k1

vpmovm2d %k1, %ymm1

vpmovb2m %zmm1, %k1

vpbroadcastmw2d %k1, %zmm1

vpshufbitqmb %zmm1, %zmm2, %k1

vp2intersectd %zmm1, %zmm2, %k3

vdivph {rz-sae}, %zmm1, %zmm2, %zmm3

vaddps {rz-sae}, %ymm1, %ymm2, %ymm3

vmaxpd {sae}, %zmm1, %zmm2, %zmm3 {z} {%k1}

vmaxpd {rn-sae}, %zmm1, %zmm2, %zmm3

vmulbf16 2(%rax){1to16}, %ymm2, %ymm3

vsubsd {ru-sae}, %xmm1, %xmm2, %xmm3 {%k1}

vaddps (%rax){1to8}, %zmm1, %zmm2

{evex} vaddss 8(%rax), %xmm1, %xmm2

vsqrtph %zmm1, %zmm2

vscalefss {rd-sae}, %xmm1, %xmm2, %xmm3

vgetmantpd $1, {sae}, %zmm1, %zmm2

vrndscalesh $1, %xmm1, %xmm2, %xmm3

vminmaxps $1, %ymm1, %ymm2, %ymm3

vfixupimmps $1, %zmm1, %zmm2, %zmm3

vrcp14pd %ymm1, %ymm2

vrsqrt28ss %xmm1, %xmm2, %xmm3

vexp2pd {sae}, %zmm1, %zmm2

vcmplt_oqph {sae}, %zmm1, %zmm2, %k1

vcmpss $1, 4(%rax), %xmm2, %k1

vucomish %xmm1, %xmm2

vcomxsd {sae}, %xmm1, %xmm2

vfpclasspsy $1, 32(%rax), %k1

vfpclassps $1, (%rax), %k1

vfcmaddcph %zmm1, %zmm2, %zmm3

vcvtps2pd 4(%rax){1to8}, %zmm1

vcvtph2pd 16(%rax), %zmm1

vcvttph2uqq {sae}, %xmm1, %zmm1

vcvtqq2psy 32(%rax), %xmm1

vcvtpd2dq {rn-sae}, %zmm1, %ymm1

vcvtpd2phz (%rax), %xmm1

vcvtps2ph $1, {sae}, %zmm1, %ymm2

vcvtps2ph $1, %zmm1, 32(%rax) {%k1}

vcvtne2ps2bf16 %zmm1, %zmm2, %zmm3

vcvtbiasph2hf8s %zmm1, %zmm2, %ymm3

vcvtph2bf8x (%rax), %xmm1

vcvttps2iubs %zmm1, %zmm2

vcvttps2uqqs %ymm1, %zmm2

vcvttsd2usis %xmm1, %rax

vcvtss2usi {ru-sae}, %xmm1, %eax

vcvtusi2sd %rax, {rz-sae}, %xmm1, %xmm2

vcvtsi2sd %eax, {rz-sae}, %xmm1, %xmm2

vcvtsh2ss %xmm1, %xmm2, %xmm3

vpaddb 64(%rax), %zmm1, %zmm2

vpaddb (%rax){1to64}, %zmm1, %zmm2

vpmullq %zmm1, %zmm2, %zmm3

vpternlogd $150, %zmm1, %zmm2, %zmm3

vpandnq %xmm1, %xmm2, %xmm3

vxorps %zmm1, %zmm2, %zmm3

vpopcntw %zmm1, %zmm2

vpconflictd %zmm1, %zmm2

vdbpsadbw $1, %zmm1, %zmm2, %zmm3

vpsraq $3, 8(%rax){1to8}, %zmm25 {%k1}

vpslld 16(%rax), %zmm1, %zmm2

vpslldq $1, %zmm1, %zmm2

vpsllvw %zmm1, %zmm2, %zmm3

vprold $1, %zmm1, %zmm2

vpshrdvq %zmm1, %zmm2, %zmm3

vpmovzxbq 8(%rax), %zmm1

vpmovusqb %zmm1, 8(%rax) {%k1}

vpmovdw %zmm1, %ymm2 {%k1} {z}

vpblendmw %zmm1, %zmm2, %zmm3 {%k1}

vpermd %xmm1, %xmm2, %xmm3

vpermt2b %zmm1, %zmm2, %zmm3

vpexpandw 2(%rax), %zmm1 {%k1}

vcompresspd %zmm1, 8(%rax) {%k1}

vpermq $1, %zmm1, %zmm2

valignq $1, %zmm1, %zmm2, %zmm3

vinserti64x4 $1, 32(%rax), %zmm1, %zmm2

vextractf32x4 $1, %ymm1, %xmm2 {%k1}

vshufi32x4 $1, %zmm1, %zmm2, %zmm3

vbroadcasti32x4 16(%rax), %zmm1

vbroadcastf32x2 %xmm1, %ymm2

vpbroadcastq %rax, %zmm1

vpbroadcastw 2(%rax), %zmm1

vpextrw $1, %xmm16, %eax

vpinsrd $1, 4(%rax), %xmm1, %xmm16

vmovdqu8 %zmm1, 64(%rax) {%k1}

vmovdqu8 %zmm1, 64(%rax) {%k1} {z}

vmovdqa64.s %zmm1, %zmm2

vmovrsw (%rax), %zmm1

vmovddup 8(%rax), %xmm16

vmovntdqa (%rax), %zmm1

vmovhps 8(%rax), %xmm1, %xmm16

vmovsh %xmm1, %xmm2, %xmm3 {%k1}

vmovw %eax, %xmm1

vmovw %xmm1, %xmm2

vmovd %xmm1, %xmm2

vmovq %xmm16, %rax

vpgatherqd 4(%rax,%zmm17,4), %ymm1 {%k1}

vpgatherqd (%rax,%zmm17,4), %ymm1

vscatterdpd %zmm1, 8(%rax,%ymm2,8) {%k1}

vgatherpf1dpd 8(%rax,%ymm1) {%k1}

vfmadd213ph {rn-sae}, %zmm1, %zmm2, %zmm3

vfnmadd132bf16 %xmm1, %xmm2, %xmm3

vfmsub231sh 2(%rax), %xmm2, %xmm3

vpdpbssds %zmm1, %zmm2, %zmm3

vdpbf16ps %zmm1, %zmm2, %zmm3

v4fmaddps 16(%rax), %zmm4, %zmm1

vp4dpwssds (%rax), %zmm4, %zmm1
