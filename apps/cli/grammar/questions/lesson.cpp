#include "cli/grammar/batch_grammar.hpp"
#include "input/problem/mixed_reader.hpp"
#include "io/output.hpp"

namespace mansuba::cli {
namespace {

constexpr Help lesson_help{"Put mates, problems and routes on one worksheet", R"(Examples:
  mansuba lesson examples/tours.epd examples/problems.inp --sheet lesson.html --answers key.html
  mansuba lesson examples/tours.epd --only unique --sort difficulty --take 6 --sheet lesson.html

An EPD file may hold all three kinds.)"};

/// No other output names a puzzle that is left out, or that is not as its record states.
std::string remark_on(const input::Origin& origin, audit::Verdicts verdicts) {
  using audit::Verdict;
  const audit::Verdicts remarkable =
      verdicts & (audit::failed_checks | set_of(Verdict::none, Verdict::undecided));
  if (remarkable == 0) return "";
  const auto name = [](int verdict) { return audit::verdict_names[verdict]; };
  const bool is_solved = (verdicts & set_of(Verdict::solved)) != 0;
  return io::located(
             origin.file, origin.line,
             concat("warning: its verdict is ", join(Bits(remarkable), " and ", name),
                    is_solved ? "; the sheet has what was proved" : ", so it is left out")) +
         '\n';
}

/// Solves each kind of task as far as its answer key needs.
class Teacher {
 public:
  explicit Teacher(const BatchOptions& options)
      : options_(options), tablebase_(spare_memory(options.memory_megabytes, options.jobs)) {}

  void answer(const input::MixedTask& mixed, const input::Origin& origin, const Budget& budget,
              Reporter& reporter) {
    const auto show = [&]<class Audit>(const Audit& audit) {
      reporter.report.messages += remark_on(origin, audit.verdicts());
      present<Audit>(options_, origin, audit, nullptr, {}, reporter);
    };
    if (auto* mate = mixed.as<input::MateTask>()) {
      const audit::MateRequest request{
          .tablebase = &tablebase_,
          .answer_key = true,
          .least_max_moves = longest_selected_mate(options_.selection)};
      show(audit::examine(std::move(*mate), request, budget));
    } else if (auto* tour = mixed.as<input::TourTask>()) {
      show(audit::examine(std::move(*tour), {.options = {.count = true}}, budget));
    } else if (auto* walk = mixed.as<input::WalkTask>()) {
      show(audit::examine(std::move(*walk), {}, budget));
    } else {
      audit::examine_parts(*mixed.as<input::ProblemTask>(), {.needs_play = true}, budget, show);
    }
  }

 private:
  const BatchOptions& options_;
  endgame::Tablebase tablebase_;
};

int run_lesson(const BatchOptions& options) {
  Teacher teacher(options);
  const auto answer = [&teacher](const input::MixedTask& task, const input::Origin& origin,
                                 const Budget& budget, Reporter& reporter) {
    teacher.answer(task, origin, budget, reporter);
  };
  const Summary summary = options.sheet_file == "-" ? Summary::never : Summary::always;
  return answer_records<input::MixedTask>(options, {.summary = summary}, {}, answer);
}

}  // namespace

void add_lesson_command(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "lesson", lesson_help, run_lesson);
  add_input_options<input::MixedTask>(*command, commands, *options,
                                      "Files, - for standard input, or a FEN");
  add_sheet_options(*command, *options);
  command->get_option("--sheet")->required();
  add_selection_options(*command, commands, options->selection);
  add_grading_options(*command, commands, options->selection);
  add_resource_options(*command, *options);
}

}  // namespace mansuba::cli
