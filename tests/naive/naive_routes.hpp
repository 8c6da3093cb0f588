#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mansuba/tour.hpp"

namespace naive {

struct NaiveTour {
  /// The first shortest route, its moves in UCI form.
  std::optional<std::vector<std::string>> solution;
  std::uint64_t count = 0;
};

/// Breadth-first search over every state, under any of the five rule sets.
NaiveTour naive_tour(const mansuba::tour::Puzzle& puzzle);

struct NaiveWalk {
  /// Each pair of toll and moves that none beats, cheapest first; empty when there is no walk.
  std::vector<std::pair<std::int64_t, std::size_t>> tradeoffs;
  /// The best walk's rows and columns.
  std::vector<std::pair<int, int>> path;
};

/// Breadth-first search over every (cell, kinds paid). `tolls` is indexed by character.
NaiveWalk naive_walk(const std::vector<std::string>& rows, const std::vector<std::int64_t>& tolls,
                     std::int64_t lives, bool diagonal);

}  // namespace naive
