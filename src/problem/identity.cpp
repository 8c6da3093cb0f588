// Which changes to a diagram cannot matter to its play.
#include <algorithm>

#include "mansuba/duplicates.hpp"

namespace mansuba {
namespace {

constexpr int mirrors_files = 1;
constexpr int mirrors_ranks = 2;
constexpr int transposes = 4;

int image_of(int square, int symmetry) {
  square ^= ((symmetry & mirrors_files) != 0 ? 7 : 0) | ((symmetry & mirrors_ranks) != 0 ? 56 : 0);
  return (symmetry & transposes) != 0 ? square / 8 + square % 8 * 8 : square;
}

/// Castling, the opening position and a condition may tell left from right. A pawn or a fairy man
/// may tell forward from back.
int symmetries_of(const problem::Part& part, const Setup& setup) {
  if (is_proof_game(part.stipulation) || !part.conditions.empty() ||
      setup.castling != std::array<bool, 4>{})
    return 1;
  const auto has_direction = [](Piece man) { return man.role == Role::pawn || is_fairy(man); };
  return std::any_of(setup.men.begin(), setup.men.end(), has_direction) ? 2 : 8;
}

std::string conditions_of(const problem::Part& part, int flip) {
  std::vector<std::string> conditions = part.conditions;
  for (std::string& name : conditions) {
    const std::string_view side = name.starts_with("White") ? "White" : "Black";
    if (flip != 0 && name.starts_with(side))
      name.replace(0, side.size(), side == "White" ? "Black" : "White");
  }
  for (const auto& corners : part.exclusive_castlings)
    conditions.push_back(concat(std::min(corners[0] ^ flip, corners[1] ^ flip), '/',
                                std::max(corners[0] ^ flip, corners[1] ^ flip)));
  std::sort(conditions.begin(), conditions.end());
  return join(conditions, " ");
}

}  // namespace

std::string identity_of(const problem::Part& part) {
  const Setup setup = part.position ? part.position->setup() : part.setup;
  // The side with White's role becomes White, and plays up the board.
  const int flip = part.role == Color::white ? 0 : 56;
  const int symmetries = symmetries_of(part, setup);
  std::string least;
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    std::array<Piece, 64> men{};
    for (int square = 0; square < 64; ++square) {
      Piece& man = men[image_of(square ^ flip, symmetry)] = setup.men[square];
      man.color = man.is_neutral || man.color == part.role ? Color::white : Color::black;
    }
    std::string text;
    for (const Piece man : men) text += man.role == Role::none ? "." : fairy::token_of(man) + ' ';
    if (setup.en_passant) text += concat(image_of(*setup.en_passant ^ flip, symmetry));
    if (least.empty() || text < least) least = std::move(text);
  }
  int rights = int{setup.turn == part.role};
  for (int right = 0; right < 4; ++right)
    rights = 2 * rights + int{setup.castling[right ^ (flip == 0 ? 0 : 2)]};
  return concat(least, ' ', rights, ' ', to_string(part.stipulation), ' ',
                conditions_of(part, flip));
}

}  // namespace mansuba
