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

}  // namespace

ScenarioReader::ScenarioReader(LineReader& lines)
    : words_(lines), count_(words_.integer("the number of scenarios", 0, max_scenarios)) {}

const Scenario* ScenarioReader::next() {
  if (given_ == block_.size()) read_block();
  return given_ < block_.size() ? &block_[given_++] : nullptr;
}

void ScenarioReader::read_block() {
  constexpr std::size_t block_rows = 8 * 1024;
  block_.clear();
  given_ = 0;
  for (const std::size_t end = std::min(rows_ + block_rows, 8 * count_); rows_ < end;) read_row();
  if (rows_ < 8 * count_) {
    if (odd_board_) throw InputError(*odd_board_);
  } else if (block_.empty() ? !words_.at_end() : words_.has_more_now()) {
    read_row();
    fail(concat("the count is ", count_, ", but more follows that many boards"));
  }
}

void ScenarioReader::read_row() {
  if (words_.at_end())
    fail(concat("the file ends before row ", rows_ % 8 + 1, " of board ", rows_ / 8 + 1, " of ",
                count_));
  if (words_.line() != last_line_ + 1) {
    if (rows_ % 8 == 0) {
      odd_board_.reset();
    } else if (run_length_ > 1 && !odd_board_) {
      odd_board_.emplace(concat("the board that starts here has ", run_length_, " rows, not 8"),
                         last_line_ + 1 - run_length_);
    }
    run_length_ = 0;
  }
  ++run_length_;
  last_line_ = words_.line();
  if (rows_ % 8 == 0) block_.emplace_back();
  read_rank(words_, block_.back(), rows_++ % 8);
}

void ScenarioReader::fail(const std::string& cause) const {
  if (odd_board_) throw InputError(*odd_board_);
  words_.fail(cause);
}

std::vector<Scenario> read_scenarios(LineReader& lines) {
  std::vector<Scenario> all;
  for (ScenarioReader reader(lines); const Scenario* scenario = reader.next();)
    all.push_back(*scenario);
  return all;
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
    const Role role = role_from_letter(scenario.squares[index]);
    const tour::Square square{index % 8, 7 - index / 8};
    if ((role == Role::queen && has_queen) || (role == Role::bishop && puzzle.end_beside)) {
      throw InputError(concat("the board has a second ", role_name(role)),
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
