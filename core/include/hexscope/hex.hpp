#pragma once

// Everything about the hex plane. Cell arithmetic is exact for cells that are `in_range`.

#include <hexscope/hex/cell.hpp>
#include <hexscope/hex/edges.hpp>
#include <hexscope/hex/hierarchy.hpp>
#include <hexscope/hex/interval.hpp>
#include <hexscope/hex/isometry.hpp>
#include <hexscope/hex/line.hpp>
#include <hexscope/hex/pick_all.hpp>
#include <hexscope/hex/pixel.hpp>
#include <hexscope/hex/ring.hpp>
#include <hexscope/hex/rotation.hpp>
#include <hexscope/hex/shapes.hpp>
#include <hexscope/hex/stagger.hpp>
#include <hexscope/hex/supercover.hpp>
#include <hexscope/hex/triplex.hpp>
#include <hexscope/hex/wobble.hpp>
#include <hexscope/hex/wrap.hpp>
