vadd.i8 q1, q2, q3
vsub.u16 q7, q0, q4
vadd.s32 q1, q1, q6

vpstete
vaddt.i8 q1, q2, q3
vsube.i16 q1, q2, q3
vaddt.i32 q1, q2, q3
vadde.i32 q1, q2, q3

vpste
vaddt.i8 q1, q2, q3
vaddt.i8 q1, q2, q3

vpst
adds r1, #1

vsubt.i8 q1, q2, q3

vadd.i8 q8, q2, q3
