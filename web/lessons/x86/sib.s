# ModRM has room for one address register.
# For two, r/m = 100 says that a SIB byte
# follows: scale, index, base.
movl (%rbx), %eax
movl (%rbx,%rcx,4), %eax

# But 100 is also the number of %rsp,
# so the stack always needs a SIB.
movl (%rsp), %eax

# 101 is taken too, by %rip. So %rbp
# needs a displacement, even of 0.
movl (%rbp), %eax
