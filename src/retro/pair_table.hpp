#pragma once

#include <algorithm>

#include "retro/routes.hpp"

namespace mansuba::retro {

/// A set of stations, a bit each, in memory that belongs to something else.
using Row = const std::uint64_t*;

inline bool holds(Row row, StationId id) { return has_bit(row[id / 64], id % 64); }

/// A set of stations with its own memory. Only so many words of it are used as the stations need.
class StationSet {
 public:
  static constexpr std::size_t most_stations = 4096;

  void clear(std::size_t words) { std::fill_n(words_.begin(), words, 0); }
  void flip(StationId id) { words_[id / 64] ^= bit(id % 64); }
  [[nodiscard]] bool has(StationId id) const { return holds(words_.data(), id); }
  std::uint64_t& operator[](std::size_t word) { return words_[word]; }
  std::uint64_t operator[](std::size_t word) const { return words_[word]; }

 private:
  std::array<std::uint64_t, most_stations / 64> words_;  // not zeroed, as few words are used
};

/// Symmetric relations between stations, one for each level: a number of White's spare moves and a
/// number of Black's. A level holds all the pairs of those below it.
class PairTable {
 public:
  static std::size_t words_for(std::size_t stations) { return (stations + 63) / 64; }
  static std::size_t bytes_for(std::size_t stations, BySide top) {
    return (top[0] + 1) * (top[1] + 1) * stations * words_for(stations) * sizeof(std::uint64_t);
  }

  /// With no pairs, or with all.
  void reset(std::size_t stations, BySide top, bool is_full) {
    words_ = words_for(stations);
    level_words_ = stations * words_;
    top_ = top;
    bits_.assign(bytes_for(stations, top) / sizeof(std::uint64_t), is_full ? ~std::uint64_t{0} : 0);
  }

  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] BySide top() const { return top_; }
  /// The rows of all stations, one after another. The top stands for any higher level.
  [[nodiscard]] std::uint64_t* level(BySide level) { return bits_.data() + start_of(level); }
  [[nodiscard]] Row level(BySide level) const { return bits_.data() + start_of(level); }

  [[nodiscard]] bool holds_all(BySide at, const std::array<StationId, all_men>& ids) const {
    return std::all_of(ids.begin(), ids.end(), [&](StationId a) {
      return std::all_of(ids.begin(), ids.end(),
                         [&](StationId b) { return holds(level(at) + a * words_, b); });
    });
  }

 private:
  [[nodiscard]] std::size_t start_of(BySide level) const {
    return (std::min(level[0], top_[0]) * (top_[1] + 1) + std::min(level[1], top_[1])) *
           level_words_;
  }

  std::size_t words_ = 0;
  std::size_t level_words_ = 0;
  BySide top_{};
  std::vector<std::uint64_t> bits_;
};

}  // namespace mansuba::retro
