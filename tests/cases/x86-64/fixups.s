top: jmp top
je bottom
.space 125
bottom: jne top
call top
loop bottom

// The first jump is in reach only until the second has grown.
jmp end
jmp away
.space 124
end:

call away
jmp away@PLT
call away+4
jb away

local: call local@PLT
call other
.section .text.other,"ax"
other: ret

movq away@GOTPCREL(%rip), %rax
addl away@GOTPCREL(%rip), %eax
pushq away@GOTPCREL(%rip)
movq away@GOTPCREL+4(%rip), %rax

movq away@GOTTPOFF(%rip), %rax
movl %fs:away@TPOFF, %eax
leaq away@TLSGD(%rip), %rdi

movl $away, %eax
movq $away, %rax
movabsq $away, %rax
movl $1, away(%rip)
movl away(%eax), %eax
movl away(,%rax,4), %eax

addl $small, %eax
addl $big, %eax
pushq $big
imull $big, %ecx, %edx
small = 1
big = 300

jrcxz far
.space 128
far:

here: jmpq here
