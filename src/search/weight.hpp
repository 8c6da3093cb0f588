#pragma once

#include <array>
#include <string_view>

/// Guesses at how good a move is, as weighted sums of its traits. A bad guess costs time and
/// nothing else. bench/tune fits the weights.
namespace mansuba::search {

/// A fitted number. A model may keep several sets of weights, a column for each.
struct Weight {
  constexpr Weight(std::string_view own_name, std::array<int, 4> values)
      : name(own_name), columns(values) {
    for (const char letter : name) slot = (slot * 31 + letter) % slots;
  }

  [[nodiscard]] int operator()(int column = 0) const;

  /// Only the tuner's build of the solvers has these, for what it is trying out.
  static constexpr std::size_t slots = 65'521;
  static std::array<std::array<int, 4>, slots> changes;

  std::string_view name;
  std::array<int, 4> columns;
  std::size_t slot = 0;
};

inline int Weight::operator()(int column) const {
#ifdef MANSUBA_TUNING
  return columns[column] + changes[slot][column];
#else
  return columns[column];
#endif
}

/// A cost, of which 256 stands for half the odds. The code that describes a move takes any such
/// type, so the tuner can pass one that records the traits. Where the column is a constant, the
/// compiler drops the traits that weigh nothing.
struct Cost {
  int column = 0;
  int total = 0;

  /// For a logarithm, or another trait that is measured in eighths.
  void add_eighths(const Weight& weight, int eighths) { total += weight(column) * eighths; }
  void add(const Weight& weight, int count) { add_eighths(weight, 8 * count); }
};

/// Eight times the binary logarithm of a positive number, to within one.
constexpr int eighths_of_log(unsigned number) {
  const int whole = 31 - __builtin_clz(number);
  return 8 * whole + static_cast<int>((number << 3 >> whole) & 7);
}

/// Grows slowly with `amount`, from 0 for none or less.
constexpr int log_of(int amount) { return eighths_of_log(1 + (amount > 0 ? amount : 0)); }

}  // namespace mansuba::search
