#pragma once

#include <hexscope/lattice/shape.hpp>
#include <hexscope/map/document.hpp>
#include <hexscope/progress.hpp>

namespace hexscope {

/// A small floating island in FCC layers, with its shore in layer 0. It is the same each time. O(its sites).
Document sample_island();

/// The same island with symbols, a river, roads and named places. O(its sites).
Document sample_settled_island();

/// The shape as a document with one channel. Refused as `check_shape` says. O(sites in the shape's box).
Result<Document> shape_document(const Shape& shape, const Stacking& stacking,
                                const KeepGoing& keep_going = {});

} // namespace hexscope
