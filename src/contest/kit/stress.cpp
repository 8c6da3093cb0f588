
#include "contest/kit/kit.hpp"

namespace mansuba::contest {

Trial judge_run(const Problem& problem, const Runner& run, const std::string& input) {
  Trial trial = run(input);
  if (trial.outcome != Outcome::accepted) return trial;
  if (auto mistake = find_mistake(problem, input, trial.output)) {
    trial.outcome = Outcome::wrong_answer;
    trial.detail = std::move(*mistake);
  }
  return trial;
}

std::optional<Failure> find_failure(const Problem& problem, const Runner& run, std::size_t runs,
                                    std::uint64_t first_seed, const std::string& kind) {
  constexpr std::size_t rounds_per_large_round = 4;
  const std::vector<Generator> generators =
      kind.empty() ? problem.generators() : std::vector{Generator{kind, "", nullptr}};
  for (std::size_t round = 1; runs > 0; ++round) {
    for (const Generator& next : generators) {
      // A failure on a small input is easier to read, so large ones come later and less often.
      if (runs == 0 || (next.is_large && round % rounds_per_large_round != 0)) continue;
      --runs;
      Failure failure{next.name,
                      first_seed + round - 1,
                      generate(problem, next.name, first_seed + round - 1),
                      {}};
      failure.trial = judge_run(problem, run, failure.input);
      if (failure.trial.outcome != Outcome::accepted) return failure;
    }
  }
  return std::nullopt;
}

void shrink(const Problem& problem, const Runner& run, Failure& failure,
            const std::function<bool()>& may_go_on) {
  for (bool has_shrunk = true; has_shrunk;) {
    has_shrunk = false;
    for (std::string& input : problem.simplify(failure.input)) {
      if (!may_go_on()) return;
      if (find_violation(problem, input)) continue;
      Trial trial = judge_run(problem, run, input);
      if (trial.outcome != failure.trial.outcome) continue;
      failure.input = std::move(input);
      failure.trial = std::move(trial);
      has_shrunk = true;
      break;
    }
  }
}

}  // namespace mansuba::contest
