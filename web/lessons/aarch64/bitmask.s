// 13 bits stand for a 64-bit mask: a run
// of ones, rotated, then repeated.
and x0, x1, #0xff
and x0, x1, #0xff00
and x0, x1, #0x00ff00ff00ff00ff

// Try #5, which is two runs.
orr w0, w1, #7
