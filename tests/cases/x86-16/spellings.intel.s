pushf
iret
iretd

// Spellings that GNU as takes and llvm-mc does not.
jmp 0x8:start
-- means --
.att_syntax
ljmp $8, $start

pushd 1
retd
-- means --
.att_syntax
pushl $1
retl
