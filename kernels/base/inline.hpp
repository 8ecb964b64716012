#pragma once

// For every function that code of several instruction sets can see. An ordinary inline function
// may be emitted once under each set's flags, and the linker is free to keep the widest copy.
#define SAMESIDE_INLINE [[gnu::always_inline]] inline
#define SAMESIDE_INLINE_LAMBDA __attribute__((always_inline))
