#pragma once

#include <optional>
#include <string>

#include "tour/changing/game.hpp"
#include "tour/fixed/terrain.hpp"

namespace mansuba::tour {

/// Follows a route move by move under any rules, and says in words what is wrong with it.
class Referee {
 public:
  /// The puzzle must have passed `validate`.
  explicit Referee(const Puzzle& puzzle);

  /// The men as they stand now.
  [[nodiscard]] const Puzzle& board() const { return now_; }

  /// Why no man can make this move, as in "crosses the pawn on d5".
  [[nodiscard]] std::optional<std::string> impossibility(const Move& move) const;
  /// That, or why the rules forbid it.
  [[nodiscard]] std::optional<std::string> objection(const Move& move) const;
  /// The targets that are not yet done.
  [[nodiscard]] std::vector<Square> targets_left() const;
  /// What keeps the route so far from being a solution, as in "leaves out c5".
  [[nodiscard]] std::optional<std::string> shortfall() const;

  /// The move, which must be possible, in SAN.
  [[nodiscard]] std::string san(const Move& move) const;
  void play(const Move& move);

 private:
  [[nodiscard]] bool is_occupied(Square square) const;
  [[nodiscard]] std::string occupant(Square square) const;
  [[nodiscard]] std::optional<std::string> pawn_impossibility(const Move& move) const;
  [[nodiscard]] chess::Board after(const Move& move) const;

  Puzzle now_;
  std::optional<Terrain> terrain_;
  Targets left_ = 0;
  int place_ = 0;
  std::optional<Game> game_;
  chess::Board position_;
};

}  // namespace mansuba::tour
