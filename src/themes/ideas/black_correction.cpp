// Any move of a black piece would parry the threats and allow a mate. One of his moves corrects
// that, and allows another.
#include "themes/patterns.hpp"

namespace mansuba::themes {

Lines black_correction(const Play& play) {
  using namespace chess;
  if (!play.is_mate_in(2)) return {};
  const Phase& key = *play.key;
  for (const int from : Bits(own_men(key.board) & ~key.board.pawns & ~key.board.kings)) {
    const Board lifted = pass(cleared(key.board, bit(from)));
    const auto is_allowed = [&lifted](Move move) { return mates(lifted, move); };
    if (!last_move_was_legal<Portable>(lifted) ||
        std::any_of(key.threats.begin(), key.threats.end(), is_allowed))
      continue;
    std::array<const Defence*, 2> random_and_correction{};
    for (const Defence& defence : key.defences) {
      if (defence.move.from != from || !defence.parries()) continue;
      const bool is_random =
          std::any_of(defence.answers.begin(), defence.answers.end(), is_allowed);
      random_and_correction[is_random ? 0 : 1] = &defence;
    }
    const auto [random, correction] = random_and_correction;
    if (random != nullptr && correction != nullptr)
      return {key.line(*random), key.line(*correction)};
  }
  return {};
}

}  // namespace mansuba::themes
