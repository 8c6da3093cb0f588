#include "cli/commands/command.hpp"
#include "cli/console.hpp"
#include "cli/selection.hpp"
#include "mansuba/session.hpp"

namespace mansuba::cli {
namespace {

struct ComposeOptions {
  /// Its length is taken from `moves`.
  compose::Specification specification;
  /// The puzzles are shared out among these lengths, the shortest first.
  std::optional<Range> moves;
  std::size_t count = 12;
  std::uint64_t seed = 1;
  std::optional<double> seconds;
  std::size_t memory_megabytes = default_megabytes;
  int jobs = available_cores();
  bool portable = false;
  std::string output_file = "-";
};

int run_compose(ComposeOptions& options) {
  const int usual_moves = options.specification.is_tour()
                              ? std::max(4, options.specification.kind == "visit"
                                                ? 0
                                                : options.specification.targets.value_or(0))
                              : 2;
  const Range range = options.moves.value_or(Range{usual_moves, usual_moves});
  std::vector<compose::Specification> specifications;
  try {
    for (int moves = range.least; moves <= range.most; ++moves) {
      specifications.push_back(options.specification);
      specifications.back().moves = moves;
      validate(specifications.back());
    }
  } catch (const InputError& error) {
    throw UsageError(concat("cannot compose this: ", error.what()));
  }
  std::atomic<bool>& stop = io::catch_stop_signals();
  Console console;
  std::optional<io::AtomicFile> file;
  if (options.output_file != "-") file.emplace(options.output_file);
  fit_address_space(options.jobs, options.memory_megabytes);
  Session session({options.seconds, spare_memory(options.memory_megabytes, options.jobs),
                   options.jobs, &stop, nullptr, options.portable});
  compose::Collection collection(options.seed);
  for (std::size_t i = 0; i < specifications.size(); ++i) {
    const std::size_t share =
        (options.count + specifications.size() - 1 - i) / specifications.size();
    const auto shortage =
        session.compose(specifications[i], share, collection, [&](const std::string& line) {
          file ? file->write(line + '\n') : console.print(line + '\n');
          console.show_status(concat(collection.size(), " of ", options.count));
        });
    if (collection.is_complete()) continue;
    console.tell(concat(stop       ? "Interrupted."
                        : shortage ? undecided_sentence(*shortage)
                                   : collection.why_hopeless(specifications[i]) + '.',
                        " Made ", collection.size(), " of ", options.count,
                        file ? "; no file is written.\n" : ".\n"));
    return exit_undecided;
  }
  if (file) file->commit();
  return exit_ok;
}

void read_board_size(const std::string& text, compose::Specification& specification) {
  const std::string lower = lowercase(text);
  const auto sides = split_words(lower, "x");
  const auto side = [&](std::string_view word) {
    const std::int64_t length = parse_integer(word).value_or(0);
    if (length < 1 || length > 99)
      throw InputError(concat("expected files and ranks such as 5x5, not ", quote(text)));
    return static_cast<int>(length);
  };
  specification.files = side(sides.size() == 2 ? sides[0] : "");
  specification.ranks = side(sides[1]);
}

}  // namespace

void add_compose(Command program) {
  const Command command =
      program.add("compose", "Make puzzles that have exactly one solution", R"(Examples:
  mansuba compose mate --count 6 --seed 1 --moves 1-2
  mansuba compose mate --count 2 --seed 1 --men KRNvKP | mansuba mate - --tree
  mansuba compose mate --count 2 --seed 1 --moves 1 --theme back-rank-mate
  mansuba compose stars --count 3 --seed 1 --moves 4 --targets 3 --board 5x5

The lines are EPD, for mate, solve, tour and lesson. The same arguments give the same lines.)");
  auto& options = command.runs<ComposeOptions>(run_compose);
  compose::Specification& specification = options.specification;
  command.raw("KIND", specification.kind, join(compose::kinds(), ", "))
      ->check(CLI::IsMember(compose::kinds()).description(""));
  command.number("--count N", options.count, "How many (default: 12)", 1, 1'000'000);
  command.seed(options.seed, "Another seed gives other puzzles (default: 1)");
  command.parsed("--moves N[-N]", options.moves,
                 "Their length, or a range to share them among (default: 2, and 4 for a tour)",
                 parse_range);
  command.parsed("--men KRNvKP|N", specification.material,
                 "White's and Black's men, or how many in all", compose::parse_material);
  command.offer(command.parsed("--theme NAME,...", specification.themes,
                               "Each mate or helpmate must show one of these", parse_themes),
                join(theme_names(), " "));
  command.number("--targets N", specification.targets, "A tour's stars, or the men to capture", 1,
                 compose::most_targets);
  command.text("--board 5x5", "A tour's files and ranks (default: 8x8)",
               [&](const std::string& text) { read_board_size(text, specification); });
  command.raw("-o,--output FILE", options.output_file, "Write to this file, whole or not at all");
  command.seconds(options.seconds, "Time for each puzzle (default: no limit)");
  command.megabytes(options.memory_megabytes);
  command.number("--jobs N", options.jobs, "Threads (default: all cores)", 1, 1024);
  command.flag("--portable", options.portable, "Search without BMI2 and AVX2");
}

}  // namespace mansuba::cli
