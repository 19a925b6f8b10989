# Intel syntax puts the destination first
# and the size in words. The bytes are
# the same as for AT&T syntax.
mov eax, [ebx + ecx*4 + 8]
add dword ptr [ebx], 1

# Two opcodes can say this. See the other
# under "Why this form".
mov ebx, ecx
