#include "audit/intention.hpp"

#include <algorithm>

#include "base/meter.hpp"

namespace mansuba::audit {
namespace {

using problem::Line;
using problem::Search;
using problem::Step;

const Step* step_for(std::span<const Step> steps, Move move) {
  const auto found = std::find_if(steps.begin(), steps.end(),
                                  [move](const Step& step) { return step.move == move; });
  return found == steps.end() ? nullptr : &*found;
}

/// The keys, or the lines, the shortest first.
void for_each_solution(const ChessAnswer& answer, std::size_t limit,
                       const std::function<void(const Line&)>& visit) {
  if (!is_forced(answer.part.stipulation))
    return for_each_line_by_length(answer.solution, answer.solution.play, limit, visit);
  for (const Step& key : answer.keys) {
    if (!is_idle_key(answer, key.move)) visit({key});
  }
}

/// The steps of `moves`, if a solution starts with them.
std::optional<Line> start_of_solution(const ChessAnswer& answer, const std::vector<Move>& moves) {
  std::span<const Step> steps = is_forced(answer.part.stipulation)
                                    ? answer.keys
                                    : steps_of(answer.solution, answer.solution.play);
  Line line;
  for (const Move move : moves) {
    const Step* step = step_for(steps, move);
    if (step == nullptr) return std::nullopt;
    line.push_back(*step);
    steps = steps_of(answer.solution, step->next);
  }
  return line;
}

/// Where the line leads, if its moves are legal.
std::optional<Search::Place> play_through(Search& search, const Line& line) {
  Search::Place place = 0;
  for (const Step& step : line) {
    if (step_for(search.steps(place, step.mover, step.move.to), step.move) == nullptr)
      return std::nullopt;
    place = search.after(place, step.move);
  }
  return place;
}

/// Whether a key or a whole line solves, or nothing where only the whole search can tell. In reflex
/// play a key that "solves" may be forbidden by a mate in one, but then nothing is sound either.
std::optional<bool> solves(Search& search, const problem::Stipulation& stipulation,
                           const Line& line) {
  const std::optional<Search::Place> end = play_through(search, line);
  if (!end) return false;
  if (stipulation.goal > problem::Goal::stalemate) return std::nullopt;
  if (is_forced(stipulation)) return search.succeeds(*end, stipulation.plies - 1);
  if (stipulation.play > problem::Play::help || line.back().next != problem::goal_reached)
    return std::nullopt;
  return search.sign(*end) ==
         (stipulation.goal == problem::Goal::mate ? problem::Sign::mate : problem::Sign::stalemate);
}

}  // namespace

Intention::Intention(Audit original, vary::Aim aim) : original_(std::move(original)), aim_(aim) {
  constexpr std::size_t most_known = 32;
  const ChessAnswer& answer = *original_.chess();
  count_ = answer.intended.value_or(1);
  const bool is_wrong =
      original_.claim == Verdict::wrong_key ||
      (original_.claim == Verdict::wrong_line && !is_forced(answer.part.stipulation));
  const Claims& claims = std::get<ChessPuzzle>(original_.record->puzzle).claims;
  const bool states_moves =
      !claims.keys.empty() || !claims.solution.empty() || claims.is_movetext_a_claim;
  needs_claims_ = aim != vary::Aim::idle && (is_wrong || (original_.error && states_moves));
  for (const std::vector<Move>& moves : answer.stated_lines) {
    const std::optional<Line> line = start_of_solution(answer, moves);
    if (line && !line->empty() && !needs_claims_) stated_.push_back(*line);
  }
  if (aim != vary::Aim::idle && original_.claim == Verdict::unchecked && stated_.empty())
    throw InputError(concat("the stated solution cannot be read: ", original_.objection));
  for_each_solution(answer, most_known, [this](const Line& line) { known_.push_back(line); });
  // Where it has too few solutions and states none, all of those are to be kept.
  if (stated_.empty() && !needs_claims_ && answer.solution.count < count_) stated_ = known_;
}

bool Intention::is_ruled_out_by_known_lines(Search& search) const {
  const problem::Stipulation& stipulation = original_.chess()->part.stipulation;
  const bool is_repair = aim_ == vary::Aim::repair;
  // A repair has the stated solutions. So if they are all that are meant, one more is a cook.
  const bool must_keep = is_repair && stated_.size() == count_;
  std::uint64_t solving = 0;
  std::uint64_t failing = 0;
  for (const Line& line : known_) {
    const auto is_its_start = [&line](const Line& stated) {
      return stated.size() <= line.size() &&
             std::equal(stated.begin(), stated.end(), line.begin(),
                        [](const Step& a, const Step& b) { return a.move == b.move; });
    };
    if (must_keep && std::any_of(stated_.begin(), stated_.end(), is_its_start)) continue;
    const std::optional<bool> result = solves(search, stipulation, line);
    if (result == true && (must_keep || ++solving > count_)) return true;
    failing += result == false ? 1 : 0;
  }
  // Where nothing is stated, all its solutions must be among the problem's.
  const std::uint64_t all = original_.chess()->solution.count;
  if (is_repair && stated_.empty() && !needs_claims_ && all >= count_ && all - failing < count_)
    return true;
  return is_repair && std::any_of(stated_.begin(), stated_.end(), [&](const Line& line) {
           return solves(search, stipulation, line) == false;
         });
}

bool Intention::rules_out(const problem::Part& version, const Budget& budget,
                          endgame::Tablebase& tablebase) const {
  if (aim_ == vary::Aim::idle) return false;
  const auto search = open_search(version, budget, &tablebase);
  search->ask(version.stipulation, {.limit = 0, .few_lines = true});
  if (is_ruled_out_by_known_lines(*search)) return true;
  if (is_forced(version.stipulation) || is_proof_game(version.stipulation)) return false;
  // The lines that an unfinished search has found are true.
  const problem::Solution some = search->solve();
  if (some.count > count_ || (some.count > 0 && some.plies < version.stipulation.plies))
    return true;
  if (some.shortage && some.shortage != Shortage::memory) throw OutOfBudget{*some.shortage};
  return !some.shortage && some.count < count_;
}

bool Intention::has_all_solutions_of(const ChessAnswer& version) const {
  bool has_all = true;
  for_each_solution(version, version.solution.count, [&](const Line& line) {
    const std::optional<Line> own = start_of_solution(*original_.chess(), moves_of(line));
    has_all &=
        own && (is_forced(version.part.stipulation) || own->back().next == problem::goal_reached);
  });
  return has_all;
}

bool Intention::is_kept_by(const Audit& version, const Budget& budget,
                           endgame::Tablebase& tablebase) const {
  const ChessAnswer& before = *original_.chess();
  const ChessAnswer& answer = *version.chess();
  if (!stated_.empty())
    return std::all_of(stated_.begin(), stated_.end(), [&answer](const Line& line) {
      return start_of_solution(answer, moves_of(line)).has_value();
    });
  if (!needs_claims_) return before.solution.count < count_ || has_all_solutions_of(answer);
  if (version.claim != Verdict::confirmed &&
      (version.claim != Verdict::wrong_line || !is_forced(answer.part.stipulation)))
    return false;
  if (original_.error || before.states_illegal_move) return true;
  // "Ra6" from another square is another move.
  const auto search = open_search(before.part, budget, &tablebase);
  bool are_same = true;
  for (const std::vector<Move>& moves : answer.stated_lines) {
    const std::optional<Line> line = start_of_solution(answer, moves);
    are_same &= line && play_through(*search, *line);
  }
  return are_same;
}

bool Intention::has_same_solutions(const Audit& version) const {
  constexpr std::uint64_t most_lines = 1'000'000;
  const ChessAnswer& before = *original_.chess();
  const ChessAnswer& answer = *version.chess();
  if (original_.error || answer.solution.count != before.solution.count ||
      answer.solution.plies < before.solution.plies ||
      idle_keys(answer).size() != idle_keys(before).size() ||
      (answer.past.illegal && !before.past.illegal))
    return false;
  if (answer.solution.count > most_lines) throw OutOfBudget{Shortage::memory};
  return has_all_solutions_of(answer);
}

}  // namespace mansuba::audit
