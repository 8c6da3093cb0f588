#pragma once

#include "mansuba/tour.hpp"
#include "notation/epd.hpp"

/// A tour as an EPD line.
namespace mansuba::notation {

/// Throws `InputError` for what cannot be read. The puzzle need not be valid.
tour::Puzzle read_tour(std::string_view placement, const std::vector<Operation>& operations);

/// The two parts of a valid puzzle's line.
std::string to_epd_fields(const tour::Puzzle& puzzle);
std::vector<Operation> operations_of(const tour::Puzzle& puzzle);

}  // namespace mansuba::notation
