#pragma once

#include <algorithm>
#include <vector>

#include "help/travel.hpp"

namespace mansuba::help {

/// A final position that is partly decided. It stands for every real one that agrees with it. A man
/// is "settled" once its final square is chosen, and "open" until it is settled or captured. Its
/// "home" is its square in the diagram.
struct Sketch {
  /// The settled men on their final squares, and the undisturbed men where they start. The mated
  /// side is to move.
  chess::Board board;
  Finale finale;
  /// Squares that hold a settled man, or are promised to one.
  chess::Bitboard settled = 0;
  /// Squares that must hold a man of the mated side, who is not yet chosen.
  chess::Bitboard promised = 0;
  /// Squares that must be empty.
  chess::Bitboard vacant = 0;
  /// The men who are neither settled nor taken.
  Men open = 0;
  /// Open men who cannot stay at home. Whether they leave or are taken there is not yet decided.
  Men evicted = 0;
  /// Open men who leave home.
  Men leavers = 0;
  /// By side: the moves that the open men have, and how many of them the leavers need.
  std::array<std::int16_t, 2> moves{};
  std::array<std::int16_t, 2> owed{};
  /// By side: its men that a pawn can still take on its way.
  std::array<std::int16_t, 2> prey{};
  /// The least moves that the promised squares need.
  std::int16_t promised_moves = 0;
  /// By side: how many more men it can take, at one a move.
  std::array<std::int16_t, 2> captures{};
};

/// The decisions that can be added to a sketch, and what they cost. One that returns false needs
/// more moves or captures than there are, and leaves the sketch unusable.
class Sketcher {
 public:
  Sketcher(const Cast& cast, Travel& travel);

  /// Nothing decided yet.
  [[nodiscard]] Sketch blank(int plies) const;

  /// Where an open man can still be settled in that role.
  [[nodiscard]] chess::Bitboard squares_for(const Sketch& sketch, int man, int role) const {
    const int moves = moves_for(sketch, man);
    const Range& range = ranges_[man];
    const chess::Bitboard squares = range.within[role][std::min(moves, Travel::farthest)];
    const bool has_left =
        has_bit(sketch.leavers, man) && role_at(cast_.homes[man]) == static_cast<Role>(role);
    return has_left ? squares & ~bit(cast_.home_square(man)) : squares;
  }

  /// The roles that an open man can still have, as a set of their numbers.
  [[nodiscard]] std::uint64_t roles_for(const Sketch& sketch, int man) const {
    const Role role = role_at(cast_.homes[man]);
    return moves_for(sketch, man) < ranges_[man].moves_to_promote ? bit(slot(role))
                                                                  : later_roles(role);
  }

  /// One way for a square to be occupied.
  struct Arrival {
    std::uint8_t moves;
    std::uint8_t man;
    std::uint8_t role;
  };
  /// The quickest first.
  [[nodiscard]] const std::vector<Arrival>& arrivals_on(Side side, int square) const {
    return arrivals_[side][square];
  }

  /// Where a man gets from home in any role.
  [[nodiscard]] chess::Bitboard reach(int man, int moves) const {
    return ranges_[man].within[any_role][std::min(moves, Travel::farthest)];
  }

  /// What the open men of the mating side could attack, on an empty board.
  [[nodiscard]] chess::Bitboard guardable(const Sketch& sketch) const {
    chess::Bitboard squares = 0;
    for (const int man : Bits(sketch.open & cast_.men[mating]))
      squares |= ranges_[man].guards[std::min(moves_for(sketch, man), Travel::farthest)];
    return squares;
  }
  /// The moves of the nearest man that could block a flight there.
  [[nodiscard]] int nearest_blocker(int square) const { return nearest_blocker_[square]; }

  /// Settles an open man on a square that is neither settled nor vacant, or on a promised one.
  bool settle(Sketch& sketch, int man, Spot spot) const {
    return settle(sketch, man, spot, spot, fate::stands_on(spot), 0);
  }

  /// The same, where `fate` takes the man to `route_end` and it makes `extra_moves` from there.
  bool settle(Sketch& sketch, int man, Spot spot, Spot route_end, Fate fate,
              int extra_moves) const {
    const Side side = cast_.side_of(man);
    const int square = square_at(spot);
    const int moves = moves_for(sketch, man) - extra_moves;
    int cost = (*ranges_[man].needs)[fate];
    if (role_at(cast_.homes[man]) == Role::pawn)
      cost = std::max(cost, pay_for_captures(sketch, man, route_end, moves));
    if (cost > moves || (man != cast_.kings[side] && --sketch.prey[side] < 0)) return false;
    if (has_bit(sketch.promised, square)) {
      sketch.promised ^= bit(square);
      sketch.promised_moves = narrow(sketch.promised_moves - nearest_blocker_[square]);
    }
    close(sketch, man, fate, cost, extra_moves);
    evict(sketch, bit(square));
    chess::put_piece(sketch.board, square, {role_at(spot), cast_.colors[side]});
    sketch.settled |= bit(square);
    return sketch.promised_moves <= sketch.moves[mated];
  }

  /// Settles a man, about whom nothing is decided yet, on the square where it starts.
  bool keep_at_home(Sketch& sketch, int man) const { return settle(sketch, man, cast_.homes[man]); }

