#include "contest/petrick.hpp"

#include "chess/attacks.hpp"
#include "mansuba/board.hpp"
#include "mansuba/mate.hpp"

namespace mansuba::contest {
namespace {

Piece read_piece(WordReader& words, std::string_view kind) {
  Piece piece;
  const std::string name = lowercase(kind);
  for (const Role role : chess::all_roles) {
    if (name == role_name(role)) piece.role = role;
  }
  if (piece.role == Role::pawn) {
    words.fail("this format has no pawns, as it does not say which way they move; use a FEN");
  }
  if (piece.role == Role::none)
    words.fail(
        concat("unknown piece ", quote(kind), ": expected king, queen, rook, bishop or knight"));
  const std::string_view written = words.word("the piece's colour");
  const std::string color = lowercase(written);
  if (color != "white" && color != "black")
    words.fail(concat("unknown colour ", quote(written), ": expected white or black"));
  piece.color = color == "white" ? Color::white : Color::black;
  return piece;
}

}  // namespace

Position read_petrick(LineReader& lines, const std::function<void(const Position&)>& early) {
  WordReader words(lines);
  const auto count = words.integer("the number of pieces", 1, 64);
  const std::size_t count_line = words.line();
  Setup setup;
  std::array<std::size_t, 2> king_lines{};
  for (int read = 0; read < count; ++read) {
    const Piece piece = read_piece(words, words.word(concat("piece ", read + 1, " of ", count)));
    const auto x = words.integer("the coordinate X", 1, 8);
    const auto y = words.integer("the coordinate Y", 1, 8);
    Piece& square = setup.men[8 * (y - 1) + (x - 1)];
    if (square.role != Role::none) words.fail(concat("two pieces stand on square ", x, ' ', y));
    square = piece;
    if (piece.role != Role::king) continue;
    std::size_t& king_line = king_lines[chess::index_of(piece.color)];
    if (king_line != 0) words.fail(concat(color_name(piece.color), " has a second king"));
    king_line = words.line();
  }
  const auto require_end = [&] {
    if (!words.at_end())
      words.fail(concat("the count is ", count, ", but more follows that many pieces"));
  };
  if (words.has_more_now()) require_end();
  std::optional<Position> position;
  try {
    position.emplace(setup);
  } catch (const InputError& error) {
    throw error.at(king_lines[0] != 0 && king_lines[1] != 0 ? king_lines[1] : count_line);
  }
  if (early) early(*position);
  require_end();
  return *position;
}

std::string petrick_answer(const Position& position) {
  return mate::mating_moves(position).empty() ? "Bad Luck!\n" : "Checkmate!\n";
}

void judge_petrick(LineReader& lines, const Write& write) {
  write(petrick_answer(read_petrick(lines)));
}

}  // namespace mansuba::contest
