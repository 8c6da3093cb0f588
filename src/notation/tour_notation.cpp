#include "mansuba/tour_notation.hpp"

#include "mansuba/tour.hpp"
#include "model/written_move.hpp"
#include "notation/fen.hpp"
#include "notation/route.hpp"
#include "notation/tour_epd.hpp"
#include "tour/referee.hpp"

namespace mansuba::tour {
namespace {

/// Plays the route as far as it keeps the rules, and says why it does not.
std::optional<std::string> play_route(Referee& referee, const Route& route) {
  for (std::size_t i = 0; i < route.size(); ++i) {
    const Move& move = route[i];
    if (!is_on_board(referee.board(), move.from) || !is_on_board(referee.board(), move.to))
      return concat("move ", i + 1, " leaves the board");
    if (const auto objection = referee.objection(move))
      return concat("move ", i + 1, " (", name_of(move), ") ", *objection);
    referee.play(move);
  }
  return std::nullopt;
}

}  // namespace

Square parse_square(std::string_view text) {
  const std::string lower = lowercase(trim(text));
  std::string_view rest = lower;
  const auto square = notation::take_last_square(rest, max_side);
  if (!square || !rest.empty())
    throw InputError(concat(quote(text), " is not a square, such as e4"));
  return *square;
}

std::vector<Square> parse_squares(std::string_view text) {
  std::vector<Square> squares;
  for (const std::string_view word : split_words(text, ",")) squares.push_back(parse_square(word));
  return squares;
}

Puzzle parse_epd(std::string_view line) {
  const notation::FenFields fields = notation::split_fen(line);
  std::vector<std::string> faults;
  const auto operations = notation::parse_operations(fields.rest, faults);
  if (!faults.empty()) throw InputError(faults.front());
  Puzzle puzzle = notation::read_tour(fields.placement, operations);
  validate(puzzle);
  return puzzle;
}

std::string to_epd(const Puzzle& puzzle) {
  validate(puzzle);
  return notation::to_epd_fields(puzzle) +
         notation::spell_operations(notation::operations_of(puzzle));
}

Route parse_route(const Puzzle& puzzle, std::string_view text) {
  validate(puzzle);
  notation::Attempt attempt = notation::follow_route(puzzle, text);
  if (attempt.breaks_rule) throw InputError(ErrorCode::illegal_move, *attempt.fault);
  return std::move(attempt.route);
}

std::string to_uci(const Move& move) { return name_of(move); }

std::vector<std::string> to_san(const Puzzle& puzzle, const Route& route) {
  validate(puzzle);
  Referee referee(puzzle);
  if (const auto fault = play_route(referee, route))
    throw InputError(ErrorCode::illegal_move, *fault);
  return notation::route_san(puzzle, route);
}

std::optional<std::string> find_fault(const Puzzle& puzzle, const Route& route) {
  validate(puzzle);
  Referee referee(puzzle);
  if (auto fault = play_route(referee, route)) return fault;
  const auto shortfall = referee.shortfall();
  return shortfall ? std::optional("the route " + *shortfall) : std::nullopt;
}

}  // namespace mansuba::tour
