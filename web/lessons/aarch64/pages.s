// An address comes in two parts: its page,
// and its place within the page.
// Switch to Linked to see both filled in.
adrp x0, total
ldr  x1, [x0, :lo12:total]

.data
.p2align 3
      .quad 0
total: .quad 42
