# Only the linker knows where the text
# and puts will be, so the assembler
# leaves holes. Choose Linked, below,
# to see them filled.
      lui  a0, %hi(text)
      addi a0, a0, %lo(text)
      call puts

      .data
text: .asciz "hi"
