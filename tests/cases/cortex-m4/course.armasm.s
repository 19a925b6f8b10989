// Files as courses write them for Keil's tools.

; Blink a light
GPIO_BASE   EQU 0x40020000 ; port A
GPIO_ODR    EQU GPIO_BASE + &14
PINS        EQU 1:SHL:5 :OR: 2_0011
count       RN  4
            AREA    |.text|, CODE, READONLY, ALIGN=2
            THUMB
            PRESERVE8
            IMPORT  delay
            EXPORT  start [WEAK]
start       PROC
            LDR     R0, =GPIO_ODR
            MOVS    count, #010
again
            LDR     R1, [R0]
            EOR     R1, #PINS
            BL      delay
            SUBS    count, #STEP
            BNE     again
            B       .
            ENDP
STEP        EQU 1
            ALIGN
            END
all of this is past the end, and isn't read
-- means --
.weak start
start: ldr r0, =0x40020014
movs r4, #10
again: ldr r1, [r0]
eor r1, #0x23
bl delay
subs.w r4, r4, #1
bne again
b .
.balign 4, 0

// Conditional instructions get the IT blocks that they need. A label, a branch or a fifth instruction ends one.
        CMP     R0, #9
        MOVHI   R0, #9
; a comment between
        ADDLS   R0, #1
        LDRHIB  R1, [R2]
        SUBSHI  R1, R1, #1
        MOVHI   R3, R1
        MOVEQ   R3, R2
next    MOVEQ   R3, R4
        BXEQ    LR
        NOPEQ
        BEQ     next
        ITE     GT
        MOVGT   R0, #1
        MOVLE   R0, #0
-- means --
cmp r0, #9
itett hi
movhi r0, #9
addls r0, #1
ldrbhi r1, [r2]
subshi r1, r1, #1
it hi
movhi r3, r1
it eq
moveq r3, r2
next: itt eq
moveq r3, r4
bxeq lr
it eq
nopeq
beq next
ite gt
movgt r0, #1
movle r0, #0

// A start-up file. The address of Thumb code is odd.
Stack_Size  EQU 0x400
            AREA STACK, NOINIT, READWRITE, ALIGN=3
Stack_Mem   SPACE Stack_Size
top
            AREA RESET, DATA, READONLY
vectors     DCD top, reset, \
                fault, 0
vectors_end
size        EQU vectors_end - vectors
            AREA |.text|, CODE, READONLY
reset       PROC
            IF :DEF:MICROLIB
            MOVS R0, #1
            ELIF :LNOT::DEF:size :LOR: size > 16
            MOVS R0, #2
            ELSE
            MOVS R0, #size/4
            ENDIF
            LDR R1, =fault
            ENDP
fault
            B fault
-- means --
.section STACK, "aw", %nobits
.space 0x400
top:
.section RESET, "a"
.word top, reset, fault, 0
.text
.thumb_func
reset: movs r0, #4
ldr r1, =fault
.thumb_func
fault: b fault

        VLDR.F32 S0, =3.14159
        VLDR.F32 S1, =2
        VLDR     S2, =0f_3F800001
        MOV32    R0, #0x12345678
        MOV32    R1, far
        DCI      0xbf00
        DCI.W    0xf3af8000
-- means --
vldr s0, a
vmov.f32 s1, #2.0
vldr s2, b
movw r0, #0x5678
movt r0, #0x1234
movw r1, #:lower16:far
movt r1, #:upper16:far
.inst 0xbf00, 0xf3af8000
.balign 4, 0
a: .float 3.14159
b: .word 0x3f800001

        CODE16
        MOV R0, #1
        ADD R0, R1
        THUMB
        ADD R0, R1
-- means --
movs r0, #1
adds r0, r0, r1
add r0, r1

// A line that comes again needs its IT again.
        MOVEQ R0, R1
        NOP
        BLNE .Lnear
        NOP
        MOVEQ R0, R1
        NOP
        BLNE .Lnear
        NOP
        NOP
|.Lnear| BX LR
-- means --
it eq
moveq r0, r1
nop
it ne
blne .Lnear
nop
it eq
moveq r0, r1
nop
it ne
blne .Lnear
nop
nop
.Lnear: bx lr

        TBB     [PC, R0]
table   DCB     (one - table) / 2, ((two - table):SHR:1)
one     BEQ     two
two     ADR     R0, words
        MOV     R1, #(past - words) / 4
words   DCD     1, 2, 3
past
-- means --
tbb [pc, r0]
.byte 1, 2
beq two
two: adr r0, words
mov r1, #3
.balign 4, 0
words: .word 1, 2, 3

// The page writes these two, whatever the syntax.
.byte 0x01, 0x02
here .space 2
-- means --
.byte 1, 2
.space 2
