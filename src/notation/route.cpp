
#include "model/written_move.hpp"
#include "notation/tour.hpp"
#include "tour/referee.hpp"
#include "tour/squares.hpp"

namespace mansuba {
namespace notation {
namespace {

/// A move as it was typed. The board supplies what it leaves out, such as the from-square.
struct Written : WrittenMove {
  std::string text;

  [[nodiscard]] std::optional<tour::Square> from() const {
    return from_file && from_rank ? std::optional(tour::Square{*from_file, *from_rank})
                                  : std::nullopt;
  }
};

/// One move, or several for a run of three or more squares.
void read_word(std::string_view word, std::vector<Written>& moves) {
  const bool has_lower_case = std::any_of(word.begin(), word.end(), is_lower);
  std::string spelled = has_lower_case ? std::string(word) : lowercase(word);
  std::vector<Written> run;  // last first
  std::optional<WrittenMove> move;
  while (!(move = parse_written_move(spelled, english, tour::max_side)) ||
         move->castling != Castling::none) {
    std::string_view rest = spelled;
    rest = rest.substr(0, rest.find_last_of("0123456789") + 1);
    const auto to = take_last_square(rest, tour::max_side);
    if (!rest.empty() && contains("x-:", rest.back())) rest.remove_suffix(1);
    const std::size_t kept = rest.size();
    const auto from = take_last_square(rest, tour::max_side);
    const auto step =
        parse_written_move(std::string_view(spelled).substr(rest.size()), english, tour::max_side);
    if (!to || !from || !step) throw InputError(concat(quote(word), " is not a move"));
    run.push_back({*step, name_of(*from) + name_of(*to)});
    spelled.resize(kept);
  }
  moves.push_back({*move, run.empty() ? std::string(word) : spelled});
  moves.insert(moves.end(), run.rbegin(), run.rend());
}

/// The men that the move could mean. Those that can make it come before all others.
std::vector<tour::Square> route_origins(const Written& written, const tour::Referee& referee) {
  if (const auto from = written.from()) return {*from};
  std::vector<tour::Square> named;
  std::vector<tour::Square> able;
  std::vector<tour::Square> able_pawns;
  for (const auto& [square, piece] : referee.board().men) {
    const bool fits =
        piece.color == Color::white && (written.role == Role::none || written.role == piece.role);
    if (!fits || written.from_file.value_or(square.file) != square.file ||
        written.from_rank.value_or(square.rank) != square.rank)
      continue;
    named.push_back(square);
    if (referee.impossibility({square, written.to, written.promotion})) continue;
    (piece.role == Role::pawn ? able_pawns : able).push_back(square);
  }
  // In SAN a move without a letter is a pawn's.
  return !able_pawns.empty() ? able_pawns : !able.empty() ? able : named;
}

std::optional<std::string> objection_to(const tour::Move& move, std::size_t index,
                                        const tour::Referee& referee) {
  if (!is_on_board(referee.board(), move.from) || !is_on_board(referee.board(), move.to))
    return concat("move ", index + 1, " leaves the board");
  const auto objection = referee.objection(move);
  return objection
             ? std::optional(concat("move ", index + 1, " (", name_of(move), ") ", *objection))
             : std::nullopt;
}

}  // namespace

Attempt follow_route(const tour::Puzzle& puzzle, std::string_view text,
                     std::string_view move_word) {
  std::vector<Written> moves;
  for (std::string_view word : split_words(text, ",.")) {
    // A fairy man is the only mover, so his code says nothing.
    for (const auto& [square, piece] : puzzle.men) {
      const std::string_view code = fairy::code_of(piece.role);
      if (piece.role > Role::king && piece.color == Color::white && word.starts_with(code) &&
          word.size() > code.size() + 1 && is_lower(word[code.size()]))
        word.remove_prefix(code.size());
    }
    if (!all_digits(word)) read_word(word, moves);
  }
  tour::Referee referee(puzzle);
  Attempt attempt;
  for (const Written& written : moves) {
    const std::vector<tour::Square> origins = route_origins(written, referee);
    if (&written == &moves.front() && !written.from() && origins.size() == 1 &&
        origins[0] == written.to)
      continue;  // the start square
    const std::string label =
        concat(move_word, ' ', attempt.route.size() + 1, " (", printable(written.text), ") ");
    const tour::Move move{origins.empty() ? written.to : origins[0], written.to, written.promotion};
    if (origins.size() > 1 && !referee.impossibility(move))
      throw InputError(ErrorCode::ambiguous_move,
                       label + "is ambiguous: add the square that it starts on");
    const auto objection = origins.size() == 1 ? referee.objection(move) : "fits no white man";
    if (objection) {
      attempt.fault = label + *objection;
      attempt.breaks_rule = true;
      return attempt;
    }
    referee.play(move);
    attempt.route.push_back(move);
  }
  if (const auto shortfall = referee.shortfall()) attempt.fault = "the route " + *shortfall;
  return attempt;
}

}  // namespace notation

namespace tour {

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
  std::vector<std::string> moves;
  for (const Move& move : route) {
    if (const auto fault = notation::objection_to(move, moves.size(), referee))
      throw InputError(ErrorCode::illegal_move, *fault);
    moves.push_back(referee.san(move));
    referee.play(move);
  }
  return moves;
}

std::optional<std::string> find_fault(const Puzzle& puzzle, const Route& route) {
  validate(puzzle);
  Referee referee(puzzle);
  for (std::size_t index = 0; index < route.size(); referee.play(route[index++])) {
    if (auto fault = notation::objection_to(route[index], index, referee)) return fault;
  }
  const auto shortfall = referee.shortfall();
  return shortfall ? std::optional("the route " + *shortfall) : std::nullopt;
}

}  // namespace tour
}  // namespace mansuba
