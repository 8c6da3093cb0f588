#pragma once

#include <deque>

#include "audit/verdict.hpp"
#include "input/tasks.hpp"
#include "notation/route.hpp"
#include "tour/listing.hpp"

namespace mansuba::audit {

struct TourRequest {
  tour::Options options{};
  /// Someone's route, to be judged.
  std::optional<std::string> attempt{};
  /// How listed routes are spelled. They are kept as text, so that making it counts as search time.
  bool lists_in_san = false;
  tour::Watch watch{};
};

/// A tour task with its answer.
struct TourAudit {
  input::TourTask task;
  tour::Options options;
  tour::Result result;
  /// Nothing when no par is stated, or the search did not settle it.
  std::optional<Verdict> claim;
  std::optional<notation::Attempt> attempt;
  /// The listed routes, each with blanks between its moves.
  std::deque<std::string> routes;

  /// How many moves longer the attempt is than the best route found.
  [[nodiscard]] std::size_t excess() const {
    if (!attempt || attempt->fault || !result.solution) return 0;
    return attempt->route.size() - std::min(attempt->route.size(), result.solution->size());
  }

  /// These two are known once it is solved.
  [[nodiscard]] std::optional<int> length() const {
    if (result.status != Status::solved) return std::nullopt;
    return static_cast<int>(result.solution->size());
  }
  [[nodiscard]] std::optional<int> difficulty() const;

  /// Only a tour whose routes were counted can be `unique`.
  [[nodiscard]] Verdicts verdicts() const {
    return verdicts_for(result.status, claim) |
           (length() && result.count == 1U ? set_of(Verdict::unique) : 0) |
           (attempt && (attempt->fault || excess() > 0) ? set_of(Verdict::failed) : 0);
  }
};

/// Throws `InputError`.
TourAudit examine(input::TourTask task, const TourRequest& request, const Budget& budget);

}  // namespace mansuba::audit
