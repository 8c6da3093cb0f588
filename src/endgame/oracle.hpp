#pragma once

#include <optional>

#include "endgame/castling.hpp"
#include "endgame/tablebase.hpp"

namespace mansuba::endgame {

/// One thread's use of the tables. It computes those of a material once the search has spent on
/// that material about as much as they cost, so they never much more than double the time.
class Oracle {
 public:
  /// Without a meter it only reads tables that other threads have computed.
  Oracle(Tablebase& tablebase, Meter* meter);
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;

  /// Any four men, and five with at most one pawn and no right to castle.
  static bool covers(const chess::Board& board);
  /// What the tables for a covered board cost from cold, in nodes of the search.
  static std::uint64_t price(const chess::Board& board);
  /// The memory that those tables need together. With less, computing one would drop another.
  static std::size_t bytes_for(const chess::Board& board);

  /// Says that a long search of this covered board is to come, which makes its tables pay sooner.
  void expect(const chess::Board& board, Color attacker);
  /// The distance, if the tables are there.
  std::optional<Distance> look_up(const chess::Board& board, Color attacker);
  /// For a search that would otherwise spend about `nodes` here: the distance, if the tables are
  /// there or now pay. Throws `OutOfBudget`.
  std::optional<Distance> consult(const chess::Board& board, Color attacker, std::uint64_t nodes);
  /// The distance at any price; nothing if the board is not covered. Throws `OutOfBudget` and
  /// `std::bad_alloc`.
  std::optional<Distance> insist(const chess::Board& board, Color attacker);

 private:
  /// A look for tables that are not there costs about a hundredth of this.
  static constexpr std::uint64_t nodes_between_looks = 5000;

  struct Account {
    /// The nodes searched with this material since the last failed attempt to compute its tables.
    std::uint64_t spent = 0;
    std::uint64_t next_look = nodes_between_looks;
  };
  /// Thrown in place of a table that is not to be computed.
  struct Missing {};

  std::optional<Distance> read(const chess::Board& board, bool may_compute);
  std::shared_ptr<const Table> fetch(const Ending& ending);
  [[nodiscard]] bool can_afford(const chess::Board& board) const;

  Tablebase& tablebase_;
  Meter* meter_;
  bool may_compute_ = false;
  TableReader reader_;
  CastlingGraph castling_;
  /// For each material.
  std::unordered_map<std::uint32_t, Account> accounts_;
};

}  // namespace mansuba::endgame
