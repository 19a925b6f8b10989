// In an object file, objdump prints a call's target as if its symbol were at 0.
00000000 <f>:
   0:	2800      	cmp	r0, #0
   2:	bf08      	it	eq
   4:	2001      	moveq	r0, #1
   6:	f7ff fffe 	bl	0 <puts>
   a:	4b01      	ldr	r3, [pc, #4]	; (10 <f+0x10>)
-- means --
cmp r0, #0
it eq
moveq r0, #1
bl .
ldr r3, [pc, #4]
