#include "cli/problems.hpp"

#include "cli/batch.hpp"
#include "input/problem/piece_list.hpp"

namespace mansuba::cli {

int solve_problems(const ProblemOptions& options) {
  audit::ProblemRequest request = options.request;
  const auto& output = report::output_named<audit::ProblemAudit>(options.batch.output);
  request.needs_play = output.needs_tree || !options.batch.sheet_file.empty();
  request.follows_wishes = output.name == "popeye";
  request.tree = request.tree || output.name == "pgn";
  if (options.defaults.language != nullptr) request.spelling.language = options.defaults.language;
  const auto is_typed = [](std::string_view argument) {
    return is_typed_fen(argument) || input::starts_piece_list(argument);
  };
  const auto solve = [&request](input::ProblemTask task, const Budget& budget, const auto& emit) {
    task.wishes.variations |= request.tree;
    examine_parts(task, request, budget, emit);
  };
  const Batch batch{.record_noun = "problem", .is_typed = is_typed, .summary = options.summary};
  return audit_all<audit::ProblemAudit, input::ProblemTask>(options.batch, batch, options.defaults,
                                                            solve);
}

}  // namespace mansuba::cli
