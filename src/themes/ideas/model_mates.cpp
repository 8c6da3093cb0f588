// Two different mates are pure, and use all of the mating side's pieces.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines model_mates(const Play& play) {
  using namespace chess;
  std::vector<std::pair<int, Bitboard>> pictures;
  Lines lines;
  for (const Trace& trace : play.traces) {
    const std::optional<Mate> mate = trace.is_idle ? std::nullopt : mate_of(trace);
    const std::optional<Bitboard> cast = mate ? mate->pure_cast() : std::nullopt;
    if (!cast) continue;
    const Board& board = mate->board;
    const std::pair picture(mate->king, enemy_men(board));
    if ((enemy_men(board) & ~board.kings & ~board.pawns & ~*cast) != 0 ||
        std::find(pictures.begin(), pictures.end(), picture) != pictures.end())
      continue;
    pictures.push_back(picture);
    lines.push_back(trace.moves);
    if (lines.size() == 4) break;
  }
  return if_shown(lines.size() > 1, lines);
}

}  // namespace mansuba::themes
