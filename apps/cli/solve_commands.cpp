#include "chess/perft.hpp"
#include "cli/batch.hpp"
#include "cli/resources.hpp"
#include "io/output.hpp"
#include "mansuba/notation.hpp"
#include "notation/tolls.hpp"

namespace mansuba::cli {
namespace {

/// For the commands that give one answer for each record.
template <class Audit, class Request, class Task = decltype(Audit::task)>
int answer_each(const BatchOptions& options, const Batch& batch,
                const typename Task::Defaults& defaults, const Request& request) {
  const auto solve = [&request](Task task, const Budget& budget, const auto& emit) {
    emit(examine(std::move(task), request, budget));
  };
  return audit_all<Audit, Task>(options, batch, defaults, solve);
}

}  // namespace

int run_mate(const MateOptions& options) {
  audit::MateRequest request = options.request;
  request.tree =
      request.tree || report::output_named<audit::MateAudit>(options.batch.output).needs_tree;
  return answer_each<audit::MateAudit>(options.batch, {}, options.moves, request);
}

int run_scan(const ScanOptions& options) {
  const Batch batch{.record_noun = "game", .takes_typed_positions = false, .always_sums_up = true};
  const auto solve = [&options](const input::GameTask& game, const Budget& budget,
                                const auto& emit) { scan(game, options.max_moves, budget, emit); };
  return audit_all<audit::Finding, input::GameTask>(options.batch, batch, options.moves, solve);
}

int run_walk(const WalkOptions& options) {
  const Batch batch{.bound_name = "toll", .takes_typed_positions = false, .read_ahead = 1};
  input::WalkTask::Defaults defaults;
  defaults.toll = options.default_toll;
  defaults.memory_bytes = spare_memory(options.batch.memory_megabytes, options.batch.jobs) /
                          std::min<std::size_t>(options.batch.inputs.size(), options.batch.jobs);
  if (!options.tolls.empty()) {
    defaults.rules.tolls =
        notation::parse_tolls(clean_text(join(options.tolls, ",", std::identity{})));
    defaults.rules.lives.reset();
  }
  if (options.lives) defaults.rules.lives = options.lives;
  defaults.rules.diagonal = options.diagonal;
  return answer_each<audit::WalkAudit>(options.batch, batch, defaults, options.request);
}

int run_tour(const TourOptions& options) {
  audit::TourRequest request = options.request;
  if (options.lists_all) request.options.list = options.list_limit;
  request.lists_in_san = options.batch.output == "text";
  return answer_each<audit::TourAudit>(options.batch, {}, options.puzzle, request);
}

int run_perft(const PerftOptions& options) {
  std::vector<std::string> warnings;
  const Position position = parse_fen(clean_text(options.fen), &warnings);
  for (const std::string& warning : warnings)
    io::write_stderr(concat("mansuba: warning: ", warning, '\n'));
  std::uint64_t total = options.depth == 0 ? 1 : 0;
  for (const Move move : options.depth == 0 ? std::vector<Move>{} : position.legal_moves()) {
    const std::uint64_t leaves =
        chess::perft(position.after(move), options.depth - 1, options.portable);
    io::write_stdout(concat(to_uci(move), ": ", leaves, '\n'));
    total += leaves;
  }
  io::write_stdout(concat(total, '\n'));
  return exit_ok;
}

}  // namespace mansuba::cli
