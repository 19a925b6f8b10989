# A jump starts as 2 bytes, and reaches
# 127 bytes forward.
      jne  near
      .space 127
near: nop

# One byte further, and it needs a
# 32-bit distance. Try .space 127.
      jne  far
      .space 128
far:  ret
