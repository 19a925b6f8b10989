sum_N:
	pushq	%rbp
	movq	%rsp, %rbp
	subq	$32, %rsp
	movq	%rdi, -24(%rbp)
	movl	$0, -4(%rbp)
	xorl	%eax, %eax
.Lloop_N:
	movslq	-4(%rbp), %rcx
	movq	-24(%rbp), %rdx
	movzbl	(%rdx,%rcx), %esi
	addl	%esi, %eax
	imull	$31, %eax, %eax
	leaq	8(%rdx,%rcx,4), %rdi
	shrl	$3, %esi
	andl	$255, %esi
	addl	$1, -4(%rbp)
	cmpl	$1000, -4(%rbp)
	jl	.Lloop_N
	testq	%rdi, %rdi
	je	.Ldone_N
	call	report
.Ldone_N:
	addq	$32, %rsp
	popq	%rbp
	retq
