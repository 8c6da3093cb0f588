// Tours and walks.
#include "audit/examine.hpp"
#include "base/countdown.hpp"
#include "mansuba/tour_notation.hpp"
#include "notation/tour.hpp"

namespace mansuba::audit {
namespace {

Verdict judge_par(int par, const tour::Result& result) {
  if (result.status == Status::none || result.lower_bound > par) return Verdict::refuted;
  if (!result.solution) return Verdict::unchecked;
  const auto moves = static_cast<int>(result.solution->size());
  if (moves < par) return Verdict::shorter;
  return moves == result.lower_bound ? Verdict::confirmed : Verdict::unchecked;
}

void explain_no_walk(const WalkPuzzle& puzzle, const Countdown& countdown, WalkAnswer& answer) {
  // The cheapest walk can be far harder to find than it was to rule out the affordable ones, and
  // nobody asked for it.
  constexpr double most_seconds = 2;
  walk::Rules rules = puzzle.rules;
  rules.lives.reset();
  walk::Rules toll_free = rules;
  for (auto& toll : toll_free.tolls) toll.second = 0;
  const walk::Result any = walk::solve(puzzle.grid, toll_free, {}, countdown.left());
  answer.is_walled_in = any.status == Status::none;
  if (!any.walk) return;
  std::int64_t toll = 0;
  for (const char kind : any.walk->paid) toll += rules.tolls.at(kind);
  Budget brief = countdown.left();
  brief.seconds = std::min(brief.seconds.value_or(most_seconds), most_seconds);
  const walk::Result cheapest = walk::solve(puzzle.grid, rules, {}, brief);
  answer.enough_lives = 1 + (cheapest.walk ? std::min(toll, cheapest.walk->toll) : toll);
  answer.are_fewest_lives = cheapest.status == Status::solved;
}

}  // namespace

void examine_tour(const std::shared_ptr<const Record>& record, const Question& question,
                  const Budget& budget, endgame::Tablebase& /*tablebase*/,
                  const Session::Found& found) {
  const tour::Puzzle& puzzle = std::get<TourPuzzle>(record->puzzle).puzzle;
  validate(puzzle);
  Audit audit{record};
  TourAnswer& answer = audit.answer.emplace<TourAnswer>();
  if (question.attempt) {
    const notation::Attempt followed = notation::follow_route(puzzle, *question.attempt);
    audit.attempt = {static_cast<int>(followed.route.size()), 0, !followed.fault, followed.fault};
  }
  tour::Options options = question.tour;
  answer.limit = options.list;
  options.count |= question.answer_key;
  options.explains = true;
  options.take_route = [&](const tour::Route& route) {
    constexpr std::size_t allocator_overhead = 24;
    answer.routes.push_back(question.lists_routes_in_san ? join(to_san(puzzle, route), " ")
                                                         : join(route, " ", tour::to_uci));
    return answer.routes.back().size() + sizeof(std::string) + allocator_overhead;
  };
  const tour::Result& result = answer.result = tour::solve(puzzle, options, budget);
  audit.shortage = result.shortage;
  const int moves = result.solution ? static_cast<int>(result.solution->size()) : 0;
  if (const auto par = std::get<TourPuzzle>(record->puzzle).par)
    audit.claim = judge_par(*par, result);
  if (audit.attempt && !audit.attempt->fault && result.solution)
    audit.attempt->excess = std::max(audit.attempt->moves - moves, 0);
  conclude(audit, result.solution.has_value());
  if (audit.status == Verdict::solved) {
    audit.length = moves;
    if (result.count == 1U) audit.verdicts |= set_of(Verdict::unique);
  }
  found(std::move(audit));
}

void examine_walk(const std::shared_ptr<const Record>& record, const Question& question,
                  const Budget& budget, endgame::Tablebase& /*tablebase*/,
                  const Session::Found& found) {
  const auto& puzzle = std::get<WalkPuzzle>(record->puzzle);
  Budget left = budget;
  left.memory_bytes -= std::min(left.memory_bytes, puzzle.grid_bytes());
  const Countdown countdown(left);
  Audit audit{record};
  WalkAnswer& answer = audit.answer.emplace<WalkAnswer>();
  answer.result = puzzle.is_cut_short
                      ? walk::Result{.status = Status::undecided, .shortage = Shortage::memory}
                      : walk::solve(puzzle.grid, puzzle.rules, question.walk, left);
  if (answer.result.status == Status::none) explain_no_walk(puzzle, countdown, answer);
  audit.shortage = answer.result.shortage;
  conclude(audit, answer.result.walk.has_value());
  found(std::move(audit));
}

}  // namespace mansuba::audit
