#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "chess/board.hpp"

namespace mansuba::self {

/// The moves that each side has left, or needs.
struct Moves {
  int attacker;
  int defender;
  /// How many of the defender's may be made by other men than his king.
  int others = 0;
};

/// Where the defender's men can get to on an empty board, and at what cost. A man is known by its
/// home, the square on which it stands now.
class Guards {
  using Bitboard = chess::Bitboard;

 public:
  /// Past this many moves nearly any mate is in reach.
  static constexpr int farthest = 7;

  /// A man on a square.
  struct Post {
    int home;
    Role role;
    int square;
    Bitboard range;
  };

  /// With the attacker to move. False if there are too many ways for its pawns to go.
  bool survey(const chess::Board& board, Moves moves) {
    using namespace chess;
    color_ = opponent(board.turn);
    men_ = enemy_men(board);
    count_ = 0;
    checked_ = 0;
    for (const int home : Bits(men_)) {
      const Role role = has_bit(board.pawns, home) ? Role::pawn : piece_at(board, home).role;
      at_home_[home] = zones_[home] = range(role, color_, home);
      most_flights_[home] = 0;
      add(home, role, bit(home), {0, 0}, moves);
      if (role == Role::pawn) add_pawn_moves(board, home, moves);
    }
    return count_ < routes_.size();
  }

  [[nodiscard]] Bitboard men() const { return men_; }
  /// Where a king could be in check.
  [[nodiscard]] Bitboard checked_squares() const { return checked_; }

  [[nodiscard]] Bitboard guarded_from_home(Bitboard men) const {
    Bitboard guarded = 0;
    for (const int home : Bits(men)) guarded |= at_home_[home];
    return guarded;
  }

  /// Of one king's flights. No man guards more than it can reach, or than any man of its kind can.
  template <class Cpu>
  [[nodiscard]] int most_guarded(Bitboard flights) const {
    Bitboard reachable = 0;
    int guarded = 0;
    for (const int home : Bits(men_)) {
      reachable |= zones_[home];
      guarded += std::min(Cpu::count(zones_[home] & flights), most_flights_[home]);
    }
    return std::min(guarded, Cpu::count(flights & reachable));
  }

  /// Calls `succeeds` with each post from which one of `men` can come to attack `target`, and the
  /// moves that are then left, until it returns true. The attacker's king is on `king`.
  template <class Test>
  [[nodiscard]] bool any(int target, int king, Bitboard men, Moves moves,
                         const Test& succeeds) const {
    for (const Route& route : std::span(routes_.data(), count_)) {
      if (!has_bit(men, route.home) || route.cost.attacker > moves.attacker) continue;
      const bool is_king = route.role == Role::king;
      const Bitboard posts = range(route.role, opponent(color_), target) & ~bit(king) &
                             ~(is_king ? chess::king_attacks(king) : 0);
      const int most = is_king ? moves.defender : std::min(moves.defender, moves.others);
      for (int paid = route.cost.defender; paid <= most; ++paid) {
        const Moves left{moves.attacker - route.cost.attacker, moves.defender - paid,
                         moves.others - (is_king ? 0 : paid)};
        for (const int square : Bits(route.squares[paid - route.cost.defender] & posts)) {
          if (succeeds(Post{route.home, route.role, square, range(route.role, color_, square)},
                       left))
            return true;
        }
      }
    }
    return false;
  }

 private:
  /// A man, or what a pawn has become after some moves.
  struct Route {
    int home;
    Role role;
    Moves cost;
    /// Its squares after so many further moves, and no fewer. A pawn makes none.
    std::array<Bitboard, farthest + 2> squares;
  };

  static Bitboard range(Role role, Color color, int square) {
    using namespace chess;
    if (role == Role::pawn) return pawn_attacks(color, square);
    if (role == Role::knight) return knight_attacks(square);
    if (role == Role::king) return king_attacks(square);
    return (role == Role::rook ? 0 : bishop_lines(square)) |
           (role == Role::bishop ? 0 : rook_lines(square));
  }

