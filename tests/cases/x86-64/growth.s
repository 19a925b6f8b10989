// A short immediate stays short beside a symbolic displacement, unless it is a symbol too.
cmpl $0, flag(%rip)
addq $1, count
imull $3, scale(%rbx), %eax

cmpl $small, flag(%rip)
small = 3

cmpl $small, 8(%rax)
small = 3
