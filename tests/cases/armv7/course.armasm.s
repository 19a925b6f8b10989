// Data aligns itself, and so does an instruction after it.
text    DCB     "say ""hi""; $$5\n", 0, 'x', -1
half    DCW     1, -2
        DCB     1
word    DCD     word - text, 0XFF
        =       1
        DCDU    2
        DCQ     -1
        DCFS    1.5e-1, -2, 0x3f800000
        DCFD    0.1
        FILL    4, 0xabcd, 2
        %       1
code    MOV     r0, #'A'
        DCB     1
        ALIGN   8, 0, 0xee, 1
-- means --
text: .ascii "say \"hi\"; $5\n"
.byte 0, 'x', -1
.balign 2, 0
.short 1, -2
.byte 1
.balign 4, 0
word: .word word - text, 0xff
.byte 1
.word 2
.balign 4, 0
.quad -1
.float 1.5e-1, -2, 1
.double 0.1
.short 0xabcd, 0xabcd
.byte 0
.balign 4, 0
.inst 0xe3a00041
.byte 1
.balign 8, 0xee

// Operators bind as in armasm, on unsigned words.
        DCD 1 + 2 :AND: 2, 1 :OR: 2 + 1, 1 << 2 * 3, 1 + 1 << 4, 10 - 2 - 3, 8_17 :MOD: 4
        DCD -1 :SHR: 28, -8 / 2, 1 :ROR: 1, &80000001 :ROL: 4, :NOT:15, "a" + 1, 6 :EOR: 3
        IF 0 > -1 :LOR: "a" = "b" :LOR: {FALSE}
        DCD 1
        ENDIF
-- means --
.word 2, 4, 64, 17, 5, 3
.word 15, 0x7ffffffc, 0x80000000, 0x18, 0xfffffff0, 98, 5

        MACRO
$label  CLAMP   $reg, $most=255, $cc
$label  CMP     $reg, #$most
        B$cc    %F1
        MOV     $reg, #$most
1
        IF "$label" <> ""
$label.end
        MEXIT
        ENDIF
        DCB     "$reg\n", 0
        MEND
first   CLAMP   r0, &10, LS
        CLAMP   r1, |, LE
        B       firstend
-- means --
cmp r0, #16
bls 1f
mov r0, #16
1: firstend:
cmp r1, #255
ble 1f
mov r1, #255
1: .asciz "r1\n"
b firstend

        GBLA    n
        WHILE   n < 4
        DCW     n * n
n       SETA    n + 1
        WEND
        ASSERT  n = 4
        MAP     4
x       FIELD   4
y       #       8
z       FIELD   0
saved   RLIST   {r4-r6, lr}
system  CP      15
        LDR     r0, [r1, #z]
        STMFD   sp!, saved
        MRC     system, 0, r0, c1, c0, 0
        VLD1.8  {d0}, [r0@64]
        LDMFD   sp!, {PC}
-- means --
.short 0, 1, 4, 9
ldr r0, [r1, #16]
stmfd sp!, {r4-r6, lr}
mrc p15, 0, r0, c1, c0, 0
vld1.8 {d0}, [r0:64]
ldmfd sp!, {pc}

        AREA    Example, CODE, READONLY
        ENTRY
sub     ROUT
10loop  SUBS    r0, r0, #1
        BNE     %BT10loop
        BEQ     %10
        ADR     r1, {PC}+8
        MSR     CPSR_c, #0x13:OR:0x80
        LDR     r2, =|a-b|
        SWI     &11
        AREA    Example2, DATA
|a-b|   DCD     1
-- means --
1: subs r0, r0, #1
bne 1b
beq 1b
adr r1, . + 8
msr cpsr_c, #0x93
ldr r2, =ab
svc 0x11
.section Example2, "aw"
ab: .word 1

// Copied from a slide, which lost the columns.
AREA code, CODE
start MOV r0, #1 // one
loop: ADD r0, r0, r0
NOP
B loop
END
-- means --
mov r0, #1
loop: add r0, r0, r0
nop
b loop

// A branch within an area is settled, even to a label that is exported.
        EXPORT  main
main    BL      next
next    B       main
-- means --
main: .inst 0xebffffff
b main

|café|  NOP
        B       |café|
-- means --
label: nop
b label
