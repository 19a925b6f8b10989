// A boot sector.
[BITS 16]
[ORG 0x7C00]
start: cli
 xor ax, ax
 mov ds, ax
 mov si, msg
 mov al, [drive]
 mov [drive], dl
 add ax, msg
 call print
 lgdt [gdtr]
 mov eax, cr0
 or eax, 1
 mov cr0, eax
 jmp CODE:pm
print: lodsb
 or al, al
 jz .done
 mov ah, 0Eh
 int 10h
 jmp print
.done: ret
[bits 32]
pm: mov ax, DATA
 mov esp, 0x90000
 mov ebx, msg
 call 0x1000
 jmp $
msg db 'Hi', 13, 10, 0
drive db 0
gdt: dq 0
gdt_code: dw 0xffff, 0
 db 0, 10011010b, 11001111b, 0
gdt_data: dw 0xffff, 0
gdt_end:
gdtr: dw gdt_end - gdt - 1
 dd gdt
CODE equ gdt_code - gdt
DATA equ gdt_data - gdt
times 510 - ($ - $$) db 0
dw 0xaa55
-- means --
start: cli
 xor ax, ax
 mov ds, ax
 mov si, offset at_msg
 mov al, [at_drive]
 mov [at_drive], dl
 add ax, offset at_msg
.att_syntax
 callw print
.intel_syntax noprefix
 lgdt [at_gdtr]
 mov eax, cr0
 or eax, 1
 mov cr0, eax
.att_syntax
 ljmp $8, $pm-start+0x7c00
.intel_syntax noprefix
print: lodsb
 or al, al
 jz 1f
 mov ah, 14
 int 16
 jmp print
.att_syntax
1: retw
.intel_syntax noprefix
.code32
pm: mov ax, 16
 mov esp, 0x90000
 mov ebx, offset at_msg
 call start-0x7c00+0x1000
2: jmp 2b
msg: .asciz "Hi\r\n"
drive: .byte 0
gdt: .quad 0
 .short 0xffff, 0
 .byte 0, 0x9a, 0xcf, 0
 .short 0xffff, 0
gdtr: .short 19
 .long gdt-start+0x7c00
at_msg = msg-start+0x7c00
at_drive = drive-start+0x7c00
at_gdtr = gdtr-start+0x7c00
.org 510
.short 0xaa55

jmp short x
times 3-($-$$) nop
x: jmp dword 8:0x10000
push dword 1
o32 ret
mov ax, [es:di]
call far [bx]
jz near x
align 4, db 0
-- means --
jmp x
nop
.att_syntax
x: ljmpl $8, $0x10000
pushl $1
retl
.intel_syntax noprefix
mov ax, es:[di]
lcall [bx]
{disp32} jz x
.balign 4, 0
