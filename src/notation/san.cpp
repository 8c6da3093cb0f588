#include "notation/san.hpp"

#include <algorithm>

#include "chess/legality.hpp"
#include "chess/steps.hpp"
#include "mansuba/model.hpp"
#include "mansuba/notation.hpp"
#include "model/written_move.hpp"

namespace mansuba {
namespace notation {
namespace {

using namespace chess;

/// A written move in the chess core's terms.
struct MovePattern {
  /// `none` when a from-square stands in place of a piece letter, as in UCI.
  Role role = Role::none;
  Bitboard from = all_squares;
  int to = 0;
  Role promotion = Role::none;
};

MovePattern pattern_of(const WrittenMove& move, Color turn) {
  if (move.castling != notation::Castling::none) {
    const auto& castling =
        castlings[2 * index_of(turn) + (move.castling == notation::Castling::king_side ? 0 : 1)];
    return {Role::king, bit(castling.king_from), castling.king_to};
  }
  MovePattern pattern{move.role, all_squares, tour::index_of(move.to), move.promotion};
  if (move.role == Role::none && !(move.from_file && move.from_rank)) pattern.role = Role::pawn;
  if (move.from_rank) pattern.from &= rank_squares(*move.from_rank);
  if (move.from_file || pattern.role == Role::pawn)
    pattern.from &= file_squares(move.from_file.value_or(move.to.file));
  return pattern;
}

/// The squares from which a man that fits `pattern` can legally make the move.
template <class Cpu>
Bitboard origins_of(const Board& board, const MovePattern& pattern) {
  Bitboard candidates = pattern.from & own_men(board);
  if (pattern.role != Role::none) candidates &= men_with_role(board, pattern.role);
  Bitboard origins = 0;
  for (const int from : Bits(candidates)) {
    if (is_legal<Cpu>(board, make_move(from, pattern.to, pattern.promotion))) origins |= bit(from);
  }
  return origins;
}

/// Some programs write castling as the king taking its own rook.
void respell_castling(const Board& board, MovePattern& pattern) {
  for (const int right : Bits(own_castling(board))) {
    if (pattern.from == bit(castlings[right].king_from) &&
        pattern.to == castlings[right].rook_from) {
      pattern.to = castlings[right].king_to;
    }
  }
}

struct MoveReading {
  Move move = no_move;
  MoveFault fault = MoveFault::none;
};

MoveReading read_san(const Board& board, std::string_view text, const Language& language) {
  const auto written = parse_written_move(text, language);
  if (!written) return {.fault = MoveFault::no_move};
  MovePattern pattern = pattern_of(*written, board.turn);
  if (pattern.role == Role::none) respell_castling(board, pattern);
  const Bitboard origins = Portable::run([&] { return origins_of<Portable>(board, pattern); });
  if (has_several(origins)) return {.fault = MoveFault::ambiguous};
  if (origins != 0) return {make_move(lowest_bit(origins), pattern.to, pattern.promotion)};
  const bool lacks_promotion =
      pattern.promotion == Role::none &&
      origins_of<Portable>(board, {pattern.role, pattern.from, pattern.to, Role::queen}) != 0;
  return {.fault = lacks_promotion ? MoveFault::lacks_promotion : MoveFault::illegal};
}

Line read_in(const Language& language, Board board, std::span<const std::string_view> words) {
  Line line;
  line.moves.reserve(words.size());
  for (const std::string_view word : words) {
    MoveReading reading = read_san(board, word, language);
    if (reading.fault == MoveFault::no_move && is_null_move(word))
      reading.fault = in_check<Portable>(board) ? MoveFault::illegal : MoveFault::none;
    line.fault = reading.fault;
    if (line.fault != MoveFault::none) break;
    line.moves.push_back(reading.move);
    board = reading.move == no_move ? pass(board) : play(board, reading.move);
  }
  return line;
}

/// How far a language could read a line, in half steps. Stopping at an illegal move is half a step
/// further than stopping at a word that is no move.
std::size_t progress_of(const Line& line) {
  return 2 * line.moves.size() + (line.fault == MoveFault::no_move ? 0 : 1);
}

}  // namespace

Line read_line(const Position& start, std::span<const std::string_view> words,
               const Language* language, std::vector<std::string>& warnings) {
  const Board& board = board_of(start);
  Line best = read_in(language != nullptr ? *language : english, board, words);
  if (language != nullptr || best.fault == MoveFault::none) return best;
  const Language* chosen = &english;
  std::size_t agreed = words.size();
  for (const Language& other : std::span(languages).subspan(1)) {
    Line line = read_in(other, board, words);
    if (progress_of(line) > progress_of(best)) {
      best = std::move(line);
      chosen = &other;
      agreed = words.size();
    } else if (chosen != &english && progress_of(line) == progress_of(best) &&
               line.moves != best.moves) {
      agreed = std::min<std::size_t>(
          agreed, std::mismatch(best.moves.begin(), best.moves.end(), line.moves.begin()).first -
                      best.moves.begin());
    }
  }
  if (agreed < best.moves.size()) {
    best.moves.resize(agreed);
    best.fault = MoveFault::ambiguous_language;
  }
  const auto could_be_english = [](std::string_view word) {
    return is_null_move(word) || parse_written_move(word, english);
  };
  if (chosen != &english && std::all_of(words.begin(), words.end(), could_be_english))
    warnings.push_back(
        concat("the moves are not legal in English, so their letters are read as ", chosen->name));
  return best;
}

std::string describe(MoveFault fault, std::string_view text) {
  if (fault == MoveFault::no_move) return concat(quote(text), " is not a move");
  if (fault == MoveFault::ambiguous) return concat("ambiguous move ", quote(text));
  if (fault == MoveFault::ambiguous_language)
    return concat(quote(text), " is a different move in different languages");
  return concat("illegal move ", quote(text),
                fault == MoveFault::lacks_promotion ? ": it names no piece to promote to" : "");
}

}  // namespace notation

Move parse_move(const Position& position, std::string_view text) {
  const auto [move, fault] = notation::read_san(chess::board_of(position), text, english);
  if (fault == notation::MoveFault::none) return move;
  const ErrorCode code = fault == notation::MoveFault::no_move     ? ErrorCode::malformed
                         : fault == notation::MoveFault::ambiguous ? ErrorCode::ambiguous_move
                                                                   : ErrorCode::illegal_move;
  throw InputError(code, describe(fault, text));
}

std::string to_san(const Position& position, Move move) {
  std::ignore = position.after(move);  // throws for a move that is not legal
  return spell(chess::step_of(chess::board_of(position), move));
}

std::string to_uci(Move move) {
  std::string uci = square_name(move.from) + square_name(move.to);
  if (move.promotion > Role::king) {
    const std::string_view code = fairy::code_of(move.promotion);
    return uci + (fairy::man_of(move.promotion) == nullptr ? ""
                  : code == "N"                            ? "nn"
                                                           : lowercase(code));
  }
  if (move.promotion != Role::none) uci += to_lower(role_letter(move.promotion));
  return uci;
}

}  // namespace mansuba
