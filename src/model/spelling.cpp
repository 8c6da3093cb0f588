#include <algorithm>

#include "mansuba/model.hpp"

namespace mansuba {

std::string spell(const problem::Step& step, const Spelling& spelling) {
  const Language& language = *spelling.language;
  const Move move = step.move;
  const bool captures = step.captured != Role::none;
  std::string text;
  if (step.kind == problem::Step::Kind::castling) {
    text = move.to > move.from ? "O-O" : "O-O-O";
  } else {
    const std::string from = square_name(move.from);
    if (step.role != Role::pawn) text += language.letter_of(step.role);
    if (step.role == Role::pawn ? captures : step.names_file) text += from[0];
    if (step.names_rank) text += from[1];
    if (captures) text += 'x';
    text += square_name(move.to);
    if (move.promotion != Role::none) text += {'=', language.letter_of(move.promotion)};
  }
  if (spelling.as_problemists || &language != &english) {
    std::replace(text.begin(), text.end(), 'N', 'S');
    if (step.kind == problem::Step::Kind::castling)
      std::replace(text.begin(), text.end(), 'O', '0');
  }
  if (step.sign == problem::Sign::check) text += '+';
  if (step.sign == problem::Sign::mate) text += '#';
  if (step.sign == problem::Sign::stalemate && spelling.marks_stalemate) text += '=';
  return text;
}

std::vector<int> move_numbers(const problem::Line& line, Color numbered) {
  std::vector<int> numbers;
  numbers.reserve(line.size());
  for (const problem::Step& step : line)
    numbers.push_back(numbers.empty() ? 1 : numbers.back() + (step.mover == numbered ? 1 : 0));
  return numbers;
}

std::string spell(const problem::Line& line, Color numbered, const Spelling& spelling) {
  const std::vector<int> numbers = move_numbers(line, numbered);
  std::string text;
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    // In a series the other side may be without a move for a while.
    if (text.ends_with('=')) text.pop_back();
    if (ply > 0) text += ' ';
    if (ply == 0 || line[ply].mover == numbered)
      text += concat(numbers[ply], line[ply].mover == numbered ? "." : "...");
    text += spell(line[ply], spelling);
  }
  return text;
}

}  // namespace mansuba
