addb $1, %al
addl $1, %eax
addl $128, %eax
addw $0xffff, %ax
orq $-129, (%rdi)
adcb %cl, (%rsi)
sbbl (%rsi), %r9d
cmpq %r8, %r15

testb $1, %al
testl $1, %ecx
testq (%rax), %rbx
incw (%rax)
decq %r10
notb %dl
negl (%rcx)
mulq %rsi
idivb (%rax)

imull %ecx, %edx
imulq $3, (%rax), %rbx
imulw $300, %cx
shlq %rax
sarl $1, %eax
rolb $3, (%rax)
rcrw %cl, %dx
shldl $4, %eax, %ebx
shrdq %cl, %rax, (%rbx)

btl $5, %eax
bt $1, (%rax)
lock bts $1, (%rax)
btsq %rax, (%rbx)
bsrl %eax, %ebx
tzcntq (%rax), %rbx
popcntw %ax, %bx
adcxq %rax, %rbx
crc32b %al, %ecx

movb $1, %r8b
movw $2, (%rax)
movq $-1, %rax
movq $0xffffffff, %rax
movabsq 0x10, %rax
movq %cr3, %rax
movw %fs, (%rax)
movl %eax, %gs

movsbl %al, %ecx
movzwq (%rax), %rcx
movslq %eax, %rcx
cltq
cqto
leal 1(%rax), %ecx
cmovnel (%rax), %ecx
setg %dil
bswapq %r9
movbel (%rax), %ecx

xchgq %rax, %rbx
xchgq %rax, %rax
xchgl %eax, %eax
xchgb %cl, (%rax)
xaddl %eax, (%rbx)
cmpxchgq %rax, (%rbx)
cmpxchg16b (%rbx)

pushq %r12
popq (%rax)
pushw $1
pushq $0x1000
pushq %fs
pushfq
enter $16, $1
leave
stosb
cmpsl
insw
inb $0x60, %al
outl %eax, (%dx)

jmpq *%rax
callq *8(%rbx)
retq $8
lretq
iretq
ljmpl *(%rax)
int $3
int $0x80
ud2
nopw 0(%rax,%rax)
stc
lahf
xabort $1

syscall
cpuid
rdtscp
mfence
endbr64
monitor
lgdt (%rax)
sldt %ax
lar %ax, %ebx
invlpg (%rax)
prefetcht0 (%rax)
xsave64 (%rax)

rdrand %rax
rdfsbase %eax
vmread %rax, (%rbx)
movnti %rax, (%rbx)
movdir64b (%rax), %rbx
umonitor %eax
rep
nop

aaa

pushl %eax

movq $0x100000000, (%rax)
