// A libFuzzer target for each parser, chosen with --parser=NAME. A parser may refuse its input with
// an InputError; anything else that it throws, and any sanitizer report, is a finding.
#include <cstdlib>
#include <iostream>
#include <map>

#include "contest/kit/problem.hpp"
#include "input/problem/mixed_reader.hpp"
#include "mansuba/notation.hpp"
#include "mansuba/proof.hpp"
#include "mansuba/text.hpp"
#include "notation/fen.hpp"
#include "notation/tolls.hpp"
#include "report/problem/pictures.hpp"
#include "tour/squares.hpp"

namespace {

using namespace mansuba;
using Target = std::function<void(const std::string&)>;

void require(bool holds) {
  if (!holds) std::abort();
}

/// What was read is also solved a little and written in every format.
template <class Audit, class Task, class Request>
void answer_as(Task task, const Request& request, const input::Origin& origin) {
  const std::atomic<bool> cancel = true;
  const Audit answer =
      audit::examine(std::move(task), request, {.memory_bytes = 1 << 20, .cancel = &cancel});
  for (const auto* output : report::outputs<Audit>())
    require(!output->text_of(origin, answer).empty());
  report::picture(origin, answer);
}

void use(input::MateTask task, const input::Origin& origin) {
  answer_as<audit::MateAudit>(std::move(task),
                              audit::MateRequest{.max_moves = 1, .tree = true, .answer_key = true},
                              origin);
}
void use(input::WalkTask task, const input::Origin& origin) {
  answer_as<audit::WalkAudit>(std::move(task), walk::Options{true}, origin);
}
void use(input::TourTask task, const input::Origin& origin) {
  answer_as<audit::TourAudit>(std::move(task), audit::TourRequest{{true}}, origin);
}
void use(const input::GameTask& game, const input::Origin& origin) {
  audit::scan(game, {.max_moves = 1, .answer_key = true}, {},
              [&origin](const audit::Finding& finding) {
                for (const auto* output : report::outputs<audit::Finding>())
                  require(!output->text_of(origin, finding).empty());
              });
}

void use(const input::ProblemTask& task, const input::Origin& origin) {
  const std::atomic<bool> cancel = true;
  const audit::ProblemRequest request{
      .limit = 9, .set_play = true, .tries = true, .needs_play = true};
  if (task.problem.twins.size() > 5) return;
  examine_parts(task, request, {.memory_bytes = 1 << 20, .cancel = &cancel},
                [&origin](const audit::ProblemAudit& part) {
                  for (const auto* output : report::outputs<audit::ProblemAudit>())
                    require(!output->text_of(origin, part).empty() || !part.part.position);
                  report::picture(origin, part);
                });
}

/// An empty `format` leaves the choice to the recognisers.
void use(const input::MixedTask& mixed, const input::Origin& origin) {
  std::visit([&origin](const auto& task) { use(*task, origin); }, mixed.task);
}

template <class Task>
Target reader_of(const char* format, const typename Task::Defaults& defaults = {}) {
  return [format, defaults](const std::string& text) {
    contest::read_text(text, [&](LineReader& lines) {
      const auto next = input::open_reader<Task>(lines, format, defaults);
      while (auto record = next()) {
        try {
          if (auto task = record->parse(record->origin)) use(std::move(*task), record->origin);
        } catch (const InputError& error) {
          report::invalid_json(record->origin, error.what());
        }
      }
    });
  };
}

void fuzz_lines(const std::string& text) {
  for (const std::string& line : contest::lines_of(text)) require(clean_text(line) == line);
}

/// Moves, routes and tolls, as arguments give them.
void fuzz_arguments(const std::string& text) {
  const Position position = parse_fen("r3k2r/1P4p1/8/2pP4/8/2N1N3/6p1/R3K2R w KQkq c6");
  tour::Puzzle puzzle = tour::puzzle_on(notation::parse_placement("1n6/P7/8/3p4/8/2N3N1/4P3/R7"));
  puzzle.rules = "capture";
  if (text.size() % 3 == 0) notation::parse_tolls(text);
  if (text.size() % 3 == 1) notation::follow_route(puzzle, text);
  const Move move = parse_move(position, trim(text));
  require(parse_move(position, to_san(position, move)) == move);
}

/// An input, or an input and an output with '|' between them.
void fuzz_kit(const std::string& text) {
  const std::size_t bar = text.find('|');
  for (const contest::Problem* problem : contest::problems()) {
    const std::string input = text.substr(0, bar);
    if (find_violation(*problem, input)) continue;
    try {
      find_mistake(*problem, input, text.substr(bar + 1));
    } catch (const InputError&) {
      require(false);  // what is valid must be solvable
    }
  }
}

void fuzz_proofs(const std::string& text) {
  contest::read_text(text, [](LineReader& lines) {
    input::ProofReader reader(lines);
    while (const auto located = reader.next()) {
      const auto fault = find_fault(located->proof);
      require(fault ? located->line_of(*fault) > 0 : !report::claim_of(located->proof).empty());
    }
  });
}

void fuzz_jocdesah(const std::string& text) { solve(contest::problem_named("jocdesah"), text); }

std::map<std::string, Target> targets() {
  return {
      {"lines", fuzz_lines},
      {"arguments", fuzz_arguments},
      {"kit", fuzz_kit},
      {"proof", fuzz_proofs},
      {"jocdesah", fuzz_jocdesah},
      {"petrick", reader_of<input::MateTask>("petrick")},
      {"mate-epd", reader_of<input::MateTask>("")},
      {"csv", reader_of<input::MateTask>("csv")},
      {"json", reader_of<input::MateTask>("json")},
      {"text", reader_of<input::MateTask>("text")},
      {"problem-text", reader_of<input::ProblemTask>("text")},
      {"problem-pgn", reader_of<input::ProblemTask>("pgn")},
      {"mixed", reader_of<input::MixedTask>("")},
      {"popeye", reader_of<input::ProblemTask>("popeye")},
      {"olive", reader_of<input::ProblemTask>("olive")},
      {"pgn", reader_of<input::GameTask>("pgn")},
      {"grid", reader_of<input::WalkTask>("", {.rules = {}, .toll = 1})},
      {"traveling-queen", reader_of<input::TourTask>("traveling-queen")},
      {"tour-epd", reader_of<input::TourTask>("epd")},
  };
}

/// libFuzzer's entry points take no context.
Target& chosen() {
  static Target target;
  return target;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  const std::string first = *count > 1 ? (*arguments)[1] : "";
  for (const auto& [name, target] : targets()) {
    if (first == "--parser=" + name) chosen() = target;
  }
  if (chosen()) return 0;
  for (const auto& target : targets())
    std::cout << target.first << std::endl;  // NOLINT(performance-avoid-endl)
  std::_Exit(first == "--list" ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try {
    chosen()(std::string(data, size));
  } catch (const InputError& error) {
    require(*error.what() != '\0');
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
