#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "help/travel.hpp"

namespace mansuba::help {

/// What the side to be mated can do: walk its king to a square, and block flights with its men.
///
/// Sound because each blocked flight holds a different man, none of them the king, and each has
/// made at least the moves that `Travel` counts.
class Blockers {
 public:
  explicit Blockers(const Travel& travel) : travel_(travel), routes_(7 * 64) {}

  /// Sets the men for the calls that follow.
  void choose(const chess::Board& board) {
    board_ = &board;
    count_ = unlisted;
    king_ = &routes_from(Role::king, chess::king_square(board, travel_.color()));
  }

  [[nodiscard]] chess::Bitboard king_reach(int moves) const {
    return king_->within[std::min(moves, farthest)];
  }
  [[nodiscard]] int king_moves(int square) const { return king_->moves[square]; }

  bool can_block(chess::Bitboard flights, int moves);

 private:
  /// A king reaches any square in this many moves.
  static constexpr int farthest = 7;
  static constexpr std::size_t unlisted = 64;

  struct Routes {
    std::array<std::uint8_t, 64> moves;
    std::array<chess::Bitboard, farthest + 1> within;
  };

  const Routes& routes_from(Role role, int from) {
    std::unique_ptr<Routes>& routes = routes_[64 * static_cast<std::size_t>(role) + from];
    if (!routes) routes = find_routes(role, from);
    return *routes;
  }
  [[nodiscard]] std::unique_ptr<Routes> find_routes(Role role, int from) const;
  void list_men();
  bool can_assign(chess::Bitboard flights, chess::Bitboard busy, int spare_moves);

  Travel travel_;
  std::vector<std::unique_ptr<Routes>> routes_;
  const chess::Board* board_ = nullptr;
  const Routes* king_ = nullptr;
  std::size_t count_ = unlisted;
  std::array<const Routes*, 64> men_{};
  /// By square: the moves of the nearest man.
  std::array<std::uint8_t, 64> nearest_{};
  int assignments_left_ = 0;
};

}  // namespace mansuba::help
