#pragma once

#include <string_view>
#include <vector>

#include "mansuba/piece.hpp"

/// How a man moves, from Betza's notation, on a board of any size.
namespace mansuba::fairy {

/// As White sees it.
struct Offset {
  int files = 0;
  int ranks = 0;

  friend bool operator==(const Offset&, const Offset&) = default;
  friend Offset operator+(Offset a, Offset b) { return {a.files + b.files, a.ranks + b.ranks}; }
  friend Offset operator*(int times, Offset a) { return {times * a.files, times * a.ranks}; }
};

/// One way to move, from the man's own square. It is open when all of `empty` are, and a man of any
/// colour stands on each of `hurdles`.
struct Way {
  Offset to{};
  /// Where it captures. Only a locust lands elsewhere.
  Offset victim{};
  std::vector<Offset> empty{};
  std::vector<Offset> hurdles{};
  bool moves = true;
  bool captures = true;
  /// A step forwards, to which a pawn's rules for the first two ranks apply.
  bool is_pawn_step = false;
};

/// All that fit on a board of `side` squares a side. Throws `InputError`.
std::vector<Way> ways_of(std::string_view betza, int side = 8);

/// Of an orthodox man or one of the table. Empty for any other.
std::string_view betza_of(Role role);

}  // namespace mansuba::fairy
