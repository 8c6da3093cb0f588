#include "notation/route.hpp"

#include "tour/referee.hpp"
#include "tour/squares.hpp"

namespace mansuba::notation {
namespace {

/// Removes a square's name from the end of `text`.
std::optional<tour::Square> take_last_square(std::string_view& text) {
  std::size_t digits = 0;
  while (digits < text.size() && is_digit(text[text.size() - 1 - digits])) ++digits;
  if (digits == 0 || digits > 2 || digits == text.size()) return std::nullopt;
  const char file = text[text.size() - 1 - digits];
  const auto rank = static_cast<int>(parse_integer(text.substr(text.size() - digits)).value_or(0));
  if (!is_lower(file) || rank == 0) return std::nullopt;
  text.remove_suffix(digits + 1);
  return tour::Square{file - 'a', rank - 1};
}

/// A written move. What it leaves out is taken from the board.
struct Written {
  std::string text;
  tour::Square to;
  std::optional<tour::Square> from{};
  Role role = Role::none;
  /// A file or a rank that tells two men apart.
  std::string hint{};
  Role promotion = Role::none;
};

/// One move, or several for a run of three or more squares.
void read_word(std::string_view word, std::vector<Written>& moves) {
  const bool has_lower_case = std::any_of(word.begin(), word.end(), is_lower);
  const std::string spelled = has_lower_case ? std::string(word) : lowercase(word);
  std::string_view text = spelled;
  while (!text.empty() && contains("+#!?", text.back())) text.remove_suffix(1);
  const Role promotion = text.empty() ? Role::none : chess::role_from_letter(text.back());
  if (promotion != Role::none)
    text.remove_suffix(text.size() > 1 && text[text.size() - 2] == '=' ? 2 : 1);
  std::vector<tour::Square> squares;  // last first
  while (const auto square = take_last_square(text)) {
    squares.push_back(*square);
    if (text.ends_with('x') || text.ends_with('-') || text.ends_with(':')) text.remove_suffix(1);
  }
  const Role role = !text.empty() && (is_upper(text[0]) || !contains("abcdefgh", text[0]))
                        ? chess::role_from_letter(text[0])
                        : Role::none;
  if (role != Role::none) text.remove_prefix(1);
  if (squares.empty() || text.size() > (squares.size() == 1 ? 1 : 0))
    throw InputError(concat(quote(word), " is not a move"));
  if (squares.size() == 1)
    moves.push_back(
        {std::string(word), squares[0], std::nullopt, role, std::string(text), promotion});
  for (std::size_t i = squares.size() - 1; i > 0; --i) {
    const std::string name =
        squares.size() == 2 ? std::string(word) : name_of(squares[i]) + name_of(squares[i - 1]);
    moves.push_back({name, squares[i - 1], squares[i], role, "", i == 1 ? promotion : Role::none});
  }
}

/// The men that the move could mean. Those that can make it come before all others.
std::vector<tour::Square> origins_of(const Written& written, const tour::Referee& referee) {
  if (written.from) return {*written.from};
  std::vector<tour::Square> named;
  std::vector<tour::Square> able;
  std::vector<tour::Square> able_pawns;
  for (const auto& [square, piece] : referee.board().men) {
    const bool fits =
        piece.color == Color::white && (written.role == Role::none || written.role == piece.role);
    if (!fits || !contains(name_of(square), written.hint)) continue;
    named.push_back(square);
    if (referee.impossibility({square, written.to, written.promotion})) continue;
    (piece.role == Role::pawn ? able_pawns : able).push_back(square);
  }
  // In SAN a move without a letter is a pawn's.
  return !able_pawns.empty() ? able_pawns : !able.empty() ? able : named;
}

}  // namespace

tour::Square parse_square(std::string_view text) {
  const std::string lower = lowercase(trim(text));
  std::string_view rest = lower;
  const auto square = take_last_square(rest);
  if (!square || !rest.empty())
    throw InputError(concat(quote(text), " is not a square, such as e4"));
  return *square;
}

std::vector<tour::Square> parse_squares(std::string_view text) {
  std::vector<tour::Square> squares;
  for (const std::string_view word : split_words(text, ",")) squares.push_back(parse_square(word));
  return squares;
}

Attempt follow_route(const tour::Puzzle& puzzle, std::string_view text,
                     std::string_view move_word) {
  std::vector<Written> moves;
  for (const std::string_view word : split_words(text, ",.")) {
    if (!all_digits(word)) read_word(word, moves);
  }
  tour::Referee referee(puzzle);
  Attempt attempt;
  for (const Written& written : moves) {
    const std::vector<tour::Square> origins = origins_of(written, referee);
    if (&written == &moves.front() && !written.from && origins.size() == 1 &&
        origins[0] == written.to)
      continue;  // the start square
    const std::string label =
        concat(move_word, ' ', attempt.route.size() + 1, " (", printable(written.text), ") ");
    const tour::Move move{origins.empty() ? written.to : origins[0], written.to, written.promotion};
    if (origins.size() > 1 && !referee.impossibility(move))
      throw InputError(label + "is ambiguous: add the square that it starts on");
    const auto objection = origins.size() == 1 ? referee.objection(move) : "fits no white man";
    if (objection) {
      attempt.fault = label + *objection;
      return attempt;
    }
    referee.play(move);
    attempt.route.push_back(move);
  }
  if (const auto shortfall = referee.shortfall()) attempt.fault = "the route " + *shortfall;
  return attempt;
}

std::vector<std::string> route_san(const tour::Puzzle& puzzle, const tour::Route& route) {
  tour::Referee referee(puzzle);
  std::vector<std::string> moves;
  for (const tour::Move& move : route) {
    moves.push_back(referee.san(move));
    referee.play(move);
  }
  return moves;
}

}  // namespace mansuba::notation
