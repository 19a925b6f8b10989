# ModRM has 3 bits for a register, which
# is enough for eight, of 32 bits.
addl %ecx, %ebx

# A REX prefix has the rest. W asks for
# 64 bits; R and B are the fourth bits.
addq %rcx, %rbx
addl %r9d, %ebx
addq %r9, %r11

# With REX, the number of %dh means %sil.
movb %dh, %al
movb %sil, %al
