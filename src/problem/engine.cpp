#include "problem/engine.hpp"

namespace mansuba::problem {

const Engine& engine_for(const Problem& problem) {
  std::optional<InputError> refusal;
  for (const Engine* engine : {&orthodox_engine}) {
    refusal = engine->refusal(problem);
    if (!refusal) return *engine;
  }
  throw InputError(*refusal);
}

void validate(const Problem& problem) { std::ignore = engine_for(problem); }

}  // namespace mansuba::problem
