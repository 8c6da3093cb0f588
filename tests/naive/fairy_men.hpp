#pragma once

#include <functional>
#include <string>
#include <vector>

/// How each man moves, said again without Betza's notation and without tables of routes.
namespace naive {

struct Spot {
  int file;
  int rank;

  friend bool operator==(const Spot&, const Spot&) = default;
  friend Spot operator+(Spot a, Spot b) { return {a.file + b.file, a.rank + b.rank}; }
};

struct Hit {
  Spot to;
  Spot victim;
  bool moves;
  bool captures;
};

struct Field {
  std::function<bool(Spot)> is_inside;
  std::function<bool(Spot)> is_occupied;
  /// 1 for White and -1 for Black.
  int forward = 1;
  bool is_einstein = false;
};

/// Where a man with Popeye's `code` can go or capture, whoever stands there.
std::vector<Hit> hits_of(const std::string& code, Spot from, const Field& field);

/// The own men's definitions that `hits_of` knows.
inline const std::vector<std::string> own_men{"X=(1,4)gNN", "Y=mAAcpZZ", "U=W(2,3)0lB"};

}  // namespace naive
