// A line that comes again is recalled, unless something that it depends on has changed.
inc %eax
inc %eax
.code32
inc %eax
.code64
inc %eax

.set n, 1
add $n, %ebx
.set n, 2
add $n, %ebx

nop
.macro nop
ret
.endm
nop
.purgem nop
nop

nop
.if 0
nop
.endif
a: nop
nop; ret
nop; ret

// So is a branch to another label, which may yet grow or turn out to be a constant.
.La: jne .La
jne .Lb
.zero 124
jne .La
.Lb: call .La
call .Lc
.set .Lc, .Lb+1

// Motorola's names for data, and for runs of it.
.dc.b 1
.dc.w 2
.dc.l 3
.dc.s 1.5
.ds.b 1
.ds.l 1
.dcb.w 2, 0x1234

push $size
push $size
.set size, 4
push $size

1: jmp 1b
nop
1: jmp 1b

call f
call f
f: call f
.globl g
g: call g
call g

lea .La(%rip), %rax
lea .Lb(%rip), %rax
movl $.La, .Lb(%rip)
movl $.Lb, .Lb(%rip)
movl $.Lb, .La(%rip)
.La: nop
.Lb: nop

.long 7
.long 7
.long . - start
start: .long 7
.long . - start
