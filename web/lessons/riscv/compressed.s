# With the C extension, the commonest
# instructions shrink to 16 bits.
addi a0, a0, 1
and  a0, a0, a1
lw   a0, 4(a1)

# Each of these just misses. Ask why.
addi a0, a0, 32
addi a0, a1, 1
and  a0, a0, t0
lw   a0, 128(a1)
