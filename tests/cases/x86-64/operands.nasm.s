// Numbers and characters.
mov al, 0FEh
mov al, 0110b
mov al, 010
mov al, 0bh
mov al, 0h1b
mov al, $0c
mov al, 17q
mov al, 1100_1000y
mov al, 0d10
mov eax, 1e5h
mov eax, 0x1e+1
-- means --
mov al, 254
mov al, 6
mov al, 10
mov al, 11
mov al, 27
mov al, 12
mov al, 15
mov al, 200
mov al, 10
mov eax, 0x1e5
mov eax, 31

mov eax, "ab"
mov al, ';'
mov al, '\'
mov al, `\n`
db '#', "//", "/*", '', "100%d"
db 1,\
 2 ; two
-- means --
mov eax, 0x6261
mov al, 59
mov al, 92
mov al, 10
.ascii "#///*100%d"
.byte 1, 2

// Operators bind as in C, and `/` has no sign.
mov eax, 1+2<<3
mov eax, 1+2|4
mov eax, 6&3+1
mov rax, -8/2
mov rax, -8//2
mov eax, -7 %% 4
mov rax, -8>>>1
mov eax, 1<2
mov eax, 1 ? 2 : 3
mov eax, 5-(2-1)
-- means --
mov eax, 24
mov eax, 7
mov eax, 4
mov rax, 0x7ffffffffffffffc
mov rax, -4
mov eax, -3
mov rax, -4
mov eax, 1
mov eax, 2
mov eax, 4

a: jmp b
b: dd (b-a)*2+1<<1, b-a==2, !(b-a)
-- means --
jmp b
b: .long 10, 1, 0

// An address stays as it is written, if it can.
mov eax, [rax*2]
mov eax, [rax*1]
mov eax, [rax*9+4]
mov eax, [nosplit rax*2]
mov eax, [rax*4+rax]
mov eax, [rax*1+rbx]
mov eax, [rsp*1+rax]
mov eax, [rax*1+rbx*4]
mov eax, [rax+rax*3]
mov eax, [(rbx+3)*4]
mov eax, [byte rax]
mov eax, [dword rax+1]
mov eax, 4[rbx]
-- means --
mov eax, [rax*2]
mov eax, [rax*1]
mov eax, [rax+rax*8+4]
mov eax, [rax*2]
mov eax, [rax+rax*4]
mov eax, [rbx+rax*1]
mov eax, [rsp+rax]
mov eax, [rax+rbx*4]
mov eax, [rax*4]
mov eax, [rbx*4+12]
{disp8} mov eax, [rax]
{disp32} mov eax, [rax+1]
mov eax, [rbx+4]

// The sizes of immediates.
x: mov rax, dword 1
mov rax, qword 1
mov rax, strict qword 1
mov rax, -1
mov rax, 0xffffffff
mov rax, 0x100000000
mov rax, dword x
mov rax, qword x
add eax, x
mov [rax], byte 5
push word 5
-- means --
x: mov rax, 1
mov rax, 1
movabs rax, 1
mov rax, -1
movabs rax, 0xffffffff
movabs rax, 0x100000000
mov rax, offset x
movabs rax, offset x
add eax, offset x
mov byte ptr [rax], 5
.att_syntax
pushw $5

// What llvm-mc has no such spelling for.
add eax, strict dword 1
push strict dword 5
icebp
o64 sysret
global x
x: jmp short x
-- means --
.byte 0x05, 1, 0, 0, 0
.byte 0x68, 5, 0, 0, 0
.byte 0xf1
.byte 0x48, 0x0f, 0x07
x: .byte 0xeb, -2

// Prefixes, and what is spelled otherwise or has another size.
lock add word [fs:eax], 1
rep a32 movsw
o16 mov ax, bx
o32 nop
int 3
xchg rax, rax
mov rax, ds
mov ax, ds
mov ds, ax
iret
pushf
movsx rax, eax
vaddps xmm0, xmm1, xmm9
push fs
jmp far [rax]
call far dword [rax]
-- means --
lock add word ptr fs:[eax], 1
rep movsw es:[edi], [esi]
mov ax, bx
nop
int 3
xchg rax, rax
mov rax, ds
mov ax, ds
mov ds, ax
iretd
pushfq
movsxd rax, eax
vaddps xmm0, xmm1, xmm9
.att_syntax
pushq %fs
ljmpq *(%rax)
lcalll *(%rax)

fadd to st1
fsub st2, st0
fsubp st1
fld tword [rax]
fcomip st0, st1
fxch st0, st2
vmovaps ymm0, yword [rax]
vaddps zmm0{k1}{z}, zmm1, [rax]{1to16}
-- means --
fadd st(1), st
fsub st(2), st
fsubp st(1), st
fld tbyte ptr [rax]
fcomip st, st(1)
fxch st(2)
vmovaps ymm0, ymmword ptr [rax]
vaddps zmm0{k1}{z}, zmm1, dword ptr [rax]{1to16}

// Names that are something else elsewhere.
loop: jmp loop
$eax: jmp $eax
a?b jmp a?b
st: dd st
offset: dd offset
jmp $
-- means --
a: jmp a
b: jmp b
c: jmp c
d: .long d
e: .long e
f: jmp f

absolute 0x10
a resw 1
b resb 1
segment .more exec align=8
dd b
-- means --
.section .more, "ax"
.long 0x12

times 2 db 'ab'
times 2 dw 'a'
times 2 dd 1.5
times 2 db ''
times 2 db -1
-- means --
.ascii "abab"
.short 97, 97
.float 1.5, 1.5
.byte -1, -1

nop ; a comment that goes on \
ret
-- means --
nop

// Refused.
mov [rax], 5

x: nop
x: nop

mov al, 12b

%if 1

%error "stop"

mov eax, [rax*7]

// `%undef` finds a name that was defined in any case.
%idefine Debug 1
%undef Debug
%ifdef Debug
int3
%endif
ret
-- means --
ret

// All that is not ASCII is a letter, and an empty argument may come before a name.
%macro name 0-1
%define %1 é 3
%endmacro
name
price€ equ 5
db é, price€
-- means --
.byte 3, 5
