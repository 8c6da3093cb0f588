#pragma once

#include "coach/ruling.hpp"
#include "tour/referee.hpp"

namespace mansuba::coach {

/// A tour after some moves.
class TourGame {
 public:
  /// The puzzle must have passed `validate`.
  explicit TourGame(const tour::Puzzle& puzzle) : referee_(puzzle) {}

  /// The men as they stand, and the targets that are left.
  [[nodiscard]] tour::Puzzle rest() const;
  [[nodiscard]] std::string san(const tour::Move& move) const { return referee_.san(move); }

  /// Also those that the rules forbid, so that a list of them gives nothing away.
  [[nodiscard]] std::vector<tour::Move> possible_moves() const;
  /// Throws `InputError` for a move that is not possible.
  void play(const tour::Move& move);

  /// `length` is that of the shortest route from the start.
  [[nodiscard]] Ruling<tour::Move> judge(const tour::Move& move, std::size_t length,
                                         const Budget& budget) const;
  /// A shortest route on from here, if there is one.
  [[nodiscard]] std::optional<tour::Route> best_play(const Budget& budget) const;

 private:
  tour::Referee referee_;
  std::size_t moves_ = 0;
};

}  // namespace mansuba::coach
