# 64-bit code finds its data by distance
# from the next instruction. The linker
# fills that in: choose Linked, below.
      leaq text(%rip), %rdi
      call puts
      ret

      .data
text: .asciz "hi"
