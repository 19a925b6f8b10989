fadd qword ptr [rax]

fadd [rax]

fild word ptr [rax]

fld tbyte ptr [rsp]

fsub st, st(2)

fsub st(2), st

fsubr st(2), st

fdivp st(1), st(0)

fsubp

fdivr

fcomip st, st(1)

fstsw ax

fstcw word ptr [rsp]
