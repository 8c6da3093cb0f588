#include "cli/commands/batch_flags.hpp"
#include "mansuba/tour_notation.hpp"

namespace mansuba::cli {

void add_tour(Command program) {
  const Command command =
      program.add("tour", "Find the fewest moves that do every target", R"(Examples:
  mansuba tour examples/traveling-queen.in
  mansuba tour 8/8/8/8/8/8/8/N7 --rules land --targets h8,c3 --count
  mansuba tour 8/1n4B1/1r5p/8/7b/1r6/4n3/2B3k1 --rules maze
  mansuba tour 8/8/8/8/8/8/8/R7 --rules stars --targets a5,e5 --try 'Ra5 Re5')");
  struct TourBatch : Batch {
    bool lists_all = false;
    std::size_t list_limit = 100;
  };
  auto& batch = command.runs<TourBatch>([](TourBatch& given) {
    if (given.lists_all) given.question.tour.list = given.list_limit;
    return run_batch(given);
  });
  TourSettings& puzzle = batch.read.tour;
  const std::string all_rules =
      join(tour::all_rules(), ", ", [](auto& rules) { return rules.name; });
  const auto rules_named = [](std::string_view name) {
    return tour::rules_named(lowercase(name)).name;
  };
  command.offer(
      command.parsed("--rules NAME", puzzle.rules, all_rules + " (default: visit)", rules_named),
      replaced(all_rules, ",", ""));
  command.parsed("--targets a1,b2", puzzle.targets, "The squares to visit, land on or take",
                 tour::parse_squares);
  command.parsed("--end SQUARE", puzzle.end, "The last square", tour::parse_square);
  command
      .parsed("--end-beside SQUARE", puzzle.end_beside, "End next to this square",
              tour::parse_square)
      ->excludes("--end");
  command.flag("--ordered", puzzle.ordered, "A target counts only after those before it");
  command.flag("--avoid-attacked", puzzle.avoid_attacked, "Never stop where Black attacks");
  command.flag("--count", batch.question.tour.count, "Count the shortest routes");
  command.flag("--all", batch.lists_all, "List the shortest routes");
  command.number("--limit N", batch.list_limit, "The most to list (default: 100)", 1, 10'000'000)
      ->needs("--all");
  CLI::Option* attempt = command.parsed("--try MOVES", batch.question.attempt, "Judge this route");
  add_batch_flags(command, batch, Subject::tour);
  attempt->excludes("--epd");
}

}  // namespace mansuba::cli
