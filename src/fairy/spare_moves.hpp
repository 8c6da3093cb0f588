#pragma once

#include "chess/tables.hpp"
#include "fairy/rules.hpp"

namespace mansuba::fairy {

/// Up to two quiet moves that the side not to move has in hand. While it keeps one, it is not
/// stalemated, and with `must_be_harmless` not forced to mate either.
///
/// Sound under `free_quiet_moves`: each keeps off all routes to a king, so it stays legal and gives
/// no check, unless the move before it touches its own route, brings a man into range of its king,
/// or is a king's move into what it may uncover or attack.
class SpareMoves {
 public:
  /// `busy` has the squares on which a check to either king depends.
  SpareMoves(const Rules& rules, const Board& board, Bitboard busy, bool must_be_harmless)
      : variant_(rules.variant()), board_(board), side_(opponent(board.turn)) {
    const int target = must_be_harmless ? board.king_of(board.turn) : no_square;
    const Bitboard occupied = board.occupied();
    std::size_t found = 0;
    for (const int from : Bits(board.men_of(side_) & ~board.men_of(board.turn) & ~busy)) {
      const Gait& gait = variant_.gait(board.kind_at(from), side_);
      if (board.is_royal(from)) continue;
      const Bitboard ends = rules.sight(gait, from, occupied).moves & ~occupied & ~busy &
                            ~variant_.promotion_squares(board.kind_at(from), side_) &
                            ~(target == no_square ? 0 : gait.at(target).sources);
      if (ends == 0) continue;
      // The nearest square has the shortest route.
      const Bitboard near = ends & chess::king_attacks(from);
      const int to = lowest_bit(near != 0 ? near : ends);
      needs_[found] = bit(from) | bit(to) | span_of(gait, from, to);
      exposed_[found] = target == no_square ? 0 : gait.at(to).range | uncovered(from, to);
      if (++found == needs_.size()) return;
    }
  }

  /// Where the man on `from` must land to spoil both, unless he might check.
  [[nodiscard]] Bitboard spoiling_squares(int from) const {
    const Bitboard is_king = board_.is_royal(from) ? chess::all_squares : 0;
    return (needs_[0] | if_has(needs_[0], from) | (exposed_[0] & is_king)) &
           (needs_[1] | if_has(needs_[1], from) | (exposed_[1] & is_king));
  }

 private:
  [[nodiscard]] Bitboard span_of(const Gait& gait, int from, int to) const {
    for (const std::span<const Route> routes : {gait.captures(from, to), gait.routes(from)}) {
      for (const Route& route : routes) {
        if (route.moves && route.to == to && route.is_open(board_.occupied())) return route.span;
      }
    }
    return chess::all_squares;
  }

  [[nodiscard]] Bitboard uncovered(int from, int to) const {
    Bitboard squares = 0;
    for (const int other : Bits(board_.men_of(side_) & ~bit(from))) {
      const Gait::Scope& scope = variant_.gait(board_.kind_at(other), side_).at(other);
      squares |= (scope.span & (bit(from) | bit(to))) != 0 ? scope.range : 0;
    }
    return squares;
  }

  const Variant& variant_;
  const Board& board_;
  Color side_;
  /// A move that was not found is spoilt by any.
  std::array<Bitboard, 2> needs_{chess::all_squares, chess::all_squares};
  std::array<Bitboard, 2> exposed_{};
};

}  // namespace mansuba::fairy
