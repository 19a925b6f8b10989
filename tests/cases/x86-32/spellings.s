leal x@tlsdesc(%ebx), %eax
call *x@tlscall(%eax)

.code16gcc
push $1
call f
pushf
ret
