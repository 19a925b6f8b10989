# One opcode serves 16 and 32 bits. The
# mode sets the default, and the prefix
# 66 asks for the other.
# Switch the target to 16-bit x86.
movw $1, %ax
movl $1, %eax

# 67 does the same for addresses.
movw (%bx,%si), %ax
movw (%ebx,%esi), %ax
