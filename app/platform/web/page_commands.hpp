#pragma once

#include "workspace/catalog.hpp"

namespace hexscope::app {

/// The whole catalog, with what only a page can do and without what it cannot.
const Catalog& page_catalog();

} // namespace hexscope::app
