#include "base/text.hpp"
#include "contest/kit/problem.hpp"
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

std::vector<Variant> petrick_variants() {
  return {
      {"accepted/transposed.cpp",
       "Takes Y as the file, which cannot matter.",
       {{"8 * (y - 1) + (x - 1)", "8 * (x - 1) + (y - 1)"}}},
      {"wrong_answer/stalemate_is_mate.cpp",
       "Forgets that mate needs a check.",
       {{"in_check(next, false) && ", ""}}},
      {"wrong_answer/white_ignores_check.cpp",
       "Lets White leave its own king in check.",
       {{"return !in_check(next, white);", "return white || !in_check(next, white);"}}},
      {"wrong_answer/no_discovered_check.cpp",
       "Asks only whether the man that moved gives check.",
       {{"if (in_check(next, false) &&",
         "int king = 0;\n      while (next[king].kind != 'K' || next[king].white) ++king;\n      "
         "if (attacks(next, to, king) &&"}}},
      {"wrong_answer/no_interposition.cpp",
       "Tries only king moves and captures for Black.",
       {{"if (try_move(board, false,",
         "if (board[from].kind != 'K' && board[to].kind == 0) continue;\n      if (try_move(board, "
         "false,"}}},
      {"wrong_answer/no_pins.cpp",
       "Takes any capture of a checking man for a defence.",
       {{"return !in_check(next, white);",
         "int king = 0;\n  while (board[king].kind != 'K' || board[king].white) ++king;\n"
         "  if (!white && from != king && board[to].white && attacks(board, to, king)) return "
         "true;\n  return !in_check(next, white);"}}},
      {"time_limit_exceeded/engine.cpp",
       "Runs a minimax six plies deep, and asks whether its score is mate in one.",
       {{"void solve(",
         "int score(const Board& board, bool white, int plies) {\n  if (plies == 0) return 0;\n  "
         "int best = -1000;\n  Board next{};\n"
         "  for (int move = 0; move < 64 * 64; ++move) {\n    if (!try_move(board, white, move / "
         "64, move % 64, next)) continue;\n"
         "    const int value = -score(next, !white, plies - 1);\n    if (value > best) best = "
         "value;\n  }\n"
         "  if (best > -1000) return best;\n  return in_check(board, white) ? -plies : "
         "0;\n}\n\nvoid solve("},
        {"(white_can_mate(board) ?", "(score(board, true, 6) == 5 ?"}}},
  };
}

}  // namespace

extern constexpr Problem petrick_problem{"petrick",
                                         true,
                                         250,
                                         judge_petrick,
                                         petrick::validate,
                                         petrick_kinds,
                                         petrick_variants,
                                         without_each_piece,
                                         check_petrick};

}  // namespace mansuba::contest
