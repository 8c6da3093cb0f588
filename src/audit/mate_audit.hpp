#pragma once

#include "audit/answer_key.hpp"
#include "audit/mate_attempt.hpp"
#include "audit/verdict.hpp"
#include "input/tasks.hpp"
#include "mate/choices.hpp"
#include "proof/proof.hpp"

namespace mansuba::audit {

struct MateRequest {
  /// Overrides the length that a puzzle states.
  std::optional<int> max_moves{};
  bool first = false;
  bool tree = false;
  bool tries = false;
  /// Every dual and threat in the tree.
  bool choices = false;
  /// Leave out a tree that does not fit, and keep the rest of the answer.
  bool may_drop_tree = false;
  /// Ask first whether the side to move gets mated.
  bool mated = false;
  bool proof = false;
  /// With at most four men and no mate within the default limit, find how long it is.
  bool looks_further = false;
  /// The endgame tables that a batch shares.
  endgame::Tablebase* tablebase = nullptr;
  /// Someone's line, to be judged.
  std::optional<std::string> attempt{};
  /// The language of that line. It is never guessed, as an illegal move may be legal in another.
  const board::Language* language = &board::english;
  bool answer_key = false;
  /// The least limit for a puzzle that states no length.
  int least_max_moves = 0;
};

/// A mate task with its answer.
struct MateAudit {
  input::MateTask task;
  mate::Options options;
  mate::Result result;
  /// Nothing when the search did not settle the claim, or there is no length to confirm.
  std::optional<Verdict> claim{};
  /// For a wrong key or line: what is wrong, as in "it gives Ra5".
  std::string objection{};
  std::optional<mate::Choices> choices{};
  /// Set when it was asked whether the side to move gets mated.
  std::optional<mate::Defeat> defeat{};
  /// The length of the shortest mate, when a table shows one beyond the limit.
  std::optional<int> longer_mate{};
  std::optional<proof::Proof> proof{};
  /// Nothing when the budget ran out first.
  std::optional<MateAttempt> attempt{};
  std::optional<AnswerKey> answer_key{};

  [[nodiscard]] bool is_mated() const { return defeat && defeat->status == Status::solved; }
  /// Of either side's mate.
  [[nodiscard]] const std::vector<Move>& main_line() const {
    return is_mated() ? defeat->solution : result.solution;
  }
  [[nodiscard]] bool is_shortest() const { return is_mated() ? defeat->shortest : result.shortest; }
  /// The side that gets mated has none.
  [[nodiscard]] bool has_tries() const { return options.tries && !result.shortage && !is_mated(); }

  /// These two are of the side to move's mate, once that is solved.
  [[nodiscard]] std::optional<int> length() const {
    return result.status == Status::solved ? std::optional(result.moves) : std::nullopt;
  }
  [[nodiscard]] std::optional<int> difficulty() const;
  [[nodiscard]] std::optional<std::int64_t> rating() const { return task.source.rating; }

  [[nodiscard]] Verdicts verdicts() const;
};

/// Throws `InputError` for an attempt that cannot be read.
MateAudit examine(input::MateTask task, const MateRequest& request, const Budget& budget);

}  // namespace mansuba::audit
