#pragma once

#include <set>

#include "audit/referee.hpp"
#include "mansuba/audit.hpp"
#include "notation/solution_text.hpp"

namespace mansuba::audit {

/// What came of following some stated moves.
struct Reading {
  /// `wrong_key`, `wrong_line` or `unchecked`, the gravest first, and why.
  std::optional<Verdict> fault{};
  std::string objection{};
  /// Some word was no move, or no legal one.
  bool has_unknown_word = false;
  bool has_illegal_move = false;
  std::size_t moves_read = 0;
  /// The keys, or the lines as far as they are right, that are given as solutions.
  std::vector<std::vector<Move>> lines{};
  bool has_partial_line = false;
  /// It gives some play as right, even if only as a cook.
  bool claims_play = false;
  std::vector<Variation> variations{};

  void add(Reading other);
};

/// Whether a first move, which has led to this point, is as good as any.
using IsKey = std::function<bool(const problem::Step&, const Referee::Point&)>;

/// Follows written moves from the turn `first` on, where ply `origin` is the starter's first.
/// Without `is_key` they only have to be legal.
Reading follow_written(const notation::WrittenSolution& written, std::size_t first, int origin,
                       const Language& language, Referee& referee, const IsKey& is_key);

/// The moves that a record states, which are held against each of its parts in turn.
class StatedSolution {
 public:
  explicit StatedSolution(const ChessPuzzle& puzzle);

  /// Whether it gives any move as right or wrong.
  [[nodiscard]] bool is_claim() const;
  /// As written; at least the key.
  [[nodiscard]] std::vector<std::string> main_line() const;

  /// Fills in what the answer says of the record's claims. Throws `OutOfBudget` and
  /// `std::bad_alloc`.
  Reading judge(Referee& referee, const IsKey& is_key, ChessAnswer& answer,
                std::vector<std::string>& warnings);

 private:
  enum Field : std::uint8_t { keys, avoided, solution, movetext };
  using Readings = std::array<Reading, 4>;
  using Turns = std::set<std::pair<Field, std::size_t>>;

  struct Hearing {
    Referee& referee;
    const IsKey& is_key;
    const ChessAnswer& answer;
    const Language& language;
    Turns& accepted;
  };

  /// All fields, as read in one language.
  struct Choice {
    Readings fields{};
    Reading all{};
    Turns accepted{};
  };

  [[nodiscard]] Choice read_in(const Language& language, Referee& referee, const IsKey& is_key,
                               const ChessAnswer& answer) const;
  [[nodiscard]] Reading read_section(Field field, std::size_t root, bool may_defer, bool is_pooled,
                                     const Hearing& hearing) const;
  [[nodiscard]] Reading read_field(Field field, const Hearing& hearing) const;

  const ChessPuzzle& puzzle_;
  /// Null for a field that the record lacks.
  std::array<std::unique_ptr<notation::WrittenSolution>, 4> texts_;
  /// The first moves, among those that could be for several parts, that were right in one.
  Turns accepted_;
};

}  // namespace mansuba::audit
