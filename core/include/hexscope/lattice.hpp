#pragma once

// Everything about stacked layers.

#include <hexscope/lattice/fcc.hpp>
#include <hexscope/lattice/line.hpp>
#include <hexscope/lattice/ray_cast.hpp>
#include <hexscope/lattice/shape.hpp>
#include <hexscope/lattice/shell.hpp>
#include <hexscope/lattice/site.hpp>
#include <hexscope/lattice/slicing.hpp>
#include <hexscope/lattice/solid.hpp>
#include <hexscope/lattice/stacking.hpp>
#include <hexscope/lattice/symmetry.hpp>
#include <hexscope/lattice/turn.hpp>
#include <hexscope/lattice/voronoi.hpp>
#include <hexscope/lattice/way.hpp>
