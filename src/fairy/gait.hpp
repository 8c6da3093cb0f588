#pragma once

#include <span>
#include <vector>

#include "fairy/board.hpp"
#include "model/betza.hpp"

namespace mansuba::fairy {

/// One way from one square. Every man, from leaper to lion, is nothing but a list of these.
struct Route {
  /// It is open when, of the squares in `span`, just the `hurdles` are occupied.
  Bitboard span = 0;
  Bitboard hurdles = 0;
  Square from = 0;
  Square to = 0;
  Square victim = 0;
  bool moves = false;
  bool captures = false;

  [[nodiscard]] bool is_open(Bitboard occupied) const { return (occupied & span) == hurdles; }
};

/// A pawn's step is twice as long from his second rank. From his first he has none, or with
/// `steps_from_first_rank` one of up to three squares.
std::vector<Route> routes_of(std::span<const Way> ways, Color side, bool steps_from_first_rank);

/// How one kind of man moves for one side.
class Gait {
 public:
  /// What holds of a square whatever stands on the board.
  struct Scope {
    /// The squares on which it depends which routes are open.
    Bitboard span = 0;
    /// Where a route ends, and where one captures.
    Bitboard reach = 0;
    Bitboard range = 0;
    /// The squares that have this one in their range.
    Bitboard sources = 0;
    /// Where it can move over any men, and where it can so capture too.
    Bitboard leaps = 0;
    Bitboard full_leaps = 0;
  };

  explicit Gait(const std::vector<Route>& routes);

  [[nodiscard]] const Scope& at(int square) const { return scopes_[square]; }
  [[nodiscard]] std::span<const Route> routes(int from) const {
    return {routes_.data() + starts_[from][0], routes_.data() + starts_[from][65]};
  }
  [[nodiscard]] std::span<const Route> captures(int from, int victim) const {
    return {routes_.data() + starts_[from][victim], routes_.data() + starts_[from][victim + 1]};
  }
  [[nodiscard]] bool attacks(int from, int victim, Bitboard occupied) const {
    for (const Route& route : captures(from, victim)) {
      if (route.is_open(occupied)) return true;
    }
    return false;
  }
  /// Whether it may land elsewhere than on its victim, as a locust does.
  [[nodiscard]] bool lands_apart() const { return lands_apart_; }

 private:
  std::array<Scope, 64> scopes_{};
  /// By square, and then by victim, with those that do not capture last.
  std::vector<Route> routes_;
  std::array<std::array<std::uint16_t, 66>, 64> starts_{};
  bool lands_apart_ = false;
};

}  // namespace mansuba::fairy
