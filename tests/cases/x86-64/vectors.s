vaddps %xmm2, %xmm1, %xmm0
vsubpd (%r8), %ymm1, %ymm9
vaddps %xmm16, %xmm1, %xmm0

{vex3} vaddps %xmm8, %xmm1, %xmm0
{evex} vmulps %ymm2, %ymm1, %ymm0

// These reach the two-byte prefix by swapping their operands, where that means the same.
vaddps %xmm8, %xmm1, %xmm0
vsubps %xmm8, %xmm1, %xmm0
vmovaps %xmm8, %xmm0

vaddps 128(%rax), %zmm1, %zmm0 {%k1} {z}
vaddps 128(%rax){1to16}, %zmm1, %zmm0
vaddps 132(%rax), %zmm1, %zmm0

vdivpd {rz-sae}, %zmm31, %zmm17, %zmm9 {%k7}

vgatherdps 64(%rax,%zmm17,4), %zmm0 {%k1}
vgatherdps %ymm3, (%r9,%ymm4,8), %ymm5

movups %xmm9, (%rax)
movaps %xmm1, %xmm2
xorps %xmm0, %xmm0
movsd 8(%rsp), %xmm1
cvttsd2si %xmm0, %rax
movq %rax, %xmm0

vaddps %zmm2, %zmm1, %zmm0 {%k0}

vaddps (%rax){1to8}, %zmm1, %zmm0
