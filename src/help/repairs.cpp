// The ways to take a move or an attack out of a final position. A man's move is gone when the man
// is, when another stands in its way, or when it is pinned.
#include "chess/generate.hpp"
#include "help/finder.hpp"

namespace mansuba::help {

using namespace chess;

void EndingFinder::settle_on(const Sketch& sketch, int man, int role, Bitboard squares) {
  for (const int square : Bits(squares & squares_for(sketch, man, role))) {
    Sketch next = sketch;
    if (sketcher_.settle(next, man, spot_of(static_cast<Role>(role), square))) refine(next);
  }
}

void EndingFinder::settle_anyone(const Sketch& sketch, Side side, int square) {
  // A man that must leave its square has had one move set aside for that already.
  const int moves = sketch.moves[side] - std::max(sketch.owed[side] - 1, 0);
  for (const Sketcher::Arrival arrival : sketcher_.arrivals_on(side, square)) {
    if (arrival.moves > moves) break;
    if (has_bit(sketch.open, arrival.man))
      settle_on(sketch, arrival.man, arrival.role, bit(square));
  }
}

void EndingFinder::clear_line(const Sketch& sketch, Bitboard line) {
  Sketch next = sketch;
  if (sketcher_.vacate(next, line)) refine(next);
}

/// Branches on the positions without the man on `square`, and returns the sketch of the others.
std::optional<Sketch> EndingFinder::remove_or_keep(const Sketch& sketch, int square) {
  if (has_bit(sketch.settled, square)) return sketch;
  Sketch next = sketch;
  sketcher_.evict(next, bit(square));
  refine(next);
  next = sketch;
  if (!sketcher_.keep_at_home(next, cast_.owners[square])) return std::nullopt;
  return next;
}

void EndingFinder::interpose(const Sketch& sketch, Bitboard line) {
  for (const int square : Bits(line & free_squares(sketch))) {
    settle_anyone(sketch, mated, square);
    settle_anyone(sketch, mating, square);
  }
}

void EndingFinder::stop_attack(const Sketch& sketch, int from, int to) {
  if (const auto kept = remove_or_keep(sketch, from)) interpose(*kept, between(from, to));
}

/// The man on `square` is settled, and not yet pinned.
void EndingFinder::pin(const Sketch& sketch, int square) {
  const Bitboard line = line_through(king_, square);
  if (line == 0 || (between(king_, square) & sketch.settled) != 0) return;
  const bool is_straight = has_bit(rook_lines(king_), square);
  const Role slider = is_straight ? Role::rook : Role::bishop;
  const Bitboard behind = attacks_of(slider, Color::white, square, sketch.settled) & line &
                          ~between(king_, square) & ~bit(king_);
  const Bitboard sliders = is_straight ? sketch.board.straight : sketch.board.diagonal;
  for (const int from : Bits(behind & sliders & sketch.settled & men_on(sketch, mating)))
    clear_line(sketch, between(king_, from) ^ bit(square));
  for (const int man : Bits(sketch.open & cast_.men[mating])) {
    for (const Role role : {slider, Role::queen}) {
      const Bitboard posts = squares_for(sketch, man, slot(role));
      for (const int from : Bits(behind & posts & free_squares(sketch))) {
        Sketch next = sketch;
        if (sketcher_.settle(next, man, spot_of(role, from)) &&
            sketcher_.vacate(next, between(king_, from) ^ bit(square)))
          refine(next);
      }
    }
  }
}

/// Says whether one of `parriers` can take the only checker or step into its line.
bool EndingFinder::mend_parries(const Sketch& sketch, int checker, Bitboard parriers) {
  const Board& board = sketch.board;
  const Color color = cast_.colors[mated];
  const Bitboard occupied = occupied_squares(board);
  const Bitboard free = parriers & men_on(sketch, mated) & ~board.kings &
                        ~lone_blockers(board, king_, men_on(sketch, mating));
  // The parry with the fewest repairs makes the fewest branches.
  Move parry = no_move;
  int fewest = 64;
  const auto note = [&](Bitboard men, int to) {
    for (const int from : Bits(men & free)) {
      const int repairs = 2 * Portable::count(between(from, to) & free_squares(sketch)) +
                          (has_bit(sketch.settled, from) ? 0 : 1);
      if (repairs >= fewest) continue;
      fewest = repairs;
      parry = make_move(from, to);
    }
  };
  note(attackers_of<Portable>(board, checker, color, occupied), checker);
  for (const int to : Bits(between(king_, checker))) {
    const Bitboard one_back = forward(opponent(color), bit(to));
    const Bitboard two_back =
        forward(opponent(color), one_back & ~occupied) & rank_squares(own_rank(color, 1));
    note((attackers_of<Portable>(board, to, color, occupied) & ~board.pawns) |
             ((one_back | two_back) & board.pawns),
         to);
  }
  if (parry == no_move) return false;
  // No parry meets a double check, so one repair opens the line of the man that moved last.
  if (last_move_.to != checker &&
      has_bit(attackers_of<Portable>(board, king_, opponent(color), sketch.settled), last_move_.to))
    clear_line(sketch, between(king_, last_move_.to));
  if (const auto kept = remove_or_keep(sketch, parry.from)) {
    interpose(*kept, between(parry.from, parry.to));
    pin(*kept, parry.from);
  }
  return true;
}

/// Says whether a settled man has no route.
bool EndingFinder::mend_routes(const Sketch& sketch) {
  const std::optional<Bitboard> obstacles = routes_.find_obstacles(sketch);
  if (!obstacles) return false;
  // The positions that keep every obstacle are left out: those are the ones with no route.
  std::optional<Sketch> rest = sketch;
  for (const int square : Bits(*obstacles)) {
    if (rest && has_bit(rest->open, cast_.owners[square])) rest = remove_or_keep(*rest, square);
  }
  return true;
}

/// For a stalemate: says whether a man of the stalemated side can move, or has no square yet.
bool EndingFinder::mend_mobility(const Sketch& sketch) {
  const Board& board = sketch.board;
  const Color color = cast_.colors[mated];
  const Bitboard own = men_on(sketch, mated);
  const Bitboard pinned = lone_blockers(board, king_, men_on(sketch, mating));
  // A man that cannot make its shortest moves can make none.
  const auto first_step = [&](int from) {
    Bitboard steps = has_bit(board.pawns, from)
                         ? (forward(color, bit(from)) & ~occupied_squares(board)) |
                               (pawn_attacks(color, from) & men_on(sketch, mating))
                         : attacks_from<Portable>(board, from, all_squares) & ~own;
    if (has_bit(pinned, from)) steps &= line_through(king_, from);
    const Bitboard unblockable = steps & ~free_squares(sketch);
    return unblockable != 0 ? unblockable : steps;
  };
  for (const Bitboard men : {own & sketch.settled, own & ~sketch.settled}) {
    for (const int from : Bits(men & ~board.kings)) {
      const Bitboard steps = first_step(from);
      if (steps == 0) continue;
      if (const auto kept = remove_or_keep(sketch, from))
        immobilise(*kept, from, lowest_bit(steps));
      return true;
    }
  }
  const Men leavers = sketch.leavers & cast_.men[mated];
  if (leavers == 0) return false;
  const int man = lowest_bit(leavers);
  Sketch next = sketch;
  if (sketcher_.take_away(next, man)) refine(next);
  for (const int role : Bits(roles_of(man))) settle_on(sketch, man, role, free_squares(sketch));
  return true;
}

/// Takes away one step of a settled man. Any step goes with a pin across it. Otherwise a piece's
/// step needs a man of its own side there, a pawn's push any man, and a pawn's capture the victim
/// gone.
void EndingFinder::immobilise(const Sketch& sketch, int from, int to) {
  if (!has_bit(line_through(king_, from), to)) pin(sketch, from);
  Sketch next = sketch;
  if (!has_bit(sketch.board.pawns, from)) {
    if (sketcher_.promise(next, to)) refine(next);
  } else if (file_of(from) == file_of(to)) {
    interpose(sketch, bit(to));
  } else if (!has_bit(sketch.settled, to)) {
    sketcher_.evict(next, bit(to));
    refine(next);
  }
}

}  // namespace mansuba::help
