andn %eax, %ebx, %ecx

pextq (%rax), %r9, %r10

shlx %ecx, (%rax), %edx

bzhi %rax, %rbx, %rcx

mulx %rbx, %rax, %rdx

rorx $7, %eax, %ebx

blsr %r9, %rax

blcfill (%rax), %ecx

bextr $0x804, %rax, %rbx

cmpbexadd %eax, %ebx, (%rcx)

llwpcb %rax

lwpins $1, %eax, %rbx

rdmsr $16, %rax

uwrmsr %rax, $16
