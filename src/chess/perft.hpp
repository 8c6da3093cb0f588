#pragma once

#include <cstdint>

#include "mansuba/position.hpp"

namespace mansuba::chess {

/// The number of legal sequences of exactly `depth` plies, counted without hashing.
std::uint64_t perft(const Position& position, int depth, bool portable = false);

}  // namespace mansuba::chess