  /// At least all that such a man attacks from any of `squares`, which a slider has reached from
  /// one.
  [[nodiscard]] Bitboard attacks_from(Role role, Bitboard squares) const {
    using namespace chess;
    if (role == Role::pawn) return attacks_of_pawns(color_, squares);
    if (role == Role::king) return with_neighbours(squares);
    if (role == Role::knight) {
      const Bitboard one = westward(squares) | eastward(squares);
      const Bitboard two = westward(westward(squares)) | eastward(eastward(squares));
      return one << 16 | one >> 16 | two << 8 | two >> 8;
    }
    if (!has_several(squares)) return range(role, color_, lowest_bit(squares));
    if (role != Role::bishop) return all_squares;
    return has_bit(dark_squares, lowest_bit(squares)) ? dark_squares : ~dark_squares;
  }

  void add(int home, Role role, Bitboard squares, Moves cost, Moves moves) {
    // By role: the most squares around a king that one man can attack.
    constexpr std::array<int, 7> most_flights{0, 2, 2, 2, 4, 5, 3};
    if (squares == 0 || count_ == routes_.size()) return;
    Route& route = routes_[count_++];
    route.home = home;
    route.role = role;
    route.cost = cost;
    route.squares[0] = squares;
    Bitboard attacked = 0;
    const int spare = (role == Role::king ? moves.defender : moves.others) - cost.defender;
    for (int made = 1; made <= spare + 1; ++made) {
      attacked = attacks_from(role, squares);
      squares |= route.squares[made] = role == Role::pawn ? 0 : attacked & ~squares;
    }
    zones_[home] |= attacked;
    checked_ |= role == Role::king ? 0 : attacked;
    most_flights_[home] = std::max(most_flights_[home], most_flights[static_cast<int>(role)]);
  }

  /// A pawn changes its file only by a capture, which is a gift of the attacker's unless the victim
  /// is there already. A queen attacks all that a rook or bishop would.
  void add_pawn_moves(const chess::Board& board, int home, Moves moves) {
    using namespace chess;
    const Bitboard prey =
        (own_men(board) & ~board.kings) | (board.en_passant != 0 ? bit(board.en_passant) : 0);
    std::array<Bitboard, farthest + 1> by_gifts{bit(home)};
    for (int made = 1; made <= moves.others; ++made) {
      const int most_gifts = std::min(made, moves.attacker);
      for (int gifts = most_gifts; gifts >= 0; --gifts) {
        const Bitboard pawns = by_gifts[gifts];
        by_gifts[gifts] = pushes_of_pawns(color_, pawns, 0) |
                          (attacks_of_pawns(color_, pawns) & prey) |
                          (gifts > 0 ? attacks_of_pawns(color_, by_gifts[gifts - 1]) : 0);
      }
      Bitboard cheaper = 0;
      for (int gifts = 0; gifts <= most_gifts; ++gifts) {
        const Bitboard squares = by_gifts[gifts] & ~cheaper;
        cheaper |= squares;
        by_gifts[gifts] = squares & ~back_ranks;
        add(home, Role::pawn, by_gifts[gifts], {gifts, made}, moves);
        add(home, Role::knight, squares & back_ranks, {gifts, made}, moves);
        for (const int square : Bits(squares & back_ranks))
          add(home, Role::queen, bit(square), {gifts, made}, moves);
      }
    }
  }

  Color color_ = Color::black;
  Bitboard men_ = 0;
  Bitboard checked_ = 0;
  std::size_t count_ = 0;
  std::array<Route, 96> routes_;
  /// By home: what the man attacks from there, all that it could attack in time, and the most
  /// flights that it could guard.
  chess::SquareTable at_home_;
  chess::SquareTable zones_;
  std::array<int, 64> most_flights_;
};

}  // namespace mansuba::self
