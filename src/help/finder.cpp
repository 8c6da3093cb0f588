#include "help/finder.hpp"

#include "chess/attacks.hpp"

namespace mansuba::help {

using namespace chess;

namespace {

/// So many flaws down, there are enough branches to share evenly.
constexpr int shared_depth = 3;

}  // namespace

void EndingFinder::find(int plies, int king, int checker, std::atomic<std::size_t>& tickets,
                        const Found& found) {
  found_ = &found;
  tickets_ = &tickets;
  ticket_.reset();
  branches_ = 0;
  depth_ = 0;
  king_ = king;
  last_move_ = {};
  excluded_ = {};
  exclusions_.clear();
  // The other king keeps its distance.
  excluded_[cast_.kings[mating]][slot(Role::king)] = king_attacks(king);
  Sketch sketch = sketcher_.blank(plies);
  if (!sketcher_.settle(sketch, cast_.kings[mated], spot_of(Role::king, king))) return;
  sketcher_.evict(sketch, king_attacks(king) & sketch.board.kings);
  if (cast_.stipulation.goal == problem::Goal::stalemate) return refine(sketch);
  give_direct_checks(sketch, checker);
  give_discovered_checks(sketch, checker);
}

bool EndingFinder::is_own_branch() {
  if (!ticket_) ticket_ = (*tickets_)++;
  if (branches_++ != *ticket_) return false;
  ticket_.reset();
  return true;
}

void EndingFinder::refine(const Sketch& sketch) {
  node_limit_.tick(2);
  if (depth_ == shared_depth && !is_own_branch()) return;
  ++depth_;
  mend_first_flaw(sketch);
  --depth_;
}

void EndingFinder::mend_first_flaw(const Sketch& sketch) {
  if (sketch.evicted != 0) return rehouse(sketch, lowest_bit(sketch.evicted));
  if (!sketcher_.has_captors(sketch)) return;
  const Board& board = sketch.board;
  const Bitboard flights = king_attacks(king_) & ~men_on(sketch, mated) &
                           ~attacked_squares<Portable>(board, cast_.colors[mating],
                                                       occupied_squares(board) ^ bit(king_));
  if (flights != 0) return close_flights(sketch, flights);
  if (sketch.promised != 0) {
    if (!mend_settled_parries(sketch)) settle_anyone(sketch, mated, lowest_bit(sketch.promised));
    return;
  }
  if (mend_checks(sketch) || mend_routes(sketch)) return;
  if (const auto man = leaver_to_house(sketch)) return house_leaver(sketch, *man);
  if (depth_ > shared_depth || is_own_branch()) (*found_)(sketch.finale);
}

void EndingFinder::rehouse(const Sketch& sketch, int man) {
  Sketch next = sketch;
  if (sketcher_.send_away(next, man)) refine(next);
  next = sketch;
  if (sketcher_.take_on(next, man, cast_.home_square(man), last_move_.to)) refine(next);
}

/// A leaver is a man that must leave its starting square. Left undecided, it makes the forward
/// search try every square for it, though most spoil the mate. In a series, or with several leavers
/// in long play, it pays to choose the most mobile one's square here. To do so in every helpmate is
/// up to six times slower.
std::optional<int> EndingFinder::leaver_to_house(const Sketch& sketch) const {
  const Men leavers = sketch.leavers & cast_.men[mated];
  const bool is_long = cast_.moves_in(cast_.stipulation.plies)[mated] >= 6;
  if (leavers == 0 || !(cast_.stipulation.series || (is_long && Portable::count(leavers) >= 3)))
    return std::nullopt;
  const auto mobility = [this](int man) { return Portable::count(sketcher_.reach(man, 1)); };
  int chosen = lowest_bit(leavers);
  for (const int man : Bits(leavers)) chosen = mobility(man) > mobility(chosen) ? man : chosen;
  return chosen;
}

/// A leaver ends on some square, or is taken on one other than its own.
void EndingFinder::house_leaver(const Sketch& sketch, int man) {
  for (const int role : Bits(roles_of(man))) settle_on(sketch, man, role, free_squares(sketch));
  const int moves = sketch.finale.slack[cast_.side_of(man)] + 1;
  for (const int square : Bits(sketcher_.reach(man, moves) & ~bit(cast_.home_square(man)))) {
    Sketch next = sketch;
    if (sketcher_.take_on(next, man, square, last_move_.to)) refine(next);
  }
}

/// A flight that is out of range of the settled men, and of each open man even with all the moves
/// that are left, can only be blocked. So it needs no branching. Of the others, the one that is
/// hardest to block has the fewest branches.
void EndingFinder::close_flights(const Sketch& sketch, Bitboard flights) {
  const Bitboard walls = sketch.settled ^ bit(king_);
  const Bitboard guardable =
      sketcher_.guardable(sketch) | attacks_of_men<Portable>(sketch.board, cast_.colors[mating],
                                                             walls & men_on(sketch, mating), walls);
  if ((flights & ~guardable) != 0 && cast_.shortcuts.unguardable_flights) {
    Sketch next = sketch;
    for (const int flight : Bits(flights & ~guardable)) {
      if (!sketcher_.promise(next, flight)) return;
    }
    return refine(next);
  }
  int hardest = lowest_bit(flights);
  for (const int flight : Bits(flights)) {
    if (sketcher_.nearest_blocker(flight) > sketcher_.nearest_blocker(hardest)) hardest = flight;
  }
  close_flight(sketch, hardest);
}

/// Branches on how a flight of the king is closed. In a real final position it is guarded by a man
/// whose square is settled already, or guarded by one whose square is still open, or blocked.
/// Flights come first: to test routes or parries before them gains nothing.
void EndingFinder::close_flight(const Sketch& sketch, int flight) {
  const Board& board = sketch.board;
  const Bitboard walls = sketch.settled ^ bit(king_);
  const Bitboard occupied = occupied_squares(board) ^ bit(king_);
  const Bitboard aimed = attackers_of<Portable>(board, flight, cast_.colors[mating], walls);
  for (const int from : Bits(aimed & walls))
    clear_line(sketch, between(from, flight) & ~bit(king_));

  // Where the line is clear, a branch does nothing but settle the man. It covers every position
  // with the man there, so later branches exclude that post. One that also vacates a line covers
  // fewer.
  const std::size_t first_exclusion = exclusions_.size();
  std::array<Bitboard, 7> posts_by_role{};
  for (const Role role : {Role::pawn, Role::knight, Role::bishop, Role::rook, Role::king})
    posts_by_role[slot(role)] =
        attacks_of(role, cast_.colors[mated], flight, walls) & free_squares(sketch);
  posts_by_role[slot(Role::queen)] =
      posts_by_role[slot(Role::bishop)] | posts_by_role[slot(Role::rook)];
  for (const int man : Bits(sketch.open & cast_.men[mating])) {
    for (const int role : Bits(sketcher_.roles_for(sketch, man))) {
      const Bitboard posts = squares_for(sketch, man, role) & posts_by_role[role];
      if (posts == 0) continue;
      Bitboard& excluded = excluded_[man][role];
      exclusions_.push_back({&excluded, excluded});
      for (const int post : Bits(posts)) {
        const Bitboard line = between(post, flight) & ~bit(king_);
        const bool is_clear = (line & occupied) == 0;
        Sketch next = sketch;
        if (sketcher_.settle(next, man, spot_of(static_cast<Role>(role), post)) &&
            (is_clear || sketcher_.vacate(next, line)))
          refine(next);
        if (is_clear) excluded |= bit(post);
      }
    }
  }
  Sketch next = sketch;
  if (sketcher_.promise(next, flight)) refine(next);
  for (; exclusions_.size() > first_exclusion; exclusions_.pop_back())
    *exclusions_.back().squares = exclusions_.back().before;
}

/// A blocker that can parry is seldom mended, so it is tested before the next blocker is chosen.
bool EndingFinder::mend_settled_parries(const Sketch& sketch) {
  const Bitboard checkers = checkers_of<Portable>(sketch.board, cast_.colors[mated]);
  return !last_move_.is_en_passant && (checkers & last_move_.checkers) != 0 &&
         !has_several(checkers) && mend_parries(sketch, lowest_bit(checkers), sketch.settled);
}

/// Once the king has no flight: branches on a wrong check or a parry, and says whether there was
/// one.
bool EndingFinder::mend_checks(const Sketch& sketch) {
  const Board& board = sketch.board;
  const Bitboard checkers = checkers_of<Portable>(board, cast_.colors[mated]);
  if (!last_move_.is_en_passant) {
    if (const Bitboard strays = checkers & ~last_move_.checkers; strays != 0) {
      stop_attack(sketch, lowest_bit(strays), king_);
      return true;
    }
    if (checkers == 0
            ? mend_mobility(sketch)
            : !has_several(checkers) && mend_parries(sketch, lowest_bit(checkers), all_squares))
      return true;
  }
  // The side that has just moved is not in check.
  const Bitboard own_king = board.kings & men_on(sketch, mating);
  const Bitboard attackers = own_king == 0 ? 0 : checkers_of<Portable>(board, cast_.colors[mating]);
  if (attackers == 0) return false;
  if (const auto kept = remove_or_keep(sketch, lowest_bit(own_king)))
    stop_attack(*kept, lowest_bit(attackers), lowest_bit(own_king));
  return true;
}

}  // namespace mansuba::help
