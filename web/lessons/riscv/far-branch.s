# A branch reaches about 4 KiB each way.
near: beq  a0, a1, near

# This label is too far, so the opposite
# branch skips over a jump that reaches.
# Try .space 4000.
      beq  a0, a1, far
      .space 5000
far:  ret
