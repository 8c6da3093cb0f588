// A libFuzzer target for each parser, chosen with --parser=NAME. A parser may refuse its input with
// an InputError; anything else that it throws, and any sanitizer report, is a finding.
#include <cstdlib>
#include <iostream>
#include <map>

#include "contest/kit/kit.hpp"
#include "mansuba/notation.hpp"
#include "mansuba/proof.hpp"
#include "mansuba/session.hpp"
#include "mansuba/sheet.hpp"
#include "mansuba/text.hpp"
#include "mansuba/write.hpp"
#include "notation/fen.hpp"
#include "notation/tour.hpp"
#include "tour/squares.hpp"

namespace {

using namespace mansuba;
using Target = std::function<void(const std::string&)>;

void require(bool holds) {
  if (!holds) std::abort();
}

/// What was read is also solved a little, and written in every format.
void answer(Record record, Subject subject, Question::Aim aim) {
  const std::atomic<bool> cancel = true;
  const auto* const chess = std::get_if<ChessPuzzle>(&record.puzzle);
  if (chess != nullptr && chess->problem.twins.size() > 5) return;
  const Question question{.aim = aim,
                          .tree = true,
                          .tries = true,
                          .answer_key = true,
                          .set_play = true,
                          .limit = 9,
                          .max_moves = 1,
                          .tour = {true},
                          .walk = {true}};
  constexpr std::array subjects{Subject::chess, Subject::game, Subject::tour, Subject::walk};
  if (subject == Subject::any) subject = subjects.at(record.puzzle.index());
  // A short problem is solved, so that its stated solution gets followed.
  const bool is_quick =
      subject == Subject::game ||
      (chess != nullptr && chess->problem.twins.empty() && chess->problem.stipulation.plies <= 3);
  Session session({.memory_bytes = 1 << 20, .cancel = is_quick ? nullptr : &cancel});
  for (const Audit& audit : session.solve(std::move(record), question)) {
    for (const OutputFormat* format : output_formats(subject))
      require(!Writer(format->name, subject).text_of(audit).empty() || audit.error ||
              format->is_per_record);
    picture(audit);
    if (audit.has(Verdict::solved)) exercise(audit);
  }
}

/// An empty `format` leaves the choice to the recognisers.
Target reader_of(Subject subject, const char* format,
                 Question::Aim aim = Question::Aim::automatic) {
  return [=](const std::string& text) {
    const ReadOptions options{.subject = subject, .format = format, .walk = {.toll = 1}};
    contest::read_text(text, [&](LineReader& lines) {
      read_entries(lines, options, [&](Entry entry) {
        try {
          if (std::optional<Record> record = entry.read()) answer(std::move(*record), subject, aim);
        } catch (const InputError& error) {
          require(!Writer("json").text_of(invalid_audit(entry.origin, error)).empty());
        }
      });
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
  if (text.size() % 3 == 0) parse_tolls(text);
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
    proof::verify(lines, {}, [](const proof::Checked& one) {
      require(one.line > 0 && (one.fault || !claim_of(one.proof).empty()));
    });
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
      {"petrick", reader_of(Subject::chess, "petrick")},
      {"mate-epd", reader_of(Subject::chess, "")},
      {"csv", reader_of(Subject::chess, "csv")},
      {"json", reader_of(Subject::chess, "json")},
      {"text", reader_of(Subject::chess, "text")},
      {"problem-text", reader_of(Subject::chess, "text", Question::Aim::stipulation)},
      {"problem-pgn", reader_of(Subject::chess, "pgn", Question::Aim::stipulation)},
      {"mixed", reader_of(Subject::any, "")},
      {"popeye", reader_of(Subject::chess, "popeye", Question::Aim::stipulation)},
      {"latex", reader_of(Subject::chess, "latex", Question::Aim::stipulation)},
      {"olive", reader_of(Subject::chess, "olive", Question::Aim::stipulation)},
      {"pgn", reader_of(Subject::game, "pgn")},
      {"grid", reader_of(Subject::walk, "")},
      {"traveling-queen", reader_of(Subject::tour, "traveling-queen")},
      {"tour-epd", reader_of(Subject::tour, "epd")},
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
