// Black blocks a flight, and so lets White mate by a move that cuts its own guard of that square.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines somov_b2(const Play& play) {
  using namespace chess;
  if (!play.is_mate_in(2)) return {};
  Moves found;
  Lines lines;
  for (const Defence& defence : play.key->defences) {
    const int block = defence.move.to;
    const int king = king_square(defence.after, play.black());
    const Bitboard guards =
        attackers_of<Portable>(defence.after, block, play.white, occupied_squares(defence.after));
    for (const Move move : defence.answers) {
      const Mate mate(chess::play(defence.after, move));
      const auto is_cut = [&](int guard) { return has_bit(between(guard, block), move.to); };
      const Bits others(guards & ~bit(move.from));
      bool cuts = false;
      for (const int guard : others) cuts |= is_cut(guard);
      if (!defence.parries() || !has_bit(king_attacks(king), block) || !cuts ||
          mate.guards_of(block) != 0 || has(found, move))
        continue;
      found.push_back(move);
      lines.push_back(play.key->line({defence.move, move}));
    }
  }
  return if_shown(found.size() > 1, lines);
}

}  // namespace mansuba::themes
