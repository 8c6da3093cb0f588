#include "naive/random_positions.hpp"

#include <algorithm>
#include <array>

#include "mansuba/mate.hpp"
#include "mansuba/notation.hpp"

namespace naive {
namespace {

using namespace mansuba;

void put(Setup& setup, int square, Role role, Color color) {
  if (setup.men[square].role == Role::none) setup.men[square] = {role, color};
}

int near(Random& random, int square, int radius) {
  const int file = std::clamp(square % 8 + random.between(-radius, radius), 0, 7);
  return 8 * std::clamp(square / 8 + random.between(-radius, radius), 0, 7) + file;
}

/// White attacks. Rights are all claimed, and `Position` drops those that cannot be.
Setup random_setup(Random& random, int most_men) {
  constexpr std::array edges{0, 2, 3, 5, 7, 24, 31, 32, 39, 56, 57, 60, 60, 60, 63};
  Setup setup;
  setup.castling.fill(true);
  const int king = random.percent(85) ? random.pick(edges) : random.below(64);
  put(setup, king, Role::king, Color::black);
  put(setup, random.percent(25) ? 4 : near(random, king, 3), Role::king, Color::white);
  if (setup.men[4] == Piece{Role::king, Color::white})
    put(setup, 7 * random.below(2), Role::rook, Color::white);
  if (king == 60 && random.percent(60))
    put(setup, 56 + 7 * random.below(2), Role::rook, Color::black);
  if (random.percent(40)) put(setup, 48 + near(random, king, 2) % 8, Role::pawn, Color::white);
  if (random.percent(40)) {
    // Neighbouring pawns just after a double step, or just before one of either side.
    constexpr std::array<std::array<int, 2>, 3> ranks{{{4, 4}, {1, 3}, {4, 6}}};
    const auto [white_rank, black_rank] = random.pick(ranks);
    const int file = std::clamp(near(random, king, 1) % 8, 1, 6);
    put(setup, 8 * black_rank + file, Role::pawn, Color::black);
    put(setup, 8 * white_rank + file + 2 * random.below(2) - 1, Role::pawn, Color::white);
    setup.en_passant = 40 + file;
  }
  for (int left = random.between(1, std::max(1, most_men - 4)); left > 0; --left) {
    const Color color = random.percent(62) ? Color::white : Color::black;
    const auto role = static_cast<Role>(random.between(1, 5));
    put(setup, near(random, king, random.between(2, 7)), role, color);
  }
  return setup;
}

Setup with_colors_swapped(const Setup& setup) {
  Setup swapped = setup;
  for (int square = 0; square < 64; ++square)
    swapped.men[square ^ 56] = {setup.men[square].role, opponent(setup.men[square].color)};
  swapped.turn = Color::black;
  if (setup.en_passant) swapped.en_passant = *setup.en_passant ^ 56;
  return swapped;
}

}  // namespace

std::vector<Position> game_positions(std::size_t count, bool half_mates) {
  const Position start = parse_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -");
  Random random(1);
  std::vector<Position> positions;
  while (positions.size() < count) {
    Position position = start;
    for (int ply = 0; ply < 100 && !position.legal_moves().empty(); ++ply) {
      const bool wanted = half_mates && positions.size() % 2 == 0
                              ? !mate::mating_moves(position).empty()
                              : random.percent(5);
      if (wanted && positions.size() < count) positions.push_back(position);
      position = position.after(random.pick(position.legal_moves()));
    }
  }
  return positions;
}

Position random_position(Random& random, int most_men) {
  while (true) {
    const Setup setup = random_setup(random, most_men);
    try {
      return Position(random.percent(50) ? setup : with_colors_swapped(setup));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): draw again
    }
  }
}

}  // namespace naive
