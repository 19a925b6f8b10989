# Each prefix changes one thing.
addl $1, (%rbx)

# The size of the operand; of the address.
addw $1, (%rbx)
addl $1, (%ebx)

# Atomic, in a segment, with REX and SIB.
lock addq $1, %fs:8(%r12,%r13,4)
