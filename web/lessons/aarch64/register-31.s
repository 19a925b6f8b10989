// Register 31 is sp in some operands,
// and zero in the rest.
add  x0, sp, #16
add  x0, xzr, x1
cmp  x0, #1
stp  x29, x30, [sp, #-16]!
str  xzr, [sp, #8]
