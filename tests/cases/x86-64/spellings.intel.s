// A size before a constant does not make it an address.
mov eax, dword ptr 5
push qword ptr 5
mov byte ptr [rax], byte ptr 5

mov eax, DWORD PTR total[rip+4]
lea rax, -16[rbp]
mov eax, DWORD PTR table[0+rax*4]

xlat byte ptr [rbx]

// Spellings that GNU as takes and llvm-mc does not.
mov edi, OFFSET FLAT:text+4
-- means --
mov edi, offset text+4

jmp [QWORD PTR table[0+rax*8]]
-- means --
jmp qword ptr [table + rax*8]

call [QWORD PTR f@GOTPCREL[rip]]
-- means --
call qword ptr [rip + f@GOTPCREL]

mov ecx, dword [rdx]
-- means --
mov ecx, dword ptr [rdx]

mov eax, [fs:8]
-- means --
mov eax, fs:[8]

movsx rax, DWORD PTR [rdi]
-- means --
movsxd rax, dword ptr [rdi]

cltq
-- means --
cdqe

retq
-- means --
ret

call near ptr f
-- means --
call f

jmp far ptr [rax]
-- means --
jmp fword ptr [rax]

jmp $
-- means --
here: jmp here

vaddpd zmm9, zmm26, zmm23{rd-sae}
-- means --
vaddpd zmm9, zmm26, zmm23, {rd-sae}

vcvtsi2ss xmm2, xmm29, r12d{rd-sae}
-- means --
vcvtsi2ss xmm2, xmm29, {rd-sae}, r12d

vaddpd ymm1, ymm2, QWORD BCST [rax+8]
-- means --
vaddpd ymm1, ymm2, qword ptr [rax+8]{1to4}

// Variables that are called as sizes are.
mov eax, DWORD PTR word[rip]
lea rax, byte[rip]
mov edi, OFFSET FLAT:word
-- means --
.att_syntax
movl word(%rip), %eax
leaq byte(%rip), %rax
movl $word, %edi
