#include <set>

#include "contest/kit/problem_files.hpp"
#include "mansuba/text.hpp"

namespace mansuba::contest {
namespace {

void for_each_secret_test(const Problem& problem, const Subtask* subtask,
                          const std::function<void(const Test&)>& visit) {
  const std::string folder = subtask == nullptr ? "secret/" : concat("secret/", subtask->name, '/');
  std::set<std::string> inputs;
  for (const Generator& generator : problem.generators()) {
    for (std::size_t seed = 1; seed <= generator.tests; ++seed) {
      std::string input = generate(problem, generator.name, seed);
      if (subtask != nullptr) input = subtask->recast(std::move(input));
      if (!inputs.insert(input).second) continue;
      const std::string number = concat(1000 + inputs.size()).substr(1);
      visit({concat(folder, number, '-', generator.name), subtask, std::move(input)});
    }
  }
}

}  // namespace

void for_each_test(const Problem& problem, const std::function<void(const Test&)>& visit) {
  int samples = 0;
  for (const auto& [path, text] : problem_files()) {
    if (path.starts_with(concat(problem.name, "/samples/")))
      visit({concat("sample/", ++samples), nullptr, text});
  }
  if (problem.subtasks.empty()) for_each_secret_test(problem, nullptr, visit);
  for (const Subtask& subtask : problem.subtasks) for_each_secret_test(problem, &subtask, visit);
}

}  // namespace mansuba::contest
