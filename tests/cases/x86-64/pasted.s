// objdump: a long jump that could be short, padding, and bytes that go on in the next line.
0000000000401000 <f>:
  401000:	e9 00 00 00 00       	jmp    401005 <f+0x5>
  401005:	0f 1f 44 00 00       	nopl   0x0(%rax,%rax,1)
  40100a:	48 b8 11 22 33 44 55 	movabs $0x8877665544332211,%rax
  401011:	66 77 88 
  401014:	48 8b 05 e5 2f 00 00 	mov    0x2fe5(%rip),%rax        # 404000 <total>
  40101b:	e8 e0 ef ff ff       	call   400000 <puts@plt>
  401020:	8b c3                	mov    %ebx,%eax
-- means --
{disp32} jmp 1f
1: {disp8} nopl 0(%rax,%rax,1)
movabs $0x8877665544332211, %rax
mov 0x2fe5(%rip), %rax
call .-0x101b
.byte 0x8b, 0xc3

// The same tool's columns, once a web page has turned their tabs into spaces.
   0:   55                      push   %rbp
   1:   d8 c1                   fadd   %st(1),%st
   3:   74 fb                   je     0 <g>
-- means --
1: push %rbp
fadd %st(1), %st
je 1b

// gdb
(gdb) x/3i $pc
=> 0x401126 <main+4>:	test   %edi,%edi
   0x401128 <main+6>:	jle    0x40112c <main+10>
   0x40112a <main+8>:	neg    %edi
   0x40112c <main+10>:	ret
-- means --
test %edi, %edi
jle 1f
neg %edi
1: ret

// lldb
    0x100003f80 <+0>: pushq  %rbp
->  0x100003f81 <+1>: jmp    0x100003f80               ; <+0>
-- means --
1: pushq %rbp
jmp 1b

operator<<(std::ostream&, Point const&):
        movl    $std::cout, %edi
        movq    $vtable for Shape+16, (%rdi)
        movl    main::{lambda(int)#1}::operator()(int) const::calls(%rip), %eax
        call    std::basic_ostream<char, std::char_traits<char> >::operator<<(int)@PLT
        call    operator new[](unsigned long)
        jmp     Shape::~Shape() [base object destructor]
-- means --
movl $"std::cout", %edi
movq $"vtable for Shape"+16, (%rdi)
movl "main::{lambda(int)#1}::operator()(int) const::calls"(%rip), %eax
call "std::basic_ostream<char, std::char_traits<char> >::operator<<(int)"@PLT
call "operator new[](unsigned long)"
jmp "Shape::~Shape() [base object destructor]"
