#include "uci/commands.hpp"

#include <algorithm>
#include <map>

#include "mansuba/notation.hpp"
#include "mansuba/text.hpp"

namespace mansuba::uci {
namespace {

constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
constexpr std::string_view numbered_words =
    "mate depth nodes movetime wtime btime winc binc movestogo";

using Numbers = std::map<std::string_view, std::int64_t>;

/// Nothing for a word that is no move at all: the protocol has unknown words skipped.
std::optional<Move> move_in(std::string_view word, const Position& position) try {
  return parse_move(position, word);
} catch (const InputError& error) {
  if (error.code() != ErrorCode::malformed) throw;
  return std::nullopt;
}

/// A share of the clock, which always leaves some of it.
std::optional<double> milliseconds_for_move(Numbers& numbers, Color turn) {
  const bool is_white = turn == Color::white;
  const auto clock = numbers.find(is_white ? "wtime" : "btime");
  if (clock == numbers.end()) return std::nullopt;
  const auto left = static_cast<double>(clock->second);
  const auto moves = static_cast<double>(numbers["movestogo"] > 0 ? numbers["movestogo"] : 30);
  return std::min(left / moves + static_cast<double>(numbers[is_white ? "winc" : "binc"]) / 2,
                  left / 2);
}

}  // namespace

CountedPosition read_game(std::string_view text) {
  std::string_view kind = take_word(text);
  while (!kind.empty() && kind != "fen" && kind != "startpos") kind = take_word(text);
  if (kind.empty()) throw InputError("position needs startpos, or fen and a FEN");
  const std::size_t moves = std::min(text.find("moves"), text.size());
  const std::vector<std::string_view> words = split_words(text.substr(0, moves));
  // Words after a whole FEN are unknown ones, but a move among them has lost its "moves".
  const std::size_t fields = kind == "fen" ? std::min<std::size_t>(words.size(), 6) : 0;
  CountedPosition game =
      read_position(kind == "fen" ? join(std::span(words).first(fields), " ") : start_fen);
  for (const std::string_view word : std::span(words).subspan(fields)) {
    if (move_in(word, game.position)) throw InputError("position needs 'moves' before its moves");
  }
  text.remove_prefix(moves);
  take_word(text);
  // A word that is skipped here would give another position.
  for (const std::string_view move : split_words(text)) game.play(parse_move(game.position, move));
  return game;
}

Go read_go(std::string_view text, const Position& position) {
  Go go;
  Numbers numbers;
  bool lists_moves = false;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if (is_one_of(word, numbered_words)) {
      const std::optional<std::int64_t> number = parse_integer(take_word(text));
      if (!number) throw InputError(concat(word, " needs a whole number"));
      numbers[word] = std::max<std::int64_t>(*number, 0);
    } else if (is_one_of(word, "infinite ponder searchmoves")) {
      (word == "infinite" ? go.is_infinite : word == "ponder" ? go.ponders : lists_moves) = true;
    } else if (const auto move = lists_moves ? move_in(word, position) : std::nullopt) {
      go.moves.push_back(*move);
    }
  }

  const auto length = [](std::int64_t moves) {
    return static_cast<int>(std::min<std::int64_t>(moves, 1000));
  };
  if (numbers.contains("depth")) go.mate = (length(numbers["depth"]) + 1) / 2;
  if (numbers.contains("mate")) go.mate = length(numbers["mate"]);
  if (numbers.contains("nodes")) go.nodes = numbers["nodes"];
  const std::optional<double> milliseconds = numbers.contains("movetime")
                                                 ? static_cast<double>(numbers["movetime"])
                                                 : milliseconds_for_move(numbers, position.turn());
  if (milliseconds) go.seconds = *milliseconds / 1000;
  return go;
}

}  // namespace mansuba::uci
