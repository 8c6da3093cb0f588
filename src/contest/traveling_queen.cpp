#include "contest/traveling_queen.hpp"

#include <cstring>

#include "chess/tables.hpp"
#include "tour/fixed/small_search.hpp"
#include "tour/squares.hpp"

namespace mansuba::contest {
namespace {

void read_rank(WordReader& words, Scenario& scenario, std::size_t rank) {
  const std::string_view row = words.row("a row");
  for (std::size_t file = 0; file < row.size(); ++file) {
    const char symbol = to_upper(row[file]);
    if (symbol != '.' && symbol != 'N' && symbol != 'P' && symbol != 'Q' && symbol != 'B')
      words.fail(concat("unknown letter ", quote(character_at(row, file)), " in column ", file + 1,
                        ": expected Q, B, N, P or '.'"));
    if (file < 8) scenario.squares[8 * rank + file] = symbol;
  }
  if (row.size() != 8)
    words.fail(concat("this row has ", count_of(row.size(), "square"), ", not 8"));
  scenario.lines[rank] = words.line();
}

/// Watches the blank lines for a missing row, which would shift every later board.
struct Gaps {
  std::size_t last_line = 0;
  /// The rows since the last blank line.
  std::size_t run = 0;
  /// The first run that is not whole boards, unless later ones have made up for it.
  std::optional<InputError> odd_board{};

  void see_row(std::size_t line, bool starts_board) {
    if (line != last_line + 1) {
      if (starts_board) odd_board.reset();
      if (!starts_board && run > 1 && !odd_board)
        odd_board.emplace(concat("the board that starts here has ", run, " rows, not 8"),
                          last_line + 1 - run);
      run = 0;
    }
    ++run;
    last_line = line;
  }
};

/// As a `SmallBoard` numbers them.
chess::Bitboard squares_with(const Scenario& scenario, char symbol) {
  chess::Bitboard squares = 0;
  for (std::size_t row = 0; row < 8; ++row) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, &scenario.squares[8 * row], sizeof bytes);
    // The symbols are ASCII, so only a byte that matches stays below 128.
    const std::uint64_t differs = (bytes ^ chess::a_file * symbol) + chess::a_file * 127;
    squares |= (~differs >> 7 & chess::a_file) << (7 - row);
  }
  return squares;
}

/// Most boards are solved sooner than they become a `Puzzle`. Says whether this one was.
bool add_quick_answer(const Scenario& scenario, Meter& meter, std::string& output) {
  using tour::SmallBoard;
  const chess::Bitboard queens = squares_with(scenario, 'Q');
  const chess::Bitboard bishops = squares_with(scenario, 'B');
  if (!std::has_single_bit(queens) || !std::has_single_bit(bishops)) return false;
  std::array<chess::Bitboard, SmallBoard::most_targets> targets{};
  std::size_t count = 0;
  for (const int knight : Bits(squares_with(scenario, 'N'))) {
    if (count == targets.size()) return false;
    targets[count++] = chess::king_attacks(knight);
  }
  const std::optional<SmallBoard> board = tour::small_board_of(
      Role::queen, lowest_bit(queens), squares_with(scenario, '.') | queens,
      chess::king_attacks(lowest_bit(bishops)), std::span(targets).first(count));
  if (!board) {
    output += "impossible";
    return true;
  }
  const std::optional<tour::Route> route = search_small_board(*board, meter);
  if (!route) return false;
  const auto add = [&output](tour::Square square) {
    output += static_cast<char>('a' + square.file);
    output += static_cast<char>('1' + square.rank);
  };
  add(SmallBoard::square_at(board->start));
  for (const tour::Move& move : *route) add(move.to);
  return true;
}

}  // namespace

void read_scenarios(LineReader& lines, const std::function<void(const Scenario&)>& take) {
  // It reads a block ahead, and gives none of a block whose boards are shifted.
  constexpr std::size_t block_rows = 8 * 1024;
  WordReader words(lines);
  const std::size_t count = words.integer("the number of scenarios", 0, max_scenarios);
  Gaps gaps;
  std::vector<Scenario> block;
  const auto fail = [&](const std::string& cause) {
    throw gaps.odd_board.value_or(InputError(cause, words.line()));
  };
  const auto refuse_more = [&] {
    gaps.see_row(words.line(), true);
    read_rank(words, block.emplace_back(), 0);
    fail(concat("the count is ", count, ", but more follows that many boards"));
  };
  for (std::size_t row = 0; row < 8 * count;) {
    if (words.at_end())
      fail(concat("the file ends before row ", row % 8 + 1, " of board ", row / 8 + 1, " of ",
                  count));
    gaps.see_row(words.line(), row % 8 == 0);
    read_rank(words, row % 8 == 0 ? block.emplace_back() : block.back(), row % 8);
    const bool is_last = ++row == 8 * count;
    if (!is_last && row % block_rows != 0) continue;
    if (!is_last && gaps.odd_board) fail("");
    if (is_last && words.has_more_now() && !words.at_end()) refuse_more();
    for (const Scenario& scenario : std::exchange(block, {})) take(scenario);
  }
  if (!words.at_end()) refuse_more();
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
    if ((role == Role::queen && has_queen) || (role == Role::bishop && puzzle.end_beside))
      throw InputError(concat("the board has a second ", role_name(role)),
                       scenario.lines[index / 8]);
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

void judge_traveling_queen(LineReader& lines, const Write& write) {
  std::string output;
  std::size_t number = 0;
  const Budget budget;
  Meter meter(budget);
  read_scenarios(lines, [&](const Scenario& scenario) {
    if (output.size() > (1 << 20)) write(std::exchange(output, ""));
    output.append("Scenario #").append(std::to_string(++number)).append(":\n");
    if (!add_quick_answer(scenario, meter, output)) output += scenario_answer(to_puzzle(scenario));
    output += "\n\n";
  });
  write(output);
}

}  // namespace mansuba::contest
