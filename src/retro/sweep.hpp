#pragma once

#include "retro/pair_table.hpp"
#include "search/searcher.hpp"

namespace mansuba::retro {

/// Works out which two stations can be held at the same time, forwards from the opening position or
/// backwards from the diagram. A pair is at a level if it may be held with at most so many spare
/// moves lost, on the way from the start or to the end.
///
/// The pairs of the first position are given. A link then puts its new station in a pair with every
/// station that may stand by while it is made. A bystander must be off the link's path, in a pair
/// with the old station, in a pair with the new one in the opposite table, and in a pair with some
/// bystander of each other man. All of that holds for the men of a real game, so by induction over
/// its moves every pair of every position of it is found. Whose turn it is plays no part.
class Sweep {
 public:
  enum class Direction : bool { forwards, backwards };
  /// Whether only the men who are in a link's way must find a place, or all.
  enum class Care : bool { quick, thorough };

  Sweep(const Routes& routes, Care care, bool heeds_checks, search::NodeLimit& node_limit);

  /// Fills `table` up to `top`. For a side whose top is below its spare moves, lost moves are not
  /// counted. Says whether the last position has all its pairs.
  bool run(Direction direction, BySide top, PairTable& table, const PairTable& opposite);
  /// The links that the last run could make.
  [[nodiscard]] const std::vector<bool>& made() const { return made_; }

 private:
  /// A link as it is taken in the sweep's direction.
  struct Crossing {
    StationId from;
    StationId to;
    StationId partner_from;
    StationId partner_to;
  };

  void find_checks(Color color);
  void fill_level(BySide level, PairTable& table, const PairTable& opposite);
  /// Says whether it added a pair.
  bool make(std::size_t index);
  [[nodiscard]] bool find_bystanders(Crossing crossing, StationSet& others) const;
  [[nodiscard]] Men clear_path(const Link& link, StationSet& others) const;
  [[nodiscard]] bool is_known(StationId id, const StationSet& others) const;
  [[nodiscard]] bool narrow(StationSet& others, Men men) const;
  [[nodiscard]] Men avoid_checks(const Link& link, StationSet& others) const;
  [[nodiscard]] bool may_be_shielded(const StationSet& others, StationId king, StationId checker,
                                     Bitboard held) const;
  [[nodiscard]] StationId only_station(Man man, const StationSet& others) const;
  bool add_pairs(StationId id, const StationSet& others);

  [[nodiscard]] Row of_man(Man man) const { return &of_man_[man * words_]; }
  [[nodiscard]] Row on_square(int square) const { return &on_square_[square * words_]; }
  /// A word of the stations that may stand by together with this bystander.
  [[nodiscard]] std::uint64_t beside(StationId id, std::size_t word) const {
    return behind_[id * words_ + word] & ahead_[id * words_ + word];
  }

  const Routes& routes_;
  std::span<const Station> stations_;
  std::size_t words_;
  Care care_;
  bool heeds_checks_;
  search::NodeLimit& node_limit_;
  std::vector<std::uint64_t> on_square_;
  std::vector<std::uint64_t> of_man_;
  /// For a king's station, those that attack it on an empty board; for another, the king's that it
  /// attacks.
  std::vector<std::vector<StationId>> checks_;

  Direction direction_ = Direction::forwards;
  /// The links that keep to their level, in the order in which they are likely to be made, and the
  /// others.
  std::vector<std::uint32_t> free_links_;
  std::vector<std::uint32_t> dear_links_;
  std::vector<bool> made_;
  /// The levels of the link in hand: before it, after it, and after it in the opposite table.
  Row behind_ = nullptr;
  std::uint64_t* target_ = nullptr;
  Row ahead_ = nullptr;
};

}  // namespace mansuba::retro
