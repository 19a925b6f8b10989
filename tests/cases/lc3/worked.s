// LLVM has no LC-3, so the answers beside this file were worked out from the machine's bit diagrams, by a model.
ADD R1,R2,#-1
AND R7, R0, R3
NOT R4, R5
BRnp #-3
LDR R1, R6, #-32
RET
HALT

.ORIG x3000
LOOP LEA R0, TEXT ; two words on
BR LOOP
PUTS
TEXT .STRINGZ "hi"
.FILL TEXT
.BLKW 1
.END

ADD R1, R2, #16

AND R1, R1, b101
NOP
.FILL #-5
.BLKW #1
.FILL b11
