#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "help/travel.hpp"
#include "search/node_index.hpp"

namespace mansuba::help {

/// What the mating side can do about a king on a given square: which flights it must leave for the
/// king's own men to block.
///
/// Sound because in a real final position each of its men stands on a square that `Travel` allows,
/// or has been taken, their moves add up to no more than it has, and each guards no more than it
/// would on an empty board. So the flights that are really blocked include one of the sets given.
class Nets {
 public:
  /// It forgets what it has worked out when that takes more than `most_bytes`.
  Nets(const Travel& travel, bool needs_check, std::size_t most_bytes)
      : travel_(travel), needs_check_(needs_check), most_bytes_(most_bytes) {}

  /// Sets the men and their moves for the calls that follow.
  void choose(const chess::Board& board, int moves);

  /// Where the king is not yet known to be safe from every net.
  [[nodiscard]] chess::Bitboard possible_kings() const { return ~force_->safe; }

  /// The least sets of flights to block. Valid until the next call.
  std::span<const chess::Bitboard> blocks_for(int king) {
    if (!has_bit(force_->known, king)) weave(king);
    const std::uint32_t start = force_->starts[king];
    return {blocks_.data() + start + 1, static_cast<std::size_t>(blocks_[start])};
  }

 private:
  /// Squares of the king's field that can be attacked at once, after so many moves.
  struct Guard {
    chess::Bitboard squares;
    int moves;
  };

  /// The nets of one placing of the men, with so many moves left.
  struct Force {
    chess::Bitboard known = 0;
    chess::Bitboard safe = 0;
    /// Into `blocks_`, where a count comes before the sets.
    std::array<std::uint32_t, 64> starts{};
  };

  /// Keeps only the guards that no other one beats in both squares and moves.
  static void add_unless_beaten(std::vector<Guard>& guards, Guard guard);
  const std::vector<Guard>& guards_of(int from, int king);
  void weave(int king);

  Travel travel_;
  bool needs_check_;
  std::size_t most_bytes_;
  chess::Board men_{};
  int moves_ = 0;
  Force* force_ = nullptr;
  search::StageMap<Force> forces_;
  std::vector<chess::Bitboard> blocks_;
  std::unordered_map<int, Travel::Arrivals> arrivals_;
  std::unordered_map<int, std::vector<Guard>> guards_;
  std::vector<Guard> woven_;
  std::vector<Guard> next_woven_;
};

}  // namespace mansuba::help
