@ Thumb takes 16 bits where it can: low
@ registers, a small number, flags set.
adds r0, r1, #7
adds r0, #200

@ Break any of those, and it takes 32.
adds r0, r1, #8
adds r8, r1, #7
add  r0, r1, #7

@ .w asks for 32 bits regardless.
adds.w r0, r1, #7
