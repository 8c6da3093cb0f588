#include "fairy/rules.hpp"

#include "chess/tables.hpp"

namespace mansuba::fairy {

using chess::own_rank;
using chess::rank_of;
using problem::Effect;

Sight Rules::look(const Gait& gait, int from, Bitboard occupied) {
  Sight seen;
  for (const Route& route : gait.routes(from)) {
    const bool is_open = route.is_open(occupied);
    seen.moves |= Bitboard{is_open && route.moves} << route.to;
    seen.attacks |= Bitboard{is_open && route.captures} << route.victim;
  }
  return seen;
}

Bitboard Rules::takes_en_passant(const Board& board, Kind kind, int from, Color side) const {
  const bool is_whites_right = board.passed() > bit(board.stepper);
  if (!variant_.is_pawn(kind) || is_whites_right != (side == Color::white)) return 0;
  return sight(variant_.gait(kind, side), from, board.occupied()).attacks & board.passed() &
         ~board.occupied();
}

bool Rules::any_promotion(const Board& board, Move move, const Visitor& visit) const {
  const Rule& rule = variant_.rule;
  const bool promotes =
      has_bit(variant_.promotion_squares(board.kind_at(move.from), board.turn), move.to);
  const bool promotes_victim = move.captures() && rule.promotes_victim != nullptr &&
                               rule.promotes_victim(*this, board, move);
  for (const int kind : Bits(promotes ? variant_.promotees : 1)) {
    for (const int victims_kind : Bits(promotes_victim ? variant_.promotees : 1)) {
      move.promotion = static_cast<Kind>(kind);
      move.victims_promotion = static_cast<Kind>(victims_kind);
      if (visit(move)) return true;
    }
  }
  return false;
}

bool Rules::any_arrival(const Board& board, Move move, const Wanted& wanted,
                        const Visitor& visit) const {
  const auto arrivals = variant_.rule.arrivals;
  const Bitboard ends = wanted.captures | if_has(wanted.victims, move.victim);
  if (ends == 0) return false;
  for (const int to :
       Bits(ends & (arrivals != nullptr ? arrivals(*this, board, move) : bit(move.to)))) {
    move.to = static_cast<Square>(to);
    if (any_promotion(board, move, visit)) return true;
  }
  return false;
}

bool Rules::any_capture(const Board& board, Kind kind, int from, int victim, const Wanted& wanted,
                        const Visitor& visit) const {
  for (const Route& route : variant_.gait(kind, board.turn).captures(from, victim)) {
    if (route.is_open(board.occupied()) &&
        any_arrival(board, {route.from, route.to, route.victim}, wanted, visit))
      return true;
  }
  return false;
}

bool Rules::any_move_as(const Board& board, Kind kind, int from, const Wanted& wanted,
                        const Visitor& visit) const {
  const Color side = board.turn;
  const auto start = static_cast<Square>(from);
  const Sight seen = sight(variant_.gait(kind, side), from, board.occupied());
  for (const int to : Bits(seen.moves & ~board.occupied() & wanted.quiet)) {
    if (any_promotion(board, {start, static_cast<Square>(to)}, visit)) return true;
  }
  const Bitboard victims = seen.attacks & board.men_of(opponent(side));
  const Bitboard passed = board.passed() == 0 ? 0 : takes_en_passant(board, kind, from, side);
  const auto may_capture = variant_.rule.may_capture;
  if ((victims | passed) == 0 || (may_capture != nullptr && !may_capture(*this, board, from, side)))
    return false;
  for (const int victim : Bits(victims)) {
    if (any_capture(board, kind, from, victim, wanted, visit)) return true;
  }
  for (const int to : Bits(passed)) {
    const Move move{start, static_cast<Square>(to), board.stepper, 0, 0, Move::Sort::en_passant};
    if (any_arrival(board, move, wanted, visit)) return true;
  }
  return false;
}

bool Rules::any_rare_move(const Board& board, int from, const Wanted& wanted,
                          const Visitor& visit) const {
  for (const int corner : {from + 3, from - 4}) {
    const auto to = static_cast<Square>(corner > from ? from + 2 : from - 2);
    if (may_be_castling(board, from) && may_castle(board, corner) &&
        visit({.from = static_cast<Square>(from), .to = to, .sort = Move::Sort::castling}))
      return true;
  }
  for (const int kind : Bits(walks_of(board, from, board.turn))) {
    if (any_move_as(board, static_cast<Kind>(kind), from, wanted, visit)) return true;
  }
  return false;
}

bool Rules::may_castle(const Board& board, int corner) const {
  const Color side = board.turn;
  const int king = board.king_of(side);
  if (rank_of(king) != own_rank(side, 0) || !has_bit(board.rights & board.men_of(side), corner) ||
      (chess::between(king, corner) & board.occupied()) != 0 || is_checked(board, side))
    return false;
  Board crossing = pass(board);
  crossing.shift(king, corner > king ? king + 1 : king - 1);
  return !is_checked(crossing, side);
}

bool Rules::takes_king(const Board& board, Kind kind, int from, Color side) const {
  const Color other = opponent(side);
  const Board ready = board.turn == side ? board : pass(board);
  Board next;
  const auto takes = [&](const Move& move) {
    return make(ready, move, next) && next.king_of(other) == no_square;
  };
  const auto king = static_cast<Square>(board.king_of(other));
  for (const int to : Bits(king == ready.stepper ? takes_en_passant(ready, kind, from, side) : 0)) {
    if (takes({static_cast<Square>(from), static_cast<Square>(to), king})) return true;
  }
  return any_capture(ready, kind, from, king, {}, std::ref(takes));
}

bool Rules::gives_check(const Board& board, int from, Color side) const {
  const Rule& rule = variant_.rule;
  const int king = board.king_of(opponent(side));
  for (const int index : Bits(king == no_square ? 0 : walks_of(board, from, side))) {
    const auto kind = static_cast<Kind>(index);
    if (attacks(board, kind, from, side, king) &&
        (rule.may_move == nullptr || rule.may_move(*this, board, from, side)) &&
        (rule.may_capture == nullptr || rule.may_capture(*this, board, from, side)) &&
        (!rule.plays_checks || takes_king(board, kind, from, side)))
      return true;
  }
  return false;
}

bool Rules::is_checked(const Board& board, Color side) const {
  const Color other = opponent(side);
  const int king = board.king_of(side);
  if (king == no_square) return false;
  const auto borrowers = variant_.rule.borrowers;
  const Bitboard suspects =
      king == board.stepper
          ? board.men_of(other)
          : in_range(board, king, other) | (borrowers != nullptr ? borrowers(board, other) : 0);
  for (const int from : Bits(suspects)) {
    if (gives_check(board, from, other)) return true;
  }
  return false;
}

void Rules::allow_en_passant(const Turn& turn) const {
  const Board& board = turn.before;
  const Move& move = turn.move;
  const Kind kind = board.kind_at(move.from);
  if (move.captures() || !variant_.is_pawn(kind) ||
      !has_bit(walks_of(board, move.from, board.turn), kind))
    return;
  const Bitboard passed = chess::between(move.from, move.to);
  // A right that nobody could use would only tell equal positions apart.
  for (const int square : Bits(passed)) {
    if ((chess::king_attacks(square) & board.men_of(opponent(board.turn)) & ~bit(move.from)) == 0)
      continue;
    turn.board.rights |= passed;
    turn.board.stepper = move.to;
  }
}

bool Rules::finish_move(const Turn& turn) const {
  const Move& move = turn.move;
  if (std::abs(move.to - move.from) > 9) allow_en_passant(turn);
  if (move.sort == Move::Sort::castling) {
    const int corner = move.to > move.from ? move.from + 3 : move.from - 4;
    turn.board.shift(corner, turn.rook());
    turn.board.rights &= ~variant_.rival_castlings(corner);
  }
  if (move.promotion != 0)
    turn.put(move.to, token_for(move.promotion, sides_of(turn.mover())), Effect::Kind::promotion);
  for (const auto effect : variant_.effects) {
    if (!effect(turn)) return false;
  }
  return true;
}

}  // namespace mansuba::fairy
