#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "mansuba/model.hpp"

/// The arguments of UCI's commands. The readers throw `InputError`.
namespace mansuba::uci {

struct Go {
  std::optional<int> mate{};
  std::optional<std::uint64_t> nodes{};
  std::optional<double> seconds{};
  /// The best move must wait for `stop`.
  bool is_infinite = false;
  /// The clock waits for `ponderhit`, and so does the best move.
  bool ponders = false;
  /// Empty for all.
  std::vector<Move> moves{};
};

/// What follows `position`.
CountedPosition read_game(std::string_view text);
/// What follows `go`.
Go read_go(std::string_view text, const Position& position);

}  // namespace mansuba::uci
