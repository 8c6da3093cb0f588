#include "problem/engine.hpp"

#include "base/whole_build.hpp"
#include "model/conditions.hpp"
#include "problem/fairy_search.hpp"
#include "problem/orthodox_search.hpp"
#include "problem/proof_game_search.hpp"
#include "problem/study_search.hpp"

namespace mansuba::problem {
namespace {

void require_known(std::span<const FairyName> conditions) {
  std::vector<std::string> names;
  std::vector<FairyName> unknown;
  for (const FairyName& condition : conditions) {
    names.push_back(condition.name);
    if (fairy::condition_named(condition.name) == nullptr &&
        !fairy::definition_in(condition.name) && unknown.size() < 8)
      unknown.push_back(condition);
  }
  if (!unknown.empty())
    throw InputError(
        ErrorCode::unsupported,
        concat("the condition or remark ",
               join(unknown, ", ", [](auto& one) { return quote(one.name); }), " is not supported"),
        unknown.front().line)
        .advising("a mere remark goes before the stipulation, or in a comment");
  if (const std::optional<std::string> objection = fairy::objection_to(names))
    throw InputError(ErrorCode::unsupported, *objection, conditions.front().line);
}

bool has_orthodox_search(const Stipulation& stipulation) {
  return stipulation.goal <= Goal::stalemate &&
         stipulation.play <= (stipulation.series ? Play::self : Play::helpself);
}

}  // namespace

void Search::ask(const Stipulation& stipulation, const Options& options) {
  const auto require = [](bool holds, const char* cause) {
    if (!holds) throw InputError(ErrorCode::invalid_puzzle, cause);
  };
  const bool asks_length = options.shortest || options.mated;
  if (!asks_length) validate(stipulation);
  require(is_direct_mate(stipulation) || (!asks_length && options.duals == Duals::followed),
          "these options are for a direct mate");
  require(is_forced(stipulation) || !options.after_key,
          "help and series play have no key to start after");
  require(!is_forced(stipulation) || !options.first || asks_length || !asks_graph(options),
          "a search for any one key gives no variations, tries or set play");
  stipulation_ = stipulation;
  options_ = options;
  options_.shortest = asks_length;
}

void Search::conclude(Solution& solution, std::optional<Shortage> shortage) const {
  if (!shortage && notebook_ != nullptr && notebook_->is_split()) shortage = Shortage::split;
  solution.shortage = shortage;
  solution.status = status_of(shortage, solution.count > 0);
}

proof::Proof Search::certify(const Solution& /*solution*/) {
  throw InputError(ErrorCode::unsupported, "only an orthodox direct mate has a certificate");
}

Stipulation Search::proved_by(const Solution& solution) const {
  Stipulation proved = stipulation_;
  if (options_.shortest && solution.count > 0) proved.plies = 2 * ((solution.plies + 1) / 2) - 1;
  return proved;
}

void require_known_men(const Problem& problem) {
  if (problem.unknown_men.empty()) return;
  const FairyName& man = problem.unknown_men.front();
  throw InputError(ErrorCode::unsupported,
                   concat("the fairy piece ", quote(man.name), " is not supported"), man.line);
}

void validate(const Problem& problem) {
  require_known_men(problem);
  require_known(problem.conditions);
}

std::unique_ptr<Search> open_search(const Part& part, const Budget& budget,
                                    endgame::Tablebase* tablebase) {
  const bool is_orthodox = part.position && part.exclusive_castlings.empty();
  if (is_orthodox && has_orthodox_search(part.stipulation))
    return std::make_unique<OrthodoxSearch>(*part.position, budget, tablebase);
  require_whole_build();
  if (is_study(part.stipulation)) return std::make_unique<StudySearch>(part, budget, tablebase);
  if (is_orthodox && is_proof_game(part.stipulation))
    return std::make_unique<ProofGameSearch>(*part.position, budget, tablebase);
  return std::make_unique<FairySearch>(part, budget, tablebase);
}

Solution solve(const Part& part, const Options& options, const Budget& budget) {
  if (!part.error.empty()) throw InputError(ErrorCode::illegal_position, part.error);
  const std::unique_ptr<Search> search = open_search(part, budget, nullptr);
  search->ask(part.stipulation, options);
  return search->solve();
}

Solution solve(const Position& position, const Stipulation& stipulation, const Options& options,
               const Budget& budget) {
  return solve(
      {.name = "", .stipulation = stipulation, .setup = position.setup(), .position = position},
      options, budget);
}

}  // namespace mansuba::problem
