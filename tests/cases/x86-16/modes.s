movw (%bx,%di), %ax
movw (%bp), %ax
movw 200(%si), %ax
movw 0x7c00, %cx
movl (%eax), %ebx
pushw $1
pushl $1
ret
retl

top: jmp far
call top
.space 200
far: jz top
nop
.p2align 3

movw (%ax), %bx
