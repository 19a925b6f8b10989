wls lr, r2, done
body: adds r0, #1
le lr, body
done: dls lr, r3
forever: nop
le forever

wlstp.32 lr, r2, done
body: vadd.i32 q0, q0, q1
letp lr, body
done: dlstp.8 lr, r3
lctp

bf at, goal
bfl at, goal
bfx at, r2
bflx at, r2
nop
at: b goal
.space 40
goal: nop

bfcsel at, goal, else, hs
nop
at: bhs.w goal
else: nop
goal: nop

bf at, outside
bfl at, outside
bfcsel at, outside, else, eq
nop
at: nop
else: nop

bfcsel at, goal, at, hs
nop
at: nop
goal: nop

le lr, later
nop
nop
later: nop
