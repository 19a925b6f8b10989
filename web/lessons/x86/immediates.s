# The assembler takes the shortest form.
# Up to 127: one byte, sign-extended.
addl $127, %ebx
addl $128, %ebx

# %eax has an opcode of its own,
# with no ModRM.
addl $128, %eax

# Only mov can hold a full 64 bits.
movq $-1, %rax
movabsq $0x1122334455667788, %rax
