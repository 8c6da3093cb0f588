#include "mansuba/board.hpp"

#include <utility>

namespace mansuba {

const Language* language_named(std::string_view name) {
  for (const Language& language : languages) {
    if (lowercase(name) == language.code || lowercase(name) == lowercase(language.name))
      return &language;
  }
  throw InputError(ErrorCode::unsupported,
                   concat("unknown language ", quote(name), ": expected one of ",
                          join(languages, ", ", [](const Language& known) { return known.code; })));
}

std::array<int, 2> count_men(const Setup& setup) {
  std::array<int, 2> men{};
  for (const Piece piece : setup.men)
    men[static_cast<int>(piece.color)] += piece.role == Role::none ? 0 : 1;
  return men;
}

std::string spell_setup(const Setup& setup) {
  std::string fields = spell_placement(tour::placement_of(setup));
  fields += setup.turn == Color::white ? " w " : " b ";
  for (int right = 0; right < 4; ++right)
    fields.append(setup.castling[right] ? 1 : 0, "KQkq"[right]);
  fields += fields.back() == ' ' ? "- " : " ";
  return fields += setup.en_passant ? square_name(*setup.en_passant) : "-";
}

namespace tour {

Piece piece_on(const std::vector<Man>& men, Square square) {
  for (const Man& man : men) {
    if (man.square == square) return man.piece;
  }
  return {};
}

Placement placement_of(const Setup& setup) {
  Placement placement;
  placement.men.reserve(32);
  for (int square = 0; square < 64; ++square) {
    if (setup.men[square].role != Role::none)
      placement.men.push_back({square_at(square), setup.men[square]});
  }
  return placement;
}

std::string spell_placement(const Placement& placement) {
  std::string letters(static_cast<std::size_t>(placement.files) * placement.ranks, '.');
  for (const auto& [square, piece] : placement.men)
    letters[square.rank * placement.files + square.file] = piece_letter(piece);
  std::string text;
  for (int rank = placement.ranks - 1; rank >= 0; --rank) {
    int empty = 0;
    for (int file = 0; file < placement.files; ++file) {
      const char letter = letters[rank * placement.files + file];
      empty += letter == '.' ? 1 : 0;
      if (letter == '.' && file + 1 < placement.files) continue;
      if (empty > 0) text += concat(std::exchange(empty, 0));
      if (letter != '.') text += letter;
    }
    if (rank > 0) text += '/';
  }
  return text;
}

}  // namespace tour
}  // namespace mansuba
