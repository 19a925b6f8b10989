// objdump leaves out the `$` of a register.
00400110 <f>:
  400110:	27bdffe0 	addiu	sp,sp,-32
  400114:	1080fffe 	beqz	a0,400110 <f>
  400118:	0c100040 	jal	400100 <g>
-- means --
1: addiu $sp, $sp, -32
beqz $a0, 1b
jal 0x400100
