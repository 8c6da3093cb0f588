#include "compose/compose.hpp"

#include "chess/names.hpp"
#include "compose/composers.hpp"

namespace mansuba::compose {

std::string pattern_of(const board::Placement& placement,
                       const std::vector<board::Square>& targets) {
  std::string least;
  const int images = placement.files == placement.ranks ? 8 : 4;
  for (int image = 0; image < images; ++image) {
    const auto place = [&](board::Square square) {
      if ((image & 1) != 0) square.file = placement.files - 1 - square.file;
      if ((image & 2) != 0) square.rank = placement.ranks - 1 - square.rank;
      if ((image & 4) != 0) std::swap(square.file, square.rank);
      return board::index_of(square);
    };
    std::string pattern(64, '.');
    for (const board::Square target : targets) pattern[place(target)] = '*';
    for (const auto& [square, piece] : placement.men)
      pattern[place(square)] = chess::piece_letter(piece);
    if (least.empty() || pattern < least) least = pattern;
  }
  return least;
}

std::vector<Composition> compose(const Wish& wish, std::uint64_t seed, std::uint64_t attempt,
                                 const Budget& budget) {
  Random random(mix_bits(mix_bits(mix_bits(seed) + wish.moves) + attempt));
  Meter meter(budget);
  if (wish.is_tour()) return compose_tour(wish, random, meter);
  return (wish.kind == "mate" ? compose_mate : compose_helpmate)(wish, random, meter);
}

}  // namespace mansuba::compose
