#pragma once

#include "audit/verdict.hpp"
#include "input/problem/task.hpp"

namespace mansuba::audit {

/// How moves are written for a person.
struct Spelling {
  const board::Language* language = &board::english;
  /// S for the knight and 0-0, as German and French have anyway.
  bool as_problemists = false;
};

struct ProblemRequest {
  std::size_t limit = 1000;
  bool set_play = false;
  bool tries = false;
  /// Follow the play to its end.
  bool tree = false;
  /// Stop at any one key. Help and series play is still solved in full.
  bool first = false;
  /// Follow as much of the play as a report shows, unless `tree` asks for all of it.
  bool needs_play = false;
  /// Take these choices from the record's own options, as Popeye does.
  bool follows_wishes = false;
  Spelling spelling{};
};

/// One part of a problem with its answer.
struct ProblemAudit {
  const input::ProblemTask& task;
  const ProblemRequest& request;
  problem::Part part;
  /// Its place among the problem's parts, and their number.
  std::size_t index;
  std::size_t parts;
  problem::Options options{};
  problem::Solution solution{};
  /// Nothing while the search has not settled it.
  std::optional<Verdict> verdict{};
  /// Since the problem's first part began.
  double seconds = 0;
  /// Whether some part so far was undecided, and whether some list was cut.
  bool was_interrupted = false;
  bool was_cut = false;
  std::vector<std::string> warnings{};

  [[nodiscard]] bool is_duplex() const { return index % task.problem.roles.size() == 1; }
  /// The twin that made this part; null for the diagram.
  [[nodiscard]] const problem::Twin* twin() const;
  /// "b) ", "b) duplex " or, for a problem of one part, nothing.
  [[nodiscard]] std::string label() const;
  /// Nothing for any number.
  [[nodiscard]] std::optional<std::uint64_t> intended() const;
  /// These two are known once it is solved. The length is as stipulated, without any half move.
  [[nodiscard]] std::optional<int> length() const;
  [[nodiscard]] std::optional<int> difficulty() const;
  [[nodiscard]] Verdicts verdicts() const;
};

/// Calls `found` for each part in turn. The budget is for each part.
void examine_parts(const input::ProblemTask& task, const ProblemRequest& request,
                   const Budget& budget, const std::function<void(const ProblemAudit&)>& found);

}  // namespace mansuba::audit
