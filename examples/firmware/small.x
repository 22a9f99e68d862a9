/* RAM starts at 0x20000000, and flash at 0. */
/* The limits of a smaller chip. With no static data, a stack that outgrows its RAM faults. */
_stack_start = 0x20000000 + 2K;
ASSERT(__sidata + SIZEOF(.data) <= 16K, "the game outgrows 16 KB of flash");
ASSERT(__euninit == 0x20000000, "static data could hide a stack overflow");
