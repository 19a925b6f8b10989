@ bl reaches 16 MiB each way. Two bits of
@ the distance came late, as J1 and J2,
@ stored so that old code still works.
twice: adds r0, r0, r0
       bx   lr
main:  push {r4, lr}
       bl   twice

@ Only the linker can finish this one.
       bl   report
       pop  {r4, pc}
