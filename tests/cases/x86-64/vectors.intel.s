cvtsi2sd xmm0, qword ptr [rax]

cvtsi2sd xmm0, [rax]

punpcklbw mm0, dword ptr [rax]

punpcklbw mm0, qword ptr [rax]

cmpsd xmm0, xmm1, 1

movsd xmm0, qword ptr [rax]

extrq xmm1, 2, 1

vcvtpd2ps xmm0, ymmword ptr [rax]

vcvtpd2ps xmm0, [rax]

vaddps zmm0 {k1} {z}, zmm1, dword ptr [rax]{1to16}

vaddps zmm0, zmm1, [rax]{1to16}

vaddps zmm0, zmm1, ymmword ptr [rax]

vaddpd zmm0, zmm1, zmm2, {rd-sae}

vcmpps k1, zmm1, zmm2, {sae}, 3

vcvtsi2ss xmm0, xmm1, {rn-sae}, eax

vgatherdpd ymm0, qword ptr [rax + 8*xmm1], ymm2

vpscatterdd dword ptr [rax + zmm1] {k1}, zmm2

vfpclasspd k1, zmmword ptr [rax], 1

tileloadd tmm1, [rax + 2*rbx]
