#pragma once

// Include this before RapidJSON. Version 1.1 tests an empty stack for room by adding to a null pointer, which
// UBSan reports. The pointer is only compared, never followed.
#include <rapidjson/allocators.h>
#include <rapidjson/internal/swap.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/internal/stack.h>
#ifdef __clang__
#pragma clang attribute pop
#endif
