sum_N:
	push	{r4, r5, r7, lr}
	sub	sp, #16
	mov	r4, r0
	movs	r1, #0
.Lloop_N:
	ldrb	r3, [r4, r1]
	add	r0, r3
	rsb	r0, r0, r0, lsl #5
	and	r3, r3, #127
	str	r3, [sp, #8]
	ldr.w	r12, [r4, #200]
	adds	r1, #1
	cmp.w	r1, #1000
	blt	.Lloop_N
	cmp	r0, #0
	it	eq
	moveq	r0, #1
	bl	report
	add	sp, #16
	pop	{r4, r5, r7, pc}
