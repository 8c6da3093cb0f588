#include "contest/traveling_queen.hpp"

#include "base/word_reader.hpp"
#include "tour/squares.hpp"

namespace mansuba::contest {
namespace {

void read_rank(WordReader& words, Scenario& scenario, std::size_t rank) {
  const std::string_view row = words.row("a row");
  for (std::size_t file = 0; file < row.size(); ++file) {
    const char symbol = to_upper(row[file]);
    if (symbol != '.' && symbol != 'N' && symbol != 'P' && symbol != 'Q' && symbol != 'B') {
      words.fail(concat("unknown letter ", quote(character_at(row, file)), " in column ", file + 1,
                        ": expected Q, B, N, P or '.'"));
    }
    if (file < 8) scenario.squares[8 * rank + file] = symbol;
  }
  if (row.size() != 8)
    words.fail(concat("this row has ", count_of(row.size(), "square"), ", not 8"));
  scenario.lines[rank] = words.line();
}

/// Blames the first board that blank lines set apart with too few or too many rows, if there is
/// one.
void blame_odd_board(const std::vector<Scenario>& scenarios, std::size_t rows) {
  const auto line_of = [&](std::size_t row) { return scenarios[row / 8].lines[row % 8]; };
  std::size_t first = 0;
  for (std::size_t row = 1; row <= rows; ++row) {
    if (row < rows && line_of(row) == line_of(row - 1) + 1) continue;
    const std::size_t length = row - first;
    if (length > 1 && length % 8 != 0 && row < rows) {
      throw InputError(concat("the board that starts here has ", length, " rows, not 8"),
                       line_of(first));
    }
    first = row;
  }
}

}  // namespace

std::vector<Scenario> read_scenarios(LineReader& lines) {
  WordReader words(lines);
  const auto count =
      static_cast<std::size_t>(words.integer("the number of scenarios", 0, max_scenarios));
  std::vector<Scenario> scenarios;
  std::size_t rows = 0;
  for (; rows <= 8 * count && !words.at_end(); ++rows) {
    if (rows % 8 == 0) scenarios.emplace_back();
    read_rank(words, scenarios.back(), rows % 8);
  }
  if (rows == 8 * count) return scenarios;
  blame_odd_board(scenarios, rows);
  if (rows > 8 * count)
    words.fail(concat("the count is ", count, ", but more follows that many boards"));
  words.fail(
      concat("the file ends before row ", rows % 8 + 1, " of board ", rows / 8 + 1, " of ", count));
}

std::string spell_scenarios(const std::vector<Scenario>& scenarios) {
  std::string text = concat(scenarios.size(), '\n');
  for (const Scenario& scenario : scenarios) {
    for (std::size_t rank = 0; rank < 8; ++rank)
      text.append(&scenario.squares[8 * rank], 8) += '\n';
    text += '\n';
  }
  return text;
}

tour::Puzzle to_puzzle(const Scenario& scenario) {
  tour::Puzzle puzzle;
  puzzle.men.reserve(32);
  puzzle.targets.reserve(16);
  bool has_queen = false;
  for (int index = 0; index < 64; ++index) {
    if (scenario.squares[index] == '.') continue;
    const Role role = chess::role_from_letter(scenario.squares[index]);
    const tour::Square square{index % 8, 7 - index / 8};
    if ((role == Role::queen && has_queen) || (role == Role::bishop && puzzle.end_beside)) {
      throw InputError(concat("the board has a second ", chess::role_name(role)),
                       scenario.lines[index / 8]);
    }
    has_queen = has_queen || role == Role::queen;
    if (role == Role::bishop) puzzle.end_beside = square;
    if (role == Role::knight) puzzle.targets.push_back(square);
    puzzle.men.push_back({square, {role, role == Role::queen ? Color::white : Color::black}});
  }
  if (!has_queen) throw InputError("the board has no queen (Q)", scenario.lines[0]);
  if (!puzzle.end_beside) throw InputError("the board has no bishop (B)", scenario.lines[0]);
  return puzzle;
}

std::string scenario_answer(const tour::Puzzle& puzzle) {
  const tour::Result result = tour::solve(puzzle);
  if (result.status == Status::undecided) throw std::bad_alloc();  // there is no limit but memory
  if (!result.solution) return "impossible";
  std::string answer;
  for (const tour::Man& man : puzzle.men) {
    if (man.piece.color == Color::white) answer = name_of(man.square);
  }
  for (const tour::Move& move : *result.solution) answer += name_of(move.to);
  return answer;
}

}  // namespace mansuba::contest
