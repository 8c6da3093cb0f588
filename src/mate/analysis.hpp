#pragma once

#include "endgame/tablebase.hpp"
#include "mansuba/mate.hpp"

namespace mansuba::mate {

/// As `Session::analyse`.
std::uint64_t analyse(const Position& position, const AnalysisLimits& limits, const Budget& budget,
                      endgame::Tablebase& tablebase, const Evaluated& found);

}  // namespace mansuba::mate
