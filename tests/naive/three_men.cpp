#include "naive/three_men.hpp"

#include <algorithm>
#include <cstdlib>

namespace naive {
namespace {

int files_apart(int a, int b) { return std::abs(a % 8 - b % 8); }
int ranks_apart(int a, int b) { return std::abs(a / 8 - b / 8); }
bool are_touching(int a, int b) { return files_apart(a, b) <= 1 && ranks_apart(a, b) <= 1; }

}  // namespace

ThreeMen::ThreeMen(char man)
    : man_(man), neighbours_(64), targets_(64), distances_(1 << 19, illegal) {
  if (man == 'P') promotions_ = {ThreeMen('Q'), ThreeMen('R'), ThreeMen('B'), ThreeMen('N')};
  for (int pair = 0; pair < 64 * 64; ++pair) {
    const int from = pair / 64;
    const int to = pair % 64;
    if (from != to && are_touching(from, to)) neighbours_[from].push_back(to);
    if (man != 'P' && attacks(from, to, -1)) targets_[from].push_back(to);
  }
  for (int i = 0; i < 1 << 19; ++i) {
    if (is_legal(i >> 13, i >> 7 & 63, i >> 1 & 63, i % 2 == 1)) distances_[i] = never;
  }
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = 0; i < 1 << 19; ++i) {
      if (distances_[i] == illegal) continue;
      const int found = i % 2 == 1 ? after_white_moves(i >> 13, i >> 7 & 63, i >> 1 & 63)
                                   : after_black_moves(i >> 13, i >> 7 & 63, i >> 1 & 63);
      changed = changed || found != distances_[i];
      distances_[i] = found;
    }
  }
}

bool ThreeMen::attacks(int from, int to, int obstacle) const {
  const int files = files_apart(from, to);
  const int ranks = ranks_apart(from, to);
  if (man_ == 'P') return files == 1 && to / 8 == from / 8 + 1;
  if (man_ == 'N') return files * ranks == 2;
  const bool has_line = (man_ != 'B' && files * ranks == 0) || (man_ != 'R' && files == ranks);
  if (from == to || !has_line) return false;
  const int step = (to - from) / std::max(files, ranks);
  for (int square = from + step; square != to; square += step) {
    if (square == obstacle) return false;
  }
  return true;
}

bool ThreeMen::is_legal(int white_king, int man, int black_king, bool white_moves) const {
  return man != white_king && man != black_king && !are_touching(white_king, black_king) &&
         (man_ != 'P' || (man >= 8 && man < 56)) &&
         !(white_moves && attacks(man, black_king, white_king));
}

int ThreeMen::after_white_moves(int white_king, int man, int black_king) const {
  int best = never;
  const auto consider = [&best](int after) {
    if (after != illegal) best = std::min(best, after + 1);
  };
  for (const int to : neighbours_[white_king]) consider(distance(to, man, black_king, false));
  for (const int to : targets_[man]) {
    if (attacks(man, to, white_king)) consider(distance(white_king, to, black_king, false));
  }
  if (man_ != 'P' || man + 8 == white_king || man + 8 == black_king) return best;
  consider(distance(white_king, man + 8, black_king, false));
  if (man < 16) consider(distance(white_king, man + 16, black_king, false));
  for (const ThreeMen& promoted : promotions_) {
    if (man >= 48) consider(promoted.distance(white_king, man + 8, black_king, false));
  }
  return best;
}

int ThreeMen::after_black_moves(int white_king, int man, int black_king) const {
  int longest = illegal;
  for (const int to : neighbours_[black_king]) {
    if (to == man && !are_touching(man, white_king)) return never;
    longest = std::max(longest, distance(white_king, man, to, true));
  }
  if (longest != illegal) return longest;
  return attacks(man, black_king, white_king) ? 0 : never;
}

}  // namespace naive
