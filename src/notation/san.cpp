#include "notation/san.hpp"

#include "base/text.hpp"
#include "chess/legality.hpp"
#include "chess/names.hpp"
#include "mansuba/notation.hpp"
#include "notation/move_pattern.hpp"

namespace mansuba {
namespace {

using namespace chess;

/// The squares from which a man that fits `pattern` can legally make the move.
template <class Cpu>
Bitboard origins_of(const Board& board, const notation::MovePattern& pattern) {
  Bitboard candidates = pattern.from & own_men(board);
  if (pattern.role != Role::none) candidates &= men_with_role(board, pattern.role);
  Bitboard origins = 0;
  for (const int from : Bits(candidates)) {
    if (is_legal<Cpu>(board, make_move(from, pattern.to, pattern.promotion))) origins |= bit(from);
  }
  return origins;
}

/// Some programs write castling as the king taking its own rook.
void respell_castling(const Board& board, notation::MovePattern& pattern) {
  for (const int right : Bits(own_castling(board))) {
    if (pattern.from == bit(castlings[right].king_from) &&
        pattern.to == castlings[right].rook_from) {
      pattern.to = castlings[right].king_to;
    }
  }
}

std::string disambiguation(const Board& board, Move move, Role role) {
  const Bitboard rivals = origins_of<Portable>(board, {role, ~bit(move.from), move.to});
  std::string from = square_name(move.from);
  if (rivals == 0) return "";
  if ((rivals & file_squares(file_of(move.from))) == 0) return from.substr(0, 1);
  if ((rivals & rank_squares(rank_of(move.from))) == 0) return from.substr(1);
  return from;
}

}  // namespace

namespace notation {

MoveReading read_move(const Board& board, std::string_view text, const Language& language) {
  auto pattern = parse_move_pattern(text, board.turn, language);
  if (!pattern) return {.fault = MoveFault::no_move};
  if (pattern->role == Role::none) respell_castling(board, *pattern);
  const Bitboard origins = Portable::run([&] { return origins_of<Portable>(board, *pattern); });
  if (has_several(origins)) return {.fault = MoveFault::ambiguous};
  if (origins != 0) return {make_move(lowest_bit(origins), pattern->to, pattern->promotion)};
  const bool lacks_promotion =
      pattern->promotion == Role::none &&
      origins_of<Portable>(board, {pattern->role, pattern->from, pattern->to, Role::queen}) != 0;
  return {.fault = lacks_promotion ? MoveFault::lacks_promotion : MoveFault::illegal};
}

std::string describe(MoveFault fault, std::string_view text) {
  if (fault == MoveFault::no_move) return concat(quote(text), " is not a move");
  if (fault == MoveFault::ambiguous) return concat("ambiguous move ", quote(text));
  if (fault == MoveFault::ambiguous_language)
    return concat(quote(text), " is a different move in different languages; give --language");
  return concat("illegal move ", quote(text),
                fault == MoveFault::lacks_promotion ? ": it names no piece to promote to" : "");
}

}  // namespace notation

Move parse_move(const Position& position, std::string_view text) {
  const auto [move, fault] = notation::read_move(board_of(position), text, notation::english);
  if (fault != notation::MoveFault::none) throw InputError(describe(fault, text));
  return move;
}

std::string to_san(const Position& position, Move move) {
  const Position next = position.after(move);
  const Board& board = board_of(position);
  const Role role = piece_at(board, move.from).role;
  std::string san;
  if (is_castling(board, move)) {
    san = move.to > move.from ? "O-O" : "O-O-O";
  } else {
    if (role != Role::pawn) {
      san = role_letter(role) + disambiguation(board, move, role);
    } else if (is_capture(board, move)) {
      san = square_name(move.from).front();
    }
    san += (is_capture(board, move) ? "x" : "") + square_name(move.to);
    if (move.promotion != Role::none) san += concat('=', role_letter(move.promotion));
  }
  if (next.in_check()) san += next.is_checkmate() ? '#' : '+';
  return san;
}

std::string to_uci(Move move) {
  std::string uci = square_name(move.from) + square_name(move.to);
  if (move.promotion != Role::none) uci += to_lower(role_letter(move.promotion));
  return uci;
}

}  // namespace mansuba
