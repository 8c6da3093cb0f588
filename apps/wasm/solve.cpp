#include <utility>

#include "wasm/tasks.hpp"

namespace mansuba::wasm {
namespace {

/// `record` is what the command prints with --json.
template <class Audit>
Json reply_for(const Audit& audit, const Json& request, const std::string& summary) {
  return {{"record", Json::parse(report::output_named<Audit>("json").text_of({}, audit))},
          {"summary", summary},
          {"svg", report::picture({.id = request.value("title", "")}, audit)}};
}

Json solve_mate(const Json& request, const Budget& budget) {
  input::Origin origin;
  const Position start =
      after_played(task_in<input::MateTask>(request, {}, origin).position, request);
  const audit::MateAudit audit =
      audit::examine(input::MateTask{start},
                     {request.at("max").get<int>(), request.value("first", false)}, budget);
  Json reply = reply_for(audit, request, report::mate_summary(audit));
  reply["keys"] =
      report::array_of(audit.result.keys, [&start](Move key) { return to_san(start, key); });
  Position position = start;
  reply["line"] = report::array_of(audit.result.solution, [&position](Move move) {
    return to_san(std::exchange(position, position.after(move)), move);
  });
  return reply;
}

Json solve_walk(const Json& request, const Budget& budget) {
  const audit::WalkAudit audit = audit::examine(walk_task_in(request), walk::Options{}, budget);
  return reply_for(audit, request, report::walk_summary(audit));
}

Json solve_tour(const Json& request, const Budget& budget) {
  input::Origin origin;
  const audit::TourRequest asked{{.count = request.value("count", false)}};
  const audit::TourAudit audit =
      audit::examine(task_in<input::TourTask>(request, {}, origin), asked, budget);
  Json reply = reply_for(audit, request, report::tour_summary(audit));
  reply["line"] =
      notation::route_san(audit.task.puzzle, audit.result.solution.value_or(tour::Route{}));
  return reply;
}

}  // namespace

Json solve(const Json& request, const Budget& budget) {
  const Json& question = request.at("question");
  return (question == "mate"   ? solve_mate
          : question == "walk" ? solve_walk
                               : solve_tour)(request, budget);
}

}  // namespace mansuba::wasm
