fadds (%rax)

fmull 8(%rbx)

fisubs (%rcx)

fidivrl (%rdx,%rsi,4)

fadd (%rax)

fsub %st(2), %st

fsub %st, %st(2)

fsubr %st, %st(2)

fdivp %st, %st(3)

fdivrp

fsub

faddp %st(2)

fmulp %st(2), %st

fadd %st(1)

fadd %st, %st

fadd %st(1), %st(2)

fld %st(8)

fld %st

fld %st( 7 )

flds (%rax)

fldt 16(%rsp)

fstl (%r8)

fstpt (%rdi)

fstt (%rdi)

fildll (%rax)

fildq (%rax)

fistps (%rax)

fisttpll (%rax)

fbld (%rax)

fbstp (%rax)

fst %st(3)

fstp %st(0)

fxch

fxch %st(4)

ffree %st(1)

ffreep %st(2)

fcmovbe %st(1), %st

fcmova %st(2), %st

fcmovnu %st(3), %st

fcoms (%rax)

ficoml (%rax)

ficompl (%rax)

fcom

fucomp %st(2)

fcomi %st(2), %st

fucomip %st(1), %st

fcompp

fucompp

fchs

fldpi

fsincos

fyl2xp1

fscale

fldcw (%rax)

fnstcw 2(%rsp)

fstcw 2(%rsp)

fnstsw %ax

fstsw

fstsw %eax

finit

fclex

fsave (%rax)

frstor (%rax)

fnstenv (%rax)
