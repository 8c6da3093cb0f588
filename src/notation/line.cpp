#include "notation/line.hpp"

#include <algorithm>

#include "chess/attacks.hpp"
#include "model/written_move.hpp"

namespace mansuba::notation {
namespace {

Line read_in(const Language& language, chess::Board board,
             std::span<const std::string_view> words) {
  Line line;
  line.moves.reserve(words.size());
  for (const std::string_view word : words) {
    MoveReading reading = read_move(board, word, language);
    if (reading.fault == MoveFault::no_move && is_null_move(word))
      reading.fault =
          chess::in_check<chess::Portable>(board) ? MoveFault::illegal : MoveFault::none;
    line.fault = reading.fault;
    if (line.fault != MoveFault::none) break;
    line.moves.push_back(reading.move);
    board = play_or_pass(board, reading.move);
  }
  return line;
}

/// How far a language could read a line, in half steps. Stopping at an illegal move is half a step
/// further than stopping at a word that is no move.
std::size_t progress_of(const Line& line) {
  return 2 * line.moves.size() + (line.fault == MoveFault::no_move ? 0 : 1);
}

}  // namespace

Line read_line(const Position& start, std::span<const std::string_view> words,
               const Language* language, std::vector<std::string>& warnings) {
  const chess::Board& board = chess::board_of(start);
  Line best = read_in(language != nullptr ? *language : english, board, words);
  if (language != nullptr || best.fault == MoveFault::none) return best;
  const Language* chosen = &english;
  std::size_t agreed = words.size();
  for (const Language& other : std::span(languages).subspan(1)) {
    Line line = read_in(other, board, words);
    if (progress_of(line) > progress_of(best)) {
      best = std::move(line);
      chosen = &other;
      agreed = words.size();
    } else if (chosen != &english && progress_of(line) == progress_of(best) &&
               line.moves != best.moves) {
      agreed = std::min<std::size_t>(
          agreed, std::mismatch(best.moves.begin(), best.moves.end(), line.moves.begin()).first -
                      best.moves.begin());
    }
  }
  if (agreed < best.moves.size()) {
    best.moves.resize(agreed);
    best.fault = MoveFault::ambiguous_language;
  }
  const auto could_be_english = [](std::string_view word) {
    return is_null_move(word) || parse_written_move(word, english);
  };
  if (chosen != &english && std::all_of(words.begin(), words.end(), could_be_english))
    warnings.push_back(
        concat("the moves are not legal in English, so their letters are read as ", chosen->name));
  return best;
}

}  // namespace mansuba::notation
