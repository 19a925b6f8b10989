sum:
	testl	%esi, %esi
	jle	.L4
	movq	%rdi, %rax
	movslq	%esi, %rsi
	leaq	(%rdi,%rsi,4), %rcx
	movl	$0, %edx
.L3:
	addl	(%rax), %edx
	addq	$4, %rax
	cmpq	%rcx, %rax
	jne	.L3
.L1:
	movl	%edx, %eax
	ret
.L4:
	movl	$0, %edx
	jmp	.L1
sort:
	cmpl	$1, %esi
	jle	.L6
	movq	%rdi, %r9
	leal	-1(%rsi), %r10d
	movl	$0, %r8d
	jmp	.L11
.L9:
	movslq	%edx, %rdx
	movl	%esi, 4(%rdi,%rdx,4)
	addq	$1, %r8
	addq	$4, %r9
	cmpq	%r10, %r8
	je	.L6
.L11:
	movl	4(%r9), %esi
	movl	%r8d, %edx
	movq	%r9, %rax
	testl	%r8d, %r8d
	js	.L9
.L8:
	movl	(%rax), %ecx
	cmpl	%esi, %ecx
	jle	.L9
	movl	%ecx, 4(%rax)
	subl	$1, %edx
	subq	$4, %rax
	cmpl	$-1, %edx
	jne	.L8
	jmp	.L9
.L6:
	ret
find:
	subl	$1, %esi
	js	.L20
	movl	$0, %r8d
	jmp	.L19
.L17:
	leal	-1(%rax), %esi
.L18:
	cmpl	%esi, %r8d
	jg	.L22
.L19:
	leal	(%r8,%rsi), %ecx
	movl	%ecx, %eax
	shrl	$31, %eax
	addl	%ecx, %eax
	sarl	%eax
	movl	%eax, %r9d
	movslq	%eax, %rcx
	movl	(%rdi,%rcx,4), %ecx
	cmpl	%edx, %ecx
	je	.L15
	jge	.L17
	leal	1(%rax), %r8d
	jmp	.L18
.L22:
	movl	$-1, %r9d
.L15:
	movl	%r9d, %eax
	ret
.L20:
	movl	$-1, %r9d
	jmp	.L15
gcd:
	movl	%edi, %eax
	testl	%esi, %esi
	je	.L26
.L25:
	movl	%esi, %ecx
	movl	$0, %edx
	divl	%esi
	movl	%edx, %esi
	movl	%ecx, %eax
	testl	%edx, %edx
	jne	.L25
.L23:
	movl	%ecx, %eax
	ret
.L26:
	movl	%edi, %ecx
	jmp	.L23
