#include "fairy/finish.hpp"

#include "fairy/spare_moves.hpp"

namespace mansuba::fairy {

using chess::all_squares;
using problem::Goal;

bool Finish::has_net(const Board& board, Color side) const {
  const int king = board.king_of(opponent(side));
  return variant_.prunes && king != no_square && king != board.king_of(side);
}

bool Finish::has_spare_moves(const Board& board) const {
  return has_net(board, board.turn) && variant_.assumes(own_routes | free_quiet_moves) &&
         !variant_.is_pawn(board.kind_at(board.king_of(opponent(board.turn))));
}

/// A victim that is reborn can only close a line, unless he is a hurdle or is neutral.
Bitboard Finish::special_victims(const Board& board, const MatingNet& net) const {
  if (variant_.assumes(local_captures)) return net.span;
  const bool is_harmless = variant_.rule.rebears_victims && !variant_.has_hoppers &&
                           variant_.rule.after_quiet_move == nullptr &&
                           variant_.assumes(own_routes);
  return is_harmless ? net.span | board.men_of(board.turn) : all_squares;
}

bool Finish::can_move(const Board& board) {
  LegalMoves moves(rules_, board);
  Board next;
  const auto is_legal = [&](const Move move) { return moves.play(move, next); };
  const int king = board.king_of(board.turn);
  if (king != no_square && rules_.any_move_of(board, king, {}, is_legal)) return true;
  if (rules_.any_move_like(board, escape_, is_legal)) return true;
  node_limit_.tick(8);
  return rules_.any_move(board, [&](const Move move) {
    return move.from != king && is_legal(move) && (escape_ = move, true);
  });
}

bool Finish::is_goal(const Board& board) {
  return goal_ == Goal::any ||
         (rules_.is_checked(board, board.turn) == (goal_ == Goal::mate) && !can_move(board));
}

/// The king is lifted, as he is when he flees. A mate must attack his own square too.
bool Finish::leaves_a_flight(const Board& board, Move move, Bitboard flights) const {
  const bool is_local =
      move.captures() ? variant_.assumes(local_captures)
                      : move.sort == Move::Sort::plain && variant_.rule.after_quiet_move == nullptr;
  if (!is_local || !variant_.assumes(own_routes)) return false;
  const Color side = board.turn;
  const Bitboard king = bit(board.king_of(opponent(side)));
  const Bitboard gone = bit(move.from) | (move.captures() ? bit(move.victim) : 0);
  const Bitboard occupied = (board.occupied() & ~gone & ~king) | bit(move.to);
  const Kind kind = move.promotion != 0 ? move.promotion : board.kind_at(move.from);
  Bitboard open = (variant_.assumes(free_king_captures) ? flights : flights & ~bit(move.to)) |
                  (goal_ == Goal::mate ? king : 0);
  open &= ~rules_.sight(variant_.gait(kind, side), move.to, occupied).attacks;
  for (const int from : Bits(board.men_of(side) & ~gone)) {
    const Gait& gait = variant_.gait(board.kind_at(from), side);
    if ((gait.at(from).range & open) != 0) open &= ~rules_.sight(gait, from, occupied).attacks;
  }
  return open != 0;
}

/// A Maximummer's need not be the longest.
bool Finish::has_mating_move(const Board& board) {
  const Color side = board.turn;
  const MatingNet net(rules_, board, side);
  const Rule& rule = variant_.rule;
  Board next;
  const auto mates = [&](const Move move) {
    return !leaves_a_flight(board, move, net.flights) && rules_.make(board, move, next) &&
           is_goal(next) && !rules_.is_checked(next, side);
  };
  const Bitboard victims = special_victims(board, net) & board.men_of(opponent(side));
  const bool stays_in_reach = rule.arrivals == nullptr && rule.borrowers == nullptr;
  for (const int from : Bits(board.men_of(side))) {
    const Kind kind = board.kind_at(from);
    const Gait::Scope& scope = variant_.gait(kind, side).at(from);
    Wanted wanted{0, 0, victims};
    const auto add = [&](Kind becomes, Bitboard squares) {
      const Bitboard checks = squares & net.checking_squares(from, becomes);
      const Bitboard mating = net.closing_squares(from, becomes, checks);
      wanted.quiet |= mating;
      wanted.captures |= variant_.assumes(local_captures) ? mating : checks;
    };
    const Bitboard reach = stays_in_reach ? scope.reach : all_squares;
    add(rule.after_quiet_move != nullptr ? rule.after_quiet_move(kind) : kind, reach);
    const Bitboard last_rank = reach & variant_.promotion_squares(kind, side);
    for (const int promotee : Bits(last_rank != 0 ? variant_.promotees : 0))
      add(static_cast<Kind>(promotee), last_rank);
    const Bitboard rare = (victims & scope.range) | board.passed() | (board.rights & bit(from));
    if ((wanted.captures | rare) != 0 && rules_.any_move_of(board, from, wanted, mates))
      return true;
  }
  return false;
}

bool Finish::has_stalemating_move(const Board& board) {
  const MatingNet net(rules_, board, board.turn);
  std::optional<SpareMoves> spare;
  if (has_spare_moves(board)) spare.emplace(rules_, board, net.span, false);
  const auto wanted = [&](int from) {
    const Kind kind = board.kind_at(from);
    if (variant_.is_pawn(kind) || variant_.rule.after_quiet_move != nullptr) return Wanted{};
    const Bitboard squares =
        spare ? spare->spoiling_squares(from) | net.checking_squares(from, kind) : all_squares;
    return Wanted{net.closing_squares(from, kind, squares), all_squares};
  };
  return LegalMoves(rules_, board)
      .any(
          [&](const Move move, const Board& next) {
            return !leaves_a_flight(board, move, net.flights) && is_goal(next);
          },
          wanted);
}

bool Finish::has_goal_move(const Board& board) {
  node_limit_.tick(1);
  if (goal_ != Goal::any && has_net(board, board.turn)) {
    if (goal_ == Goal::stalemate) return has_stalemating_move(board);
    if (!has_mating_move(board)) return false;
    if (!variant_.is_maximummer(board.turn)) return true;
  }
  node_limit_.tick(16);
  return LegalMoves(rules_, board).any([&](Move, const Board& next) { return is_goal(next); });
}

bool Finish::must_reach_goal(const Board& board) {
  node_limit_.tick(1);
  if (variant_.is_maximummer(board.turn)) {
    if (goal_ == Goal::mate && has_net(board, board.turn) && !has_mating_move(board)) return false;
  } else if (Board next; rules_.any_move_like(board, harmless_, [&](const Move move) {
               return rules_.play(board, move, next) && !is_goal(next);
             })) {
    return false;
  }
  bool has_move = false;
  const bool can_miss = LegalMoves(rules_, board).any([&](const Move move, const Board& next) {
    has_move = true;
    return !is_goal(next) && (harmless_ = move, true);
  });
  return has_move && !can_miss;
}

/// Where a man of the side to move, other than its king, must land if the other side is then to
/// mate. Sound while captures are local and no man is neutral or changes: he closes at most the
/// flight on which he lands, and a capture only takes from the other side's range.
Bitboard Finish::helping_squares(const Board& board, const MatingNet& net) const {
  const Color side = opponent(board.turn);
  const Bitboard maters = board.men_of(side);
  const int king = board.king_of(side);
  const bool may_castle = king != no_square && has_bit(board.rights, king) &&
                          has_several(board.rights & maters & chess::back_ranks);
  if (!variant_.assumes(own_routes | local_captures | fixed_colors) || may_castle ||
      (maters & board.men_of(board.turn)) != 0)
    return all_squares;
  Bitboard squares = 0;
  for (const int from : Bits(maters)) {
    const Kind kind = board.kind_at(from);
    const Bitboard reach =
        variant_.rule.arrivals != nullptr ? all_squares : variant_.gait(kind, side).at(from).reach;
    squares |= net.useful_blocks(from, kind, reach);
    const Bitboard last_rank = reach & variant_.promotion_squares(kind, side);
    for (const int promotee : Bits(last_rank != 0 ? variant_.promotees : 0))
      squares |= net.useful_blocks(from, static_cast<Kind>(promotee), last_rank);
    if (squares == all_squares) break;
  }
  return squares;
}

Wanted Finish::helping_moves(const Board& board, int from, Bitboard squares) const {
  if (board.is_royal(from)) return {};
  // In Andernach chess a captor joins the other side.
  return {squares,
          variant_.effects.empty() || variant_.assumes(plain_captures) ? squares : all_squares};
}

bool Finish::can_allow_goal(const Board& board) {
  const Color other = opponent(board.turn);
  const Bitboard squares = goal_ == Goal::mate && has_net(board, other)
                               ? helping_squares(board, MatingNet(rules_, board, other))
                               : all_squares;
  return LegalMoves(rules_, board)
      .any([this](Move, const Board& next) { return has_goal_move(next); },
           [&](int from) { return helping_moves(board, from, squares); });
}

bool Finish::can_force_goal(const Board& board) {
  const Color other = opponent(board.turn);
  const auto forces = [this](Move, const Board& next) { return must_reach_goal(next); };
  if (goal_ != Goal::mate || !has_net(board, other)) return LegalMoves(rules_, board).any(forces);
  const MatingNet theirs(rules_, board, other);
  const Bitboard squares = helping_squares(board, theirs);
  if (!has_spare_moves(board) || variant_.is_maximummer(other))
    return LegalMoves(rules_, board).any(forces, [&](int from) {
      return helping_moves(board, from, squares);
    });
  const MatingNet ours(rules_, board, board.turn);
  const SpareMoves spare(rules_, board, ours.span | theirs.span, true);
  return LegalMoves(rules_, board).any(forces, [&](int from) {
    const Kind kind = board.kind_at(from);
    Wanted wanted = helping_moves(board, from, squares);
    const Bitboard spoils = spare.spoiling_squares(from) | ours.checking_squares(from, kind) |
                            variant_.promotion_squares(kind, board.turn);
    const bool is_plain = variant_.assumes(plain_captures) && !variant_.is_pawn(kind) &&
                          !variant_.gait(kind, board.turn).lands_apart();
    // A neutral man that moves may check his own king with the spare move's help.
    if (has_bit(board.men_of(other), from)) return wanted;
    return Wanted{wanted.quiet & spoils, wanted.captures & (is_plain ? spoils : all_squares)};
  });
}

}  // namespace mansuba::fairy
