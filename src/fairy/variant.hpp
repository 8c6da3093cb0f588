#pragma once

#include <memory>
#include <optional>

#include "fairy/rule.hpp"

namespace mansuba::fairy {

/// What it lacks for these conditions together, if anything. Each must be in the table, or be a
/// definition.
std::optional<std::string> objection_to(std::span<const std::string> names);

/// The men and conditions of one part. It never changes, so threads share it.
class Variant {
 public:
  /// Unless `is_pruned`, no assumption holds. Throws `InputError`.
  Variant(const problem::Part& part, bool is_pruned);

  /// With only the rights that the men allow. Throws `InputError` for a side with two royal men.
  [[nodiscard]] Board board_of(const Setup& setup, std::array<bool, 2> has_king_moved) const;
  [[nodiscard]] Board board_of(const problem::Part& part) const {
    return board_of(part.setup, part.has_king_moved);
  }
  [[nodiscard]] Piece piece_at(const Board& board, int square) const;

  [[nodiscard]] int kinds() const { return static_cast<int>(roles_.size()); }
  [[nodiscard]] Role role_of(Kind kind) const { return roles_[kind]; }
  [[nodiscard]] const Gait& gait(Kind kind, Color side) const {
    return *gaits_[2 * kind + index_of(side)];
  }
  [[nodiscard]] bool is_pawn(Kind kind) const { return has_bit(pawns_, kind); }
  [[nodiscard]] bool takes_two_steps(Kind kind) const { return has_bit(two_steppers_, kind); }
  /// Where a man is promoted, if anywhere.
  [[nodiscard]] Bitboard promotion_squares(Kind kind, Color side) const {
    return if_has(promoted_, kind) & chess::rank_squares(chess::own_rank(side, 7));
  }
  /// The squares to which a royal man can step whenever they are empty and not attacked. None are
  /// known where `free_flights` does not hold, or where his steps depend on other men.
  [[nodiscard]] Bitboard flights_of(Kind kind, Color side, int square) const {
    const Gait::Scope& scope = gait(kind, side).at(square);
    return !assumes(free_flights) || is_pawn(kind) ? 0
           : assumes(free_king_captures)           ? scope.full_leaps
                                                   : scope.leaps;
  }
  [[nodiscard]] bool assumes(unsigned assumptions) const {
    return (assumed_ & assumptions) == assumptions;
  }
  [[nodiscard]] bool is_maximummer(Color side) const { return maximummers_[index_of(side)]; }
  /// The corners whose rooks lose their right when the one on `corner` castles.
  [[nodiscard]] Bitboard rival_castlings(int corner) const {
    return rival_castlings_[corner_index(corner)];
  }

  /// The hooks of all its conditions. Effects are in the order in which they happen.
  Rule rule{};
  std::vector<bool (*)(const Turn&)> effects;
  Kinds promotees = 0;
  /// It has a fairy man or a condition, and not just a stipulation that only this engine takes.
  bool is_fairy;
  bool prunes;
  /// No hook has a say in which captures there are.
  bool has_simple_captures = true;
  /// Some route needs a hurdle.
  bool has_hoppers = false;

 private:
  static int corner_index(int corner) { return corner / 56 * 2 + corner % 2; }
  void add_rule(const Rule& added);
  void add_gaits(const problem::Part& part, std::span<const Rule* const> rules);

  std::vector<Role> roles_;
  /// Most kinds have one for both sides.
  std::array<std::shared_ptr<const Gait>, std::size_t{2} * most_kinds> gaits_;
  Kinds pawns_ = 0;
  Kinds promoted_ = 0;
  Kinds two_steppers_ = 0;
  unsigned assumed_;
  std::array<bool, 2> maximummers_{};
  std::array<Bitboard, 4> rival_castlings_{};
};

}  // namespace mansuba::fairy
