#include "cli/compose.hpp"

#include "cli/grammar/commands.hpp"
#include "cli/resources.hpp"

namespace mansuba::cli {
namespace {

constexpr Help compose_help{"Make puzzles that have exactly one solution", R"(Examples:
  mansuba compose mate --count 6 --seed 1 --moves 1-2
  mansuba compose mate --count 2 --seed 1 --men KRNvKP | mansuba mate - --tree
  mansuba compose stars --count 3 --seed 1 --moves 4 --targets 3 --board 5x5

The lines are EPD, for mate, solve, tour and lesson. The same arguments give the same lines.)"};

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

void add_compose_command(CLI::App& app, Commands& commands) {
  const auto [command, options] = commands.add(app, "compose", compose_help, run_compose);
  compose::Specification& specification = options->specification;
  options->jobs = available_cores();
  command->add_option("KIND", specification.kind, join(compose::kinds(), ", ", std::identity{}))
      ->required()
      ->check(CLI::IsMember(compose::kinds()).description(""))
      ->type_name("");
  add_number(*command, "--count", options->count, "How many (default: 12)", 1, 1'000'000);
  add_parsed(*command, "--seed", options->seed, parse_seed,
             "Another seed gives other puzzles (default: 1)")
      ->type_name("N");
  add_parsed(*command, "--moves", options->moves, parse_range,
             "Their length, or a range to share them among (default: 2, and 4 for a tour)")
      ->type_name("N[-N]");
  add_parsed(*command, "--men", specification.material, compose::parse_material,
             "White's and Black's men, or how many in all")
      ->type_name("KRNvKP|N");
  add_number(*command, "--targets", specification.targets, "A tour's stars, or the men to capture",
             1, compose::most_targets);
  add_text(*command, "--board", "A tour's files and ranks (default: 8x8)",
           [&specification](const std::string& text) { read_board_size(text, specification); })
      ->type_name("5x5");
  command
      ->add_option("-o,--output", options->output_file, "Write to this file, whole or not at all")
      ->type_name("FILE");
  add_number(*command, "--jobs", options->jobs, "Threads (default: all cores)", 1, 1024);
  command->add_flag("--portable", options->portable, "Search without BMI2 and AVX2");
}

}  // namespace mansuba::cli
