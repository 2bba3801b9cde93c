#pragma once

// Compilers stop inlining once a file grows large, which costs a search's inner loop a third of its speed.

#if defined(__GNUC__)
#define HEXSCOPE_INLINE_CALLS [[gnu::flatten]]
#define HEXSCOPE_OUT_OF_LINE [[gnu::noinline]]
#else
#define HEXSCOPE_INLINE_CALLS
#define HEXSCOPE_OUT_OF_LINE
#endif
