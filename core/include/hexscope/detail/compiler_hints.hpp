#pragma once

// Compilers stop inlining once a file grows large, which costs a search's inner loops a third of their speed.
// A hot loop has all its calls inlined, and stays a function of its own so that it has the registers to
// itself.

#if defined(__GNUC__)
#define HEXSCOPE_HOT_LOOP [[gnu::flatten, gnu::noinline]]
#define HEXSCOPE_OUT_OF_LINE [[gnu::noinline]]
#define HEXSCOPE_PREFETCH(address) __builtin_prefetch(address)
#else
#define HEXSCOPE_HOT_LOOP
#define HEXSCOPE_OUT_OF_LINE
#define HEXSCOPE_PREFETCH(address) static_cast<void>(address)
#endif
