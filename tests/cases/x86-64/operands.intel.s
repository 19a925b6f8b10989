add qword ptr [r12+r13*4+8], r9
mov eax, [2*rbx+rcx-1]
mov eax, [rax+rsp]
mov eax, 8[rbx][rsi]
mov al, fs:[rdi]
mov al, byte ptr gs:[1]

mov al, byte ptr [gs:1]

mov eax, 1 shl 4 or 3
mov eax, 1|2+4
mov rax, -1
mov rax, 0x100000000
enter 16, 0
push 1
push qword ptr [rax]
call [rax]

mov eax, offset away
mov eax, away
mov eax, [rip+away+4]
jmp away

movsxd rax, dword ptr [rbx]
movzx eax, word ptr [rbx]
cdqe
stosd
pushf
iretq
retf

vaddps zmm0 {k1} {z}, zmm1, dword ptr [rax+128]{1to16}
vaddps zmm0, zmm1, zmm2, {rn-sae}

inc [rax]

mov eax, word ptr [rbx]

mov eax, [rax*2+rbx*2]

mov eax, [rax-rbx]
