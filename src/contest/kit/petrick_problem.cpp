#include "contest/kit/kit.hpp"
#include "contest/petrick.hpp"
#include "mansuba/mate.hpp"
#include "mansuba/notation.hpp"
#include "petrick/validator.hpp"

namespace mansuba::contest {
namespace {

std::vector<std::string> without_each_piece(const std::string& input) {
  const std::vector<std::string> lines = lines_of(input);
  std::vector<std::string> simpler;
  for (std::size_t dropped = 1; dropped < lines.size(); ++dropped) {
    std::string& text = simpler.emplace_back(concat(lines.size() - 2, '\n'));
    for (std::size_t i = 1; i < lines.size(); ++i) text += i == dropped ? "" : lines[i] + '\n';
  }
  return simpler;
}

/// The moves that leave Black the fewest replies are the ones that a solution took for mate.
std::string nearest_misses(const Position& position) {
  std::vector<std::pair<std::size_t, std::string>> misses;
  for (const Move move : position.legal_moves()) {
    const Position next = position.after(move);
    const std::vector<Move> replies = next.legal_moves();
    if (replies.empty()) misses.emplace_back(0, to_san(position, move) + " is stalemate");
    if (next.in_check())
      misses.emplace_back(replies.size(), concat(to_san(position, move), " is met by ",
                                                 to_san(next, replies.front())));
  }
  std::sort(misses.begin(), misses.end());
  misses.resize(std::min<std::size_t>(misses.size(), 3));
  return misses.empty() ? "no legal move gives check"
                        : join(misses, ", ", [](const auto& miss) { return miss.second; });
}

std::optional<std::string> check_petrick(LineReader& input, OutputLines& output) {
  const Position position = read_petrick(input);
  const bool is_an_answer = output.current() == "Checkmate!" || output.current() == "Bad Luck!";
  std::optional<std::string> difference =
      output.expect(std::string(trim(petrick_answer(position))));
  if (!difference) return output.expect(std::nullopt);
  if (!is_an_answer) return difference;
  const std::vector<Move> mates = mate::mating_moves(position);
  if (!mates.empty()) return concat("White mates with ", to_san(position, mates.front()));
  return concat("White has no mate", position.in_check() ? " and starts in check: " : ": ",
                nearest_misses(position));
}

}  // namespace

extern constexpr Problem petrick_problem{.name = "petrick",
                                         .uses_named_files = true,
                                         .seconds = 1,
                                         .memory_megabytes = 250,
                                         .judge = judge_petrick,
                                         .validate = petrick::validate,
                                         .generators = petrick_generators,
                                         .default_generators = 10,
                                         .simplify = without_each_piece,
                                         .check = check_petrick};

}  // namespace mansuba::contest
