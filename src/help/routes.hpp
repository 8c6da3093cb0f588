#pragma once

#include "help/sketch.hpp"

namespace mansuba::help {

/// Looks for a settled man that cannot get to its square past the men that never move.
///
/// A man that is at home in the end has stayed there, if it is a pawn or if its side lacks the two
/// spare moves to go and come back. So where every route in time meets such a man, one of those
/// that are met first is not at home in the end.
class Routes {
 public:
  Routes(const Cast& cast, Travel& travel, const Sketcher& sketcher)
      : cast_(cast), travel_(travel), sketcher_(sketcher) {}

  /// The squares of the men in the way of one that has no route, or nothing if all have one.
  std::optional<chess::Bitboard> find_obstacles(const Sketch& sketch);

 private:
  using Bitboard = chess::Bitboard;

  [[nodiscard]] Bitboard still_men(const Sketch& sketch, Side side) const;
  [[nodiscard]] Bitboard victims_squares(const Sketch& sketch, Side side) const;
  bool has_route(Spot from, int moves);
  bool is_guarded(int square);
  bool can_leave(int man);
  bool has_pawn_route(int from, int moves);

  const Cast& cast_;
  Travel& travel_;
  const Sketcher& sketcher_;

  /// Of the man whose route is sought.
  Side side_ = mating;
  Spot goal_ = 0;
  Bitboard walls_ = 0;
  /// The men in its way that it may capture, and the squares on which, as a pawn, it may find
  /// something to capture.
  Bitboard prey_ = 0;
  Bitboard captures_ = 0;
  Bitboard obstacles_ = 0;
  /// By moves left: where it has been as a pawn, and in its last role.
  std::array<std::array<Bitboard, 2>, Travel::farthest + 1> seen_{};
};

}  // namespace mansuba::help
