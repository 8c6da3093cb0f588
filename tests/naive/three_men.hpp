#pragma once

#include <vector>

namespace naive {

/// White's moves to mate with a king and one man against a bare king, by going over every position
/// until nothing changes. It shares nothing with the library.
class ThreeMen {
 public:
  static constexpr int illegal = -1;
  static constexpr int never = 1000;

  /// One of QRBNP.
  explicit ThreeMen(char man);

  /// Squares are numbered a1, b1, ... h8.
  [[nodiscard]] int distance(int white_king, int man, int black_king, bool white_moves) const {
    return distances_[((white_king * 64 + man) * 64 + black_king) * 2 + (white_moves ? 1 : 0)];
  }

 private:
  [[nodiscard]] bool attacks(int from, int to, int obstacle) const;
  [[nodiscard]] bool is_legal(int white_king, int man, int black_king, bool white_moves) const;
  [[nodiscard]] int after_white_moves(int white_king, int man, int black_king) const;
  [[nodiscard]] int after_black_moves(int white_king, int man, int black_king) const;

  char man_;
  std::vector<ThreeMen> promotions_;
  /// For each square, where a king, and the man on an empty board, could go.
  std::vector<std::vector<int>> neighbours_;
  std::vector<std::vector<int>> targets_;
  std::vector<int> distances_;
};

}  // namespace naive
