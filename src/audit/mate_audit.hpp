#pragma once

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

  [[nodiscard]] bool is_mated() const { return defeat && defeat->status == Status::solved; }
  /// Of either side's mate.
  [[nodiscard]] const std::vector<Move>& main_line() const {
    return is_mated() ? defeat->solution : result.solution;
  }
  [[nodiscard]] bool is_shortest() const { return is_mated() ? defeat->shortest : result.shortest; }
  /// The side that gets mated has none.
  [[nodiscard]] bool has_tries() const { return options.tries && !result.shortage && !is_mated(); }

  [[nodiscard]] Verdicts verdicts() const {
    return verdicts_for(result.status, claim) |
           (result.keys.size() > 1 ? set_of(Verdict::several_keys) : 0);
  }
};

MateAudit examine(input::MateTask task, const MateRequest& request, const Budget& budget);

}  // namespace mansuba::audit
