movl (%rax), %ecx
movl (%rsp), %ecx
movl (%rbp), %ecx
movl (%r12), %ecx
movl (%r13), %ecx

movl 127(%rax), %ecx
movl 128(%rax), %ecx
movl -128(%rsp), %ecx
movl -2147483648(%r8), %ecx

movl (%rax,%rbx), %ecx
movl 4(,%r12,8), %ecx
movl (%rbp,%r15,2), %ecx
movl (%rax,%riz), %ecx

movl 0x1000, %ecx
movl 16(%rip), %ecx
movl (%eax,%r9d,4), %ecx
movq 0x123456789, %rax

lock addw $1, %fs:(%eax)
lock
incl (%rdi)
rep movsq
lodsb %gs:(%esi), %al
repne scasb
notrack jmp *%rax

{disp32} movl 1(%rax), %ecx
{disp8} movl (%rax), %ecx

movb %ah, %bl
movb %spl, %bl
movzbl %ch, %eax

movb %ah, (%r8)

movl (%rax,%ebx), %ecx

movl (%rip,%rax), %ecx

movl (%rax,%rbx,5), %ecx

movl 0x80000000(%rax), %ecx

incl (%si)

neg (%rax)
