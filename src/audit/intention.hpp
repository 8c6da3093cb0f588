#pragma once

#include "mansuba/vary.hpp"
#include "problem/engine.hpp"

namespace mansuba::audit {

/// What a composer means by one part of a problem, and what else solves it. The same part of a
/// version is held against that.
class Intention {
 public:
  /// Throws `InputError` if the part states a solution that cannot be read, where that matters.
  Intention(Audit original, vary::Aim aim);

  /// The number of solutions that the record states, or shows by its lines.
  [[nodiscard]] std::optional<std::uint64_t> intended() const {
    return original_.chess()->intended;
  }
  /// The stated solution does not work, so only reading it again on a version tells if it is kept.
  [[nodiscard]] bool needs_claims() const { return needs_claims_; }

  /// Whether a version is shown not to be wished by the solutions that are known already, or by the
  /// first few of its own. Throws `OutOfBudget` and `std::bad_alloc`.
  [[nodiscard]] bool rules_out(const problem::Part& version, const Budget& budget,
                               endgame::Tablebase& tablebase) const;
  /// Of a sound version: whether it has the stated solution, or where none is stated, only
  /// solutions that the problem has.
  [[nodiscard]] bool is_kept_by(const Audit& version, const Budget& budget,
                                endgame::Tablebase& tablebase) const;
  /// Throws `OutOfBudget` if they are too many to compare.
  [[nodiscard]] bool has_same_solutions(const Audit& version) const;

 private:
  [[nodiscard]] bool is_ruled_out_by_known_lines(problem::Search& search) const;
  [[nodiscard]] bool has_all_solutions_of(const ChessAnswer& version) const;

  Audit original_;
  vary::Aim aim_;
  /// How many solutions are meant.
  std::uint64_t count_ = 1;
  bool needs_claims_ = false;
  std::vector<problem::Line> stated_;
  /// The first of its solutions, the shortest first.
  std::vector<problem::Line> known_;
};

}  // namespace mansuba::audit