  /// Gives the square to some man of the mated side.
  bool promise(Sketch& sketch, int square) const {
    if (has_bit(sketch.settled | sketch.vacant, square)) return false;
    sketch.promised_moves = narrow(sketch.promised_moves + nearest_blocker_[square]);
    evict(sketch, bit(square));
    sketch.board.sides[chess::index_of(cast_.colors[mated])] |= bit(square);
    sketch.promised |= bit(square);
    sketch.settled |= bit(square);
    return sketch.promised_moves <= sketch.moves[mated];
  }

  bool vacate(Sketch& sketch, chess::Bitboard squares) const {
    evict(sketch, squares);
    sketch.vacant |= squares;
    return (squares & sketch.settled) == 0;
  }

  /// Takes the undisturbed men on those squares off the board.
  void evict(Sketch& sketch, chess::Bitboard squares) const {
    squares &= chess::occupied_squares(sketch.board) & ~sketch.settled;
    if (squares == 0) return;
    for (const int square : Bits(squares)) sketch.evicted |= bit(cast_.owners[square]);
    lift(sketch.board, squares);
  }

  /// Decides that an evicted man moves away, and is not captured at home.
  bool send_away(Sketch& sketch, int man) const;
  /// Decides that an evicted man or a leaver is captured on `square`. The last move ends on
  /// `last_square`, and may be that capture.
  bool take_on(Sketch& sketch, int man, int square, int last_square) const;
  /// Decides that a leaver is captured somewhere other than at home.
  bool take_away(Sketch& sketch, int man) const;
  [[nodiscard]] bool has_captors(const Sketch& sketch) const;

 private:
  static constexpr int any_role = slot(Role::none);

  /// What one man can reach from home.
  struct Range {
    const Travel::Needs* needs = nullptr;
    /// By role and moves.
    std::array<std::array<chess::Bitboard, Travel::farthest + 1>, 7> within{};
    /// By moves: what it could then attack.
    std::array<chess::Bitboard, Travel::farthest + 1> guards{};
    /// For a pawn, by the captures that it may make.
    std::vector<Travel::Arrivals> by_captures;
    int first_step = 0;
    int moves_to_promote = 0;
  };

  static std::int16_t narrow(int value) { return static_cast<std::int16_t>(value); }

  static void lift(chess::Board& board, chess::Bitboard squares) {
    for (chess::Bitboard* men : {&board.sides[0], &board.sides[1], &board.pawns, &board.knights,
                                 &board.diagonal, &board.straight, &board.kings})
      *men &= ~squares;
  }

  [[nodiscard]] int moves_for(const Sketch& sketch, int man) const {
    const Side side = cast_.side_of(man);
    return sketch.moves[side] - sketch.owed[side] +
           (has_bit(sketch.leavers, man) ? ranges_[man].first_step : 0);
  }

  /// Charges the fewest captures that take a pawn there in `moves`, and returns the fewest moves
  /// with all the captures that it might make. Its real route needs at least as many of each.
  int pay_for_captures(Sketch& sketch, int man, Spot spot, int moves) const {
    const std::vector<Travel::Arrivals>& routes = ranges_[man].by_captures;
    std::int16_t& prey = sketch.prey[other(cast_.side_of(man))];
    const int cost = routes[std::min<std::size_t>(prey, routes.size() - 1)][spot];
    if (cost > moves) return cost;
    for (std::size_t captures = 0; routes[captures][spot] > moves; ++captures) --prey;
    return cost;
  }

  void set_fate(Sketch& sketch, int man, Fate fate) const {
    Finale& finale = sketch.finale;
    const Travel::Needs& needs = *ranges_[man].needs;
    std::int16_t& slack = finale.slack[cast_.side_of(man)];
    slack = narrow(slack + needs[finale.fates[man]] - needs[fate]);
    finale.fates[man] = fate;
    finale.involved |= bit(man);
  }

  /// Gives an open man its last fate.
  void close(Sketch& sketch, int man, Fate fate, int cost, int extra_moves) const {
    const Side side = cast_.side_of(man);
    if (has_bit(sketch.leavers, man)) {
      sketch.owed[side] = narrow(sketch.owed[side] - ranges_[man].first_step);
    } else if (!has_bit(sketch.evicted, man)) {
      lift(sketch.board, bit(cast_.home_square(man)));
    }
    sketch.open &= ~bit(man);
    sketch.evicted &= ~bit(man);
    sketch.leavers &= ~bit(man);
    sketch.moves[side] = narrow(sketch.moves[side] - cost - extra_moves);
    sketch.finale.slack[side] = narrow(sketch.finale.slack[side] - extra_moves);
    set_fate(sketch, man, fate);
  }

  [[nodiscard]] bool may_fall_en_passant(int man, int square) const;
  bool take(Sketch& sketch, int man, Fate fate, int cost) const;

  const Cast& cast_;
  Travel& travel_;
  std::array<Range, most_men> ranges_;
  std::array<std::array<std::vector<Arrival>, 64>, 2> arrivals_;
  /// By square: the moves of the mated side's nearest man, its king aside.
  std::array<std::uint8_t, 64> nearest_blocker_{};
};

}  // namespace mansuba::help
