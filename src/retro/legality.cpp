#include "retro/legality.hpp"

#include "chess/rights.hpp"
#include "mansuba/text.hpp"
#include "retro/last_moves.hpp"
#include "retro/pawn_files.hpp"

namespace mansuba::retro {

using namespace chess;

namespace {

/// Takes moves back. A position is illegal if every position before it is.
class Historian {
 public:
  /// What the men show without any move being taken back.
  Objection count(const Board& board) {
    const Terrain terrain(board, unmoved_men(board));
    std::array<Census, 2> sides;
    const Objection objection = take_census(board, terrain, sides);
    return objection ? objection : trace_pawn_files(board, terrain, sides, steps_);
  }

  /// Whether `before`, from which one move has led to `after`, may be legal.
  bool may_precede(const Board& before, const Board& after, int plies = 1) {
    if (--steps_ < 0) return true;
    // A move of an officer that takes nothing changes no count.
    const bool counts_differ = before.pawns != after.pawns || before.castling != after.castling ||
                               men_of(before, after.turn) != men_of(after, after.turn);
    if (counts_differ) last_objection = count(before);
    return !(counts_differ && last_objection) && has_past(before, plies);
  }

  /// Of a position that is so many plies before the diagram.
  bool has_past(const Board& board, int plies = 0) {
    deepest = std::max(deepest, plies);
    const bool is_forced = in_check<Portable>(board) || board.en_passant != 0;
    if (plies >= (is_forced ? most_plies : usual_plies)) return true;
    return any_last_move(
        board, [&](const Board& before, Move) { return may_precede(before, board, plies + 1); });
  }

  int deepest = 0;
  Objection last_objection;

 private:
  /// How far back it looks, and how far through a run of checks.
  static constexpr int usual_plies = 4;
  static constexpr int most_plies = 12;

  /// A millisecond's worth, or a few. Hardly any proof needs more.
  int steps_ = 500;
};

std::string last_move_objection(const Board& board, const Historian& historian) {
  const std::string_view mover = color_name(opponent(board.turn));
  const auto name = [](int square) { return square_name(static_cast<Square>(square)); };
  const Bitboard checkers = checkers_of<Portable>(board, board.turn);
  const std::string check = concat("the check", has_several(checkers) ? "s" : "", " from ",
                                   join(Bits(checkers), " and ", name));
  std::vector<std::string> moves;
  any_last_move(board, [&](const Board&, Move move) {
    const std::string text = concat(name(move.from), '-', name(move.to));
    if (std::find(moves.begin(), moves.end(), text) == moves.end()) moves.push_back(text);
    return false;
  });
  if (moves.empty())
    return checkers == 0 ? concat(mover, " has no possible last move")
                         : concat("no last move of ", mover, " can have given ", check);
  const std::string start = moves.size() > 4 ? concat("whatever ", mover, " played last")
                                             : concat(mover, "'s last move can only have been ",
                                                      join(moves, " or "), ", and");
  if (historian.deepest == 0)
    return concat(start, " before that the men cannot be accounted for (as when ",
                  *historian.last_objection, ')');
  return concat(start, " the moves before that run out within ", historian.deepest + 1, " plies");
}

}  // namespace

Objection why_illegal(const Board& board) {
  Historian historian;
  if (Objection objection = historian.count(board)) return objection;
  if (historian.has_past(board)) return std::nullopt;
  return last_move_objection(board, historian);
}

std::optional<Square> proved_double_step(const Board& board) {
  const Bitboard steppers = board.pawns & enemy_men(board) & rank_squares(own_rank(board.turn, 4));
  if ((attacks_of_pawns(board.turn, board.pawns & own_men(board)) &
       forward(board.turn, steppers)) == 0)
    return std::nullopt;
  Historian historian;
  std::optional<Square> passed;
  const bool has_other = any_last_move(board, [&](const Board& before, Move move) {
    if (!historian.may_precede(before, board)) return false;
    if (passed || !has_bit(board.pawns, move.to) || std::abs(move.to - move.from) != 16)
      return true;
    passed = static_cast<Square>((move.from + move.to) / 2);
    return !has_pawn_captor(board, *passed);
  });
  return has_other ? std::nullopt : passed;
}

}  // namespace mansuba::retro
