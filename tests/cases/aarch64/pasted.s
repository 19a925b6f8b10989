   0x0000aaaaaaaa0754 <+0>:	adrp	x0, 0xaaaaaaab1000
   0x0000aaaaaaaa0758 <+4>:	cbz	w1, 0xaaaaaaaa0754 <main>
   0x0000aaaaaaaa075c <+8>:	bl	0xaaaaaaaa0630 <puts@plt>
   0x0000aaaaaaaa0760 <+12>:	mov	w0, #0x2000                	// #8192
-- means --
1: adrp x0, 0x11000
cbz w1, 1b
bl .-0x12c
mov w0, #0x2000

ins v1.4s[2], w3
fmul v0.2d, v1.2d, v2.2d[1]
-- means --
ins v1.s[2], w3
fmul v0.2d, v1.2d, v2.d[1]

and w0, w0, #MASK
MASK = 0xff0
-- means --
and w0, w0, #0xff0
