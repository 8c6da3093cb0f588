#include "audit/tour_audit.hpp"

#include "compose/difficulty.hpp"
#include "tour/squares.hpp"
#include "tour/validate.hpp"

namespace mansuba::audit {
namespace {

std::optional<Verdict> judge_par(std::optional<int> par, const tour::Result& result) {
  if (!par) return std::nullopt;
  if (result.status == Status::none || result.lower_bound > *par) return Verdict::refuted;
  if (!result.solution) return std::nullopt;
  const auto moves = static_cast<int>(result.solution->size());
  if (moves < *par) return Verdict::shorter;
  return moves == result.lower_bound ? std::optional(Verdict::confirmed) : std::nullopt;
}

}  // namespace

std::optional<int> TourAudit::difficulty() const {
  if (!length()) return std::nullopt;
  return compose::tour_difficulty(task.puzzle, *result.solution);
}

TourAudit examine(input::TourTask task, const TourRequest& request, const Budget& budget) {
  tour::validate(task.puzzle);
  std::optional<notation::Attempt> attempt;
  if (request.attempt) attempt = notation::follow_route(task.puzzle, *request.attempt);
  Meter meter(budget);
  std::deque<std::string> routes;
  const auto keep = [&](const tour::Route& route) {
    const std::string text =
        request.lists_in_san
            ? join(notation::route_san(task.puzzle, route), " ", std::identity{})
            : join(route, " ", [](const tour::Move& move) { return name_of(move); });
    constexpr std::size_t allocator_overhead = 24;
    meter.reserve(text.size() + sizeof(std::string) + allocator_overhead);
    routes.push_back(text);
  };
  tour::Result result =
      tour::solve_and_list(task.puzzle, {request.options, keep, request.watch}, meter);
  const std::optional<Verdict> claim = judge_par(task.par, result);
  return {std::move(task), request.options,    std::move(result),
          claim,           std::move(attempt), std::move(routes)};
}

}  // namespace mansuba::audit
