extern f
x: mov eax, [x]
mov ecx, x+4
push dword x
cmp eax, x
jmp 8:x
jmp word 8:1
call f
call f wrt ..plt
lea eax, [ebx+x wrt ..gotoff]
push ds
pusha
pushf
ret word 4
-- means --
x: mov eax, [x]
mov ecx, offset x+4
.att_syntax
pushl $x
cmpl $x, %eax
ljmp $8, $x
ljmpw $8, $1
.intel_syntax noprefix
call f
call f@PLT
lea eax, [ebx+x@GOTOFF]
.att_syntax
pushl %ds
pushal
pushfl
ret $4
