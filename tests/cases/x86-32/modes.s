incl %eax
decw %bx
pushl %es
popal
aam
daa
bound %eax, (%ebx)
ljmp $8, $0x1000
lcall *(%eax)
les (%eax), %ebx

movl 0x1000, %eax
movb %al, 0x1000
movl 0x1000, %ecx
movl (%bx,%si), %eax
xchgl %eax, %eax
movw %ax, %ds

call away
call away@PLT
movl away@GOT(%ebx), %eax
addl away@GOT(%ebx), %eax
leal here@GOTOFF(%ebx), %eax
here: ret

1: popl %ebx
addl $_GLOBAL_OFFSET_TABLE_+(.-1b), %ebx
movl %gs:away@NTPOFF, %eax

nop
.p2align 3
.code16
movl %eax, %ebx
.code64
movq %rax, %rbx

pushq %rax
