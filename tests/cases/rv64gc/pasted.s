// The listed `addi` is not compressed, though its text alone would be.
a.out:     file format elf64-littleriscv
Disassembly of section .text:
00000000000100b0 <_start>:
   100b0:	00150513          	addi	a0,a0,1
   100b4:	fd75                	bnez	a0,100b0 <_start>
   100b6:	00000097          	auipc	ra,0x0
			100b6: R_RISCV_CALL_PLT	puts
   100ba:	000080e7          	jalr	ra # 100b6 <_start+0x6>
-- means --
.option norvc
top: addi a0, a0, 1
.option rvc
bnez a0, top
auipc ra, 0
.option norvc
jalr ra
