// A white man goes where the lines of a black rook and a black bishop cross, and so shuts both.
#include "themes/patterns.hpp"

namespace mansuba::themes {
namespace {

/// Of the lines that share their moves up to `ply`, which has led to `board`: one whose last move
/// needs the line of the man on `shut` closed, as a threat or after the capture by `captor`.
const Moves* cutting_line(const Board& board, std::size_t ply, const Lines& lines, int shut,
                          int captor, bool is_threat, const Moves* other) {
  const int cut = lines.front()[ply].to;
  const Move capture = chess::make_move(captor, cut);
  for (const Moves& line : lines) {
    const bool fits =
        is_threat ? line.size() == ply + 2 : line.size() == ply + 3 && line[ply + 1] == capture;
    if (fits && (other == nullptr || other->back() != line.back()) &&
        depends_on_cut(is_threat ? board : chess::play(board, capture), line.back(), shut, cut))
      return &line;
  }
  return nullptr;
}

Lines both_cuts(const Board& board, std::size_t ply, const Lines& lines) {
  using namespace chess;
  if (lines.empty()) return {};
  const Bitboard men =
      attackers_of<Portable>(board, lines.front()[ply].to, board.turn, occupied_squares(board));
  for (const int rook : Bits(men & men_with_role(board, Role::rook))) {
    for (const int bishop : Bits(men & men_with_role(board, Role::bishop))) {
      for (const bool is_threat : {true, false}) {
        const Moves* one = cutting_line(board, ply, lines, rook, bishop, is_threat, nullptr);
        const Moves* other = cutting_line(board, ply, lines, bishop, rook, is_threat, one);
        if (one != nullptr && other != nullptr) return {*one, *other};
      }
    }
  }
  return {};
}

}  // namespace

Lines novotny(const Play& play) {
  if (!play.is_mate_in(3)) return {};
  for (const Phase* phase : play.phases()) {
    if (phase->first.empty()) continue;
    Lines lines;
    for (const Move threat : phase->threats) lines.push_back(phase->line(Moves{threat}));
    for (const Defence& defence : phase->defences) {
      for (const Move answer : defence.answers)
        lines.push_back(phase->line({defence.move, answer}));
    }
    if (Lines found = both_cuts(phase->board, 0, lines); !found.empty()) return found;
  }
  for (const Trace& trace : play.traces) {
    const std::size_t ply = trace.moves.size() > 2 && trace.mover(1) == play.white ? 1 : 2;
    if (trace.is_idle || ply + 1 >= trace.moves.size()) continue;
    Lines lines;
    for (const Trace& other : play.traces) {
      if (other.moves.size() > ply + 1 &&
          std::equal(trace.moves.data(), &trace.moves[ply + 1], other.moves.data()))
        lines.push_back(other.moves);
    }
    if (lines.front() != trace.moves) continue;
    if (Lines found = both_cuts(chess::play(trace.boards[ply], trace.moves[ply]), ply, lines);
        !found.empty())
      return found;
  }
  return {};
}

}  // namespace mansuba::themes
