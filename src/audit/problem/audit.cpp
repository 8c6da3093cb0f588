#include "audit/problem/audit.hpp"

#include <chrono>

#include "compose/difficulty.hpp"
#include "notation/line.hpp"
#include "problem/stipulation.hpp"

namespace mansuba::audit {
namespace {

/// Past this length a report gives the key, its threats and the second moves, unless asked for all.
constexpr int longest_play_in_full = 3;

problem::Options options_for(const input::ProblemTask& task, const ProblemRequest& request,
                             const problem::Stipulation& stipulation) {
  const input::Wishes& wishes = task.wishes;
  if (request.first && is_forced(stipulation) && !task.problem.after_key)
    return {.limit = request.limit, .first = true};
  const bool is_short = moves_in(stipulation, stipulation.plies) <= longest_play_in_full;
  const bool wants_all = request.tree ||
                         (request.follows_wishes &&
                          (wishes.variations || wishes.set_play || task.problem.after_key)) ||
                         (request.needs_play && is_short);
  return {.limit = std::min(request.limit, wishes.most_solutions.value_or(request.limit)),
          .depth = wants_all            ? problem::longest_problem
                   : request.needs_play ? 2
                                        : 0,
          .set_play = request.set_play || wishes.set_play,
          .refutations = std::max(wishes.refutations, request.tries ? 1 : 0),
          .after_key = task.problem.after_key && is_forced(stipulation)};
}

/// The last that applies of cooked, short and unsolvable. A search deepens, so even an unfinished
/// one has seen any short solution before a full one.
std::optional<Verdict> judge(const ProblemAudit& audit) {
  const problem::Solution& solution = audit.solution;
  // One key says nothing of the others.
  if (audit.options.first && solution.count > 0) {
    if (solution.plies == audit.part.stipulation.plies) return std::nullopt;
    return Verdict::short_solution;
  }
  if (solution.count < audit.intended().value_or(1))
    return solution.shortage ? std::nullopt : std::optional(Verdict::unsolvable);
  if (solution.count > 0 && solution.plies < audit.part.stipulation.plies)
    return Verdict::short_solution;
  if (audit.intended() && solution.count > *audit.intended()) return Verdict::cooked;
  return solution.shortage ? std::nullopt : std::optional(Verdict::sound);
}

void check_stated_keys(ProblemAudit& audit) {
  const bool has_all_keys =
      !audit.solution.shortage && !(audit.options.first && audit.solution.count > 0);
  if (audit.index > 0 || !has_all_keys || !is_forced(audit.part.stipulation)) return;
  const std::vector<Move>& keys = audit.solution.keys;
  for (const std::string_view word : audit.task.stated_keys) {
    const notation::Line line =
        notation::read_line(*audit.part.position, {&word, 1}, nullptr, audit.warnings);
    if (line.moves.empty() || std::count(keys.begin(), keys.end(), line.moves.front()) == 0)
      audit.warnings.push_back(concat("the stated key ", quote(word), " is no key"));
  }
}

}  // namespace

const problem::Twin* ProblemAudit::twin() const {
  const std::size_t number =
      index / task.problem.roles.size() + (task.problem.zero_position ? 1 : 0);
  return number == 0 ? nullptr : &task.problem.twins[number - 1];
}

std::string ProblemAudit::label() const {
  return concat(task.problem.twins.empty() ? "" : part.name + ") ", is_duplex() ? "duplex " : "");
}

std::optional<std::uint64_t> ProblemAudit::intended() const {
  if (task.intended) return task.intended;
  return is_forced(part.stipulation) ? std::optional<std::uint64_t>(1) : std::nullopt;
}

std::optional<int> ProblemAudit::length() const {
  if (solution.status != Status::solved) return std::nullopt;
  return static_cast<int>(moves_in(part.stipulation, part.stipulation.plies));
}

std::optional<int> ProblemAudit::difficulty() const {
  if (!length()) return std::nullopt;
  return compose::problem_difficulty(*part.position, part.stipulation, solution);
}

Verdicts ProblemAudit::verdicts() const {
  if (!part.position) return set_of(Verdict::invalid);
  const bool is_unique = length() && !options.first && solution.count == 1;
  return verdicts_for(solution.status, verdict) | (is_unique ? set_of(Verdict::unique) : 0);
}

void examine_parts(const input::ProblemTask& task, const ProblemRequest& request,
                   const Budget& budget, const std::function<void(const ProblemAudit&)>& found) {
  const auto start = std::chrono::steady_clock::now();
  Budget allowed = budget;
  if (task.wishes.seconds)
    allowed.seconds = std::min(*task.wishes.seconds, budget.seconds.value_or(*task.wishes.seconds));
  std::vector<problem::Part> parts = parts_of(task.problem);
  bool was_interrupted = false;
  bool was_cut = false;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    ProblemAudit audit{task, request, std::move(parts[index]), index, parts.size()};
    audit.options = options_for(task, request, audit.part.stipulation);
    if (audit.part.position) {
      audit.solution = solve(*audit.part.position, audit.part.stipulation, audit.options, allowed);
      audit.verdict = judge(audit);
      check_stated_keys(audit);
      if (audit.options.first && (task.wishes.set_play || task.wishes.refutations > 0))
        audit.warnings.emplace_back("--first gives no set play and no tries");
    }
    audit.was_interrupted = was_interrupted |= audit.solution.shortage.has_value();
    audit.was_cut = was_cut |=
        task.wishes.most_solutions && audit.solution.count > *task.wishes.most_solutions;
    audit.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    found(audit);
    if (audit.solution.shortage == Shortage::cancelled) return;
  }
}

}  // namespace mansuba::audit
