.byte 0, -128, 255, '\n'
.word 0xbeef
.int -1
.quad 0x8000000000000000
.float 0.1, -2
.double 1e-300

.ascii "tab\t", "\x7f\0"
.asciz ""
.string "a;b#c"
.uleb128 624485
.sleb128 -123456

.long 2+3<<1, 7&3+1, -9%4, 1!=2, 3>=4, !0, ~5, 0b11, 010, -1>>60

.zero 2
.skip 4, 1
.fill 2, 8, -1
.balignw 8, 0x1234
.org .+3, 7

ret
.p2align 4
ret
.balign 64,,8
ret
.align 8, 0xcc

first: jmp last
.space 200
last: .long last-first
.uleb128 last-first
.space (last-first)/50

count = 1
.byte count
count = count*3
.byte count, future
.set future, 9

1: .byte 2f-1b
1: .byte 2f-1b
2:

.macro sum first, second=2, rest:vararg
.byte \first+\second, \rest
.endm
sum 1,,3,4
sum 5 6 7

.macro stop n
.if \n == 0
.exitm
.endif
.byte \n
stop "\n-1"
.endm
stop 3
.purgem stop

.irp r, ax, bx
push %r\r
.endr
.irpc d, 12
.byte \d\()0
.endr
.rept 2
.byte \+
.endr

.ifdef absent
.err
.elseif 0
.err
.else
.ifnb x
.byte 1
.endif
.endif
.ifnc a,b
.byte 2
.endif

.section .data.one,"aw",@progbits
item: .quad item, away-4
.long away-.
.previous
nop
.lcomm room, 8
.long room

.section .rodata.str,"aMS",@progbits,1
.Ltext: .asciz "x"
.text
leaq .Ltext(%rip), %rax
movl $.Ltext+1, %eax

.file "a.c"
.type f, @function
f: .cfi_startproc
ret
.cfi_endproc
.size f, .-f
.ident "x"

.reloc ., R_X86_64_NONE, away
ret

.short 65536

.endif

.rept 2
nop

twice:
twice:

.long .Lnever

.bss
.byte 1
