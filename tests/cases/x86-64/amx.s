ldtilecfg (%rax)

sttilecfg 64(%rsp)

tilerelease

tilezero %tmm3

tileloadd (%rax,%rbx,4), %tmm1

tileloadd (%rax), %tmm1

tileloadd 8(%rip), %tmm1

tileloaddrst1 64(%r8,%r9), %tmm7

tilestored %tmm1, (%rax,%rcx)

tdpbusd %tmm1, %tmm2, %tmm3

tdpbssd %tmm1, %tmm1, %tmm3

tdphbf8ps %tmm1, %tmm2, %tmm3

tilemovrow %eax, %tmm1, %zmm20

tcvtrowps2phl $3, %tmm1, %zmm2
