#pragma once

#include <map>
#include <mutex>

#include "base/memory_pool.hpp"
#include "fairy/variant.hpp"
#include "search/key.hpp"

namespace mansuba::fairy {

/// Gives each position of one part a key of its own. Threads may share it.
class Keys {
 public:
  /// Positions with too many men for a key are numbered instead, and count against `memory`.
  Keys(const Variant& variant, MemoryPool& memory)
      : bits_(std::bit_width(unsigned{token_for(variant.kinds() - 1, both_sides)})),
        memory_(memory) {}

  /// Throws `std::bad_alloc`.
  search::Key operator()(const Board& board) {
    chess::PackedMen packed;
    packed.planes = {board.occupied(), Bitboard{board.kings[0]} << 7 | board.kings[1], 0, 0};
    std::size_t plane = 1;
    int room = 64 - 14;
    for (const int square : Bits(board.occupied())) {
      if (room < bits_) [[unlikely]] {
        if (++plane == packed.planes.size()) return numbered(board, packed);
        room = 64;
      }
      room -= bits_;
      packed.planes[plane] = packed.planes[plane] << bits_ | board.men[square];
    }
    return {packed, state_of(board)};
  }

  /// Whether no position that follows from this one has to be numbered. No move adds a man.
  [[nodiscard]] bool hold_all_men_of(const Board& board) const {
    return std::popcount(board.occupied()) <= (64 - 14) / bits_ + 2 * (64 / bits_);
  }

 private:
  static std::uint16_t state_of(const Board& board) {
    const Bitboard homes = (board.rights & 0xFF) | board.rights >> 56 << 1;
    const Bitboard unmoved = (homes & 3) | (homes >> 2 & 12) | (homes >> 3 & 48);
    const Bitboard passed = board.passed();
    const int slant =
        passed == 0 ? 0 : 2 + chess::file_of(lowest_bit(passed)) - chess::file_of(board.stepper);
    return static_cast<std::uint16_t>(unmoved << 10 | (board.stepper & 63) << 4 | slant << 2 |
                                      (has_several(passed) ? 2 : 0) | index_of(board.turn));
  }

  search::Key numbered(const Board& board, chess::PackedMen packed) {
    const std::lock_guard lock(mutex_);
    if (!numbers_.contains(board.men)) memory_.take(2 * sizeof(board.men));
    packed.planes.back() = numbers_.emplace(board.men, numbers_.size()).first->second;
    return {packed, state_of(board)};
  }

  int bits_;
  MemoryPool& memory_;
  std::mutex mutex_;
  std::map<std::array<Token, 64>, std::size_t> numbers_;
};

}  // namespace mansuba::fairy
