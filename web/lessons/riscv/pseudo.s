# None of these is an instruction.
# x0 always reads as zero, so a few real
# instructions can stand for them all.
top: mv   a0, a1
     neg  a0, a1
     not  a0, a1
     seqz a0, a1
     nop

# No "greater than": the operands swap.
     bgt  a0, a1, top
     j    top
     ret
