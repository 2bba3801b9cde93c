#pragma once

// Paths, ranges, fields, regions and sight.

#include <hexscope/search/paths.hpp>
#include <hexscope/search/regions.hpp>
#include <hexscope/search/sight.hpp>
