#pragma once

#include "audit/stated_solution.hpp"
#include "mansuba/session.hpp"

namespace mansuba::audit {

/// The work on one part of a chess record.
struct Examination {
  const ChessPuzzle& puzzle;
  const Question& question;
  problem::Search& search;
  StatedSolution& stated;
  Audit& audit;
  ChessAnswer& answer;

  /// Runs a search whose result the answer needs, so that without it the audit is undecided.
  void require(const std::function<void()>& work) const;
  /// Holds the stated moves against the part. Without `judges_key` they are only read.
  [[nodiscard]] Reading judge_moves(int plies, const IsKey& judges_key) const;
  /// Whether a first move is among the keys, or under `first` works too.
  [[nodiscard]] bool is_key(const problem::Step& step, const Referee::Point& point,
                            int plies) const;
};

/// The two questions.
void find_shortest_mate(const Examination& work);
void test_stipulation(const Examination& work);

/// In a study, adds the duals along the stated variations, as far as those hold.
void find_duals(const Examination& work, const std::vector<Variation>& stated);
/// Adds those of the best key, unless a stated key has been looked at.
void find_key_duals(const Examination& work);

/// Of a part whose search has ended.
std::vector<ShownTheme> find_themes(const Examination& work);

/// After a mate has been sought within `limit`. Throws `InputError` for text that is no move.
Attempt judge_attempt(const Examination& work, int limit);

/// Sets the status from the shortage, and adds it, the verdict and the claim to the set.
void conclude(Audit& audit, bool is_solved);

using Examine = void(const std::shared_ptr<const Record>& record, const Question& question,
                     const Budget& budget, endgame::Tablebase& tablebase,
                     const Session::Found& found);
Examine examine_chess, examine_game, examine_tour, examine_walk;

/// One legal position of `puzzle`, with no claims to judge.
Audit examine_position(const ChessPuzzle& puzzle, const Position& position,
                       const Question& question, const Budget& budget,
                       endgame::Tablebase& tablebase);

}  // namespace mansuba::audit
