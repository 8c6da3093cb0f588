#include "cli/grammar/batch_grammar.hpp"
#include "mansuba/tour_notation.hpp"

namespace mansuba::cli {
namespace {

constexpr Help tour_help{"Find the fewest moves that do every target", R"(Examples:
  mansuba tour examples/traveling-queen.in
  mansuba tour 8/8/8/8/8/8/8/N7 --rules land --targets h8,c3 --count
  mansuba tour 8/1n4B1/1r5p/8/7b/1r6/4n3/2B3k1 --rules maze
  mansuba tour 8/8/8/8/8/8/8/R7 --rules stars --targets a5,e5 --try 'Ra5 Re5')"};

struct TourCommand : Command {
  bool lists_all = false;
  std::size_t list_limit = 100;
};

int run_tour(const TourCommand& given) {
  Command command{given.options, given.batch};
  if (given.lists_all) command.batch.question.tour.list = given.list_limit;
  return run_batch(std::move(command));
}

}  // namespace

void add_tour_command(CLI::App& app, Commands& commands) {
  const auto [command, whole] = commands.add(app, "tour", tour_help, run_tour);
  TourSettings& puzzle = whole->batch.read.tour;
  const auto rules_named = [](std::string_view name) {
    return std::string(tour::rules_named(lowercase(name)).name);
  };
  add_parsed(*command, "--rules", puzzle.rules, rules_named,
             join(tour::all_rules(), ", ", [](const auto& rules) { return rules.name; }) +
                 " (default: visit)")
      ->type_name("NAME");
  commands.suggestions.push_back(
      {command->get_option("--rules"),
       join(tour::all_rules(), " ", [](const auto& rules) { return rules.name; })});
  add_parsed(*command, "--targets", puzzle.targets, tour::parse_squares,
             "The squares to visit, land on or take")
      ->type_name("a1,b2");
  CLI::Option* end =
      add_parsed(*command, "--end", puzzle.end, tour::parse_square, "The last square")
          ->type_name("SQUARE");
  add_parsed(*command, "--end-beside", puzzle.end_beside, tour::parse_square,
             "End next to this square")
      ->type_name("SQUARE")
      ->excludes(end);
  command->add_flag("--ordered", puzzle.ordered, "A target counts only after those before it");
  command->add_flag("--avoid-attacked", puzzle.avoid_attacked, "Never stop where Black attacks");
  command->add_flag("--count", whole->batch.question.tour.count, "Count the shortest routes");
  CLI::Option* all = command->add_flag("--all", whole->lists_all, "List the shortest routes");
  add_number(*command, "--limit", whole->list_limit, "The most to list (default: 100)", 1,
             10'000'000)
      ->needs(all);
  add_parsed(*command, "--try", whole->batch.question.attempt, std::identity{}, "Judge this route")
      ->type_name("MOVES");
  add_batch_options(*command, commands, *whole, Subject::tour,
                    "Files, - for standard input, or a FEN");
  command->get_option("--try")->excludes("--epd");
}

}  // namespace mansuba::cli
