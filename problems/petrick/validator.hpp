// Every constraint of Petrick's input.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include "strict_reader.hpp"

namespace petrick {

struct Man {
  std::string kind;
  bool white;
  int x;
  int y;
};

using Men = std::vector<Man>;

inline bool is_taken(const Men& men, int x, int y) {
  return std::any_of(men.begin(), men.end(),
                     [=](const Man& man) { return man.x == x && man.y == y; });
}

// Pawns appear only in the position before a promotion, and are Black's.
inline bool reaches(const Men& men, const Man& man, int x, int y) {
  const int dx = x - man.x;
  const int dy = y - man.y;
  const int distance = std::max(std::abs(dx), std::abs(dy));
  if (man.kind == "pawn") return dy == -1 && std::abs(dx) == 1;
  if (man.kind == "knight") return std::abs(dx * dy) == 2;
  if (man.kind == "king" || distance == 0) return distance == 1;
  const bool on_a_line =
      (dx * dy == 0 && man.kind != "bishop") || (dx * dx == dy * dy && man.kind != "rook");
  for (int i = 1; on_a_line && i < distance; ++i) {
    if (is_taken(men, man.x + i * dx / distance, man.y + i * dy / distance)) return false;
  }
  return on_a_line;
}

inline Men::const_iterator king_of(const Men& men, bool white) {
  return std::find_if(men.begin(), men.end(),
                      [white](const Man& man) { return man.kind == "king" && man.white == white; });
}

inline bool is_checked(const Men& men, bool white) {
  const Man& king = *king_of(men, white);
  return std::any_of(men.begin(), men.end(), [&](const Man& man) {
    return man.white != white && reaches(men, man, king.x, king.y);
  });
}

// Whether White was out of check before this man moved, which Black's last move requires.
inline bool may_have_moved_last(const Men& men, std::size_t index, int x, int y) {
  const Man& now = men[index];
  const auto was_safe = [&](const std::string& kind, bool captured) {
    Men before = men;
    before[index] = {kind, false, x, y};
    if (captured) before.push_back({"knight", true, now.x, now.y});  // it matters only as a shield
    return !is_checked(before, true);
  };
  if (now.white || is_taken(men, x, y)) return false;
  if (reaches(men, now, x, y) && was_safe(now.kind, true)) return true;
  // The statement does not say which way Black's pawns ran; Y is taken as the rank.
  const bool may_have_promoted =
      now.kind != "king" && now.y == 1 && y == 2 && std::abs(x - now.x) <= 1;
  return may_have_promoted && was_safe("pawn", x != now.x);
}

inline bool black_has_last_move(const Men& men) {
  for (std::size_t index = 0; index < men.size(); ++index) {
    for (int square = 0; square < 64; ++square) {
      if (may_have_moved_last(men, index, square % 8 + 1, square / 8 + 1)) return true;
    }
  }
  return false;
}

inline Man read_man(strict::Reader& reader, const Men& earlier) {
  const std::size_t line = reader.line();
  const std::array<std::string, 5> kinds{{"king", "queen", "rook", "bishop", "knight"}};
  const std::string kind = reader.word("a kind of piece");
  strict::require(std::count(kinds.begin(), kinds.end(), kind) == 1, line,
                  "KIND must be king, queen, rook, bishop or knight");
  reader.space();
  const std::string colour = reader.word("a colour");
  strict::require(colour == "white" || colour == "black", line, "COLOUR must be white or black");
  reader.space();
  const int x = reader.integer("X", 1, 8);
  reader.space();
  const int y = reader.integer("Y", 1, 8);
  reader.line_end();

  strict::require(!is_taken(earlier, x, y), line, "no two pieces may share a square");
  int twins = 0;
  for (const Man& other : earlier) {
    if (other.kind != kind || other.white != (colour == "white")) continue;
    strict::require(kind != "king", line, "each side must have one king");
    strict::require(kind == "queen" || ++twins < 2, line,
                    "a side may have at most two " + kind + "s");
    strict::require(kind != "bishop" || (other.x + other.y + x + y) % 2 == 1, line,
                    "a side's bishops must stand on opposite colours");
  }
  return {kind, colour == "white", x, y};
}

inline void validate(strict::Reader& reader) {
  const int count = reader.integer("N", 1, 16);
  reader.line_end();
  Men men;
  while (static_cast<int>(men.size()) < count) men.push_back(read_man(reader, men));
  reader.file_end();
  strict::require(king_of(men, true) != men.end() && king_of(men, false) != men.end(), 1,
                  "each side must have one king");
  const auto king_line = [&men](bool white) {
    return static_cast<std::size_t>(king_of(men, white) - men.cbegin()) + 2;
  };
  strict::require(!is_checked(men, false), king_line(false),
                  "Black must not be in check with White to move");
  strict::require(
      black_has_last_move(men), king_line(true),
      "the position must be able to arise in a game, but no move of Black's leads to it");
}

}  // namespace petrick
