sum_N:
	addi	sp, sp, -32
	sd	ra, 24(sp)
	sd	s0, 16(sp)
	mv	s0, a0
	li	a1, 0
	li	a4, 1000
.Lloop_N:
	add	a2, s0, a1
	lbu	a3, 0(a2)
	addw	a0, a0, a3
	slli	a5, a0, 5
	subw	a0, a5, a0
	andi	a3, a3, 127
	sw	a3, 8(sp)
	addi	a1, a1, 1
	blt	a1, a4, .Lloop_N
	beqz	a0, .Ldone_N
	call	report
.Ldone_N:
	ld	ra, 24(sp)
	ld	s0, 16(sp)
	addi	sp, sp, 32
	ret
