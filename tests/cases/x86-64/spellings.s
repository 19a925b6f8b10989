// Rarer spellings that llvm-mc takes.
movsb %al, %eax
movzw (%rax), %ecx
movsl %eax, %rax
movsd
clrq %rax
mov.s %eax, %ebx
ud2b %eax, %ebx

xlat (%rbx)
xlatb %ds:(%rbx)

monitor %rax, %rcx, %rdx
mwait %rax, %rcx
mwaitx %rax, %rcx, %rbx
invlpga %rax, %ecx
skinit %eax
clzero %rax

// objdump's padding.
data16 data16 cs nopw 0x0(%rax,%rax,1)
rep/movsb
{rex} nop
.arch i386
1: jmp 1b

leaq x@tlsdesc(%rip), %rax
call *x@tlscall(%rax)

movabsq $f@PLTOFF, %rax
.long f@PLT

movl *%eax, %ebx

// Spellings that GNU as takes and llvm-mc does not.
retf
retfq $4
-- means --
lretl
lretq $4

int1
-- means --
.byte 0xf1

jmp %rax
-- means --
jmp *%rax

call 8(%rax)
-- means --
call *8(%rax)

movsxb %al, %eax
-- means --
movsbl %al, %eax

movsxd (%rax), %rbx
-- means --
movslq (%rax), %rbx

cmpsd
-- means --
cmpsl

enterq $16, $0
-- means --
enter $16, $0

1: loopq 1b
-- means --
1: loop 1b

monitor %rax, %ecx, %edx
-- means --
monitor

bnd jmp *%rax
-- means --
repne jmp *%rax

rex.W call f
-- means --
rex64 call f
