#pragma once

#include "notation/epd.hpp"

namespace mansuba::report {

/// Adds a `source` record's operations to those of its answer. What an earlier audit wrote is
/// dropped, and any other comment makes way for ours.
void keep_operations(const std::vector<notation::Operation>& source,
                     std::vector<notation::Operation>& operations);

}  // namespace mansuba::report
