# One byte, ModRM, names both operands.
# reg is a register. r/m is a register
# too, or with mod an address.
movl %ecx, %ebx
movl %ecx, (%rbx)
movl %ecx, 8(%rbx)
movl %ecx, 1000(%rbx)

# The same ModRM, the other way round:
# one bit of the opcode is the direction.
movl 8(%rbx), %ecx
