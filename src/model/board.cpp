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

namespace {

/// `piece_at` takes a square's index, rank by rank from a1.
template <class PieceAt>
std::string spell_ranks(int files, int ranks, PieceAt piece_at) {
  // With room for the other fields of a FEN.
  std::string text((files + 1) * ranks + 24, '\0');
  auto end = text.begin();
  for (int rank = ranks - 1; rank >= 0; --rank) {
    for (int file = 0, empty = 0; file < files; ++file) {
      const Piece piece = piece_at(rank * files + file);
      empty += piece.role == Role::none ? 1 : 0;
      if (piece.role == Role::none && file + 1 < files) continue;
      if (empty > 9) *end++ = static_cast<char>('0' + empty / 10);
      if (empty > 0) *end++ = static_cast<char>('0' + std::exchange(empty, 0) % 10);
      if (piece.role != Role::none) *end++ = piece_letter(piece);
    }
    if (rank > 0) *end++ = '/';
  }
  text.erase(end, text.end());
  return text;
}

}  // namespace

std::string spell_setup(const Setup& setup) {
  std::string fields = spell_ranks(8, 8, [&setup](int square) { return setup.men[square]; });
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
  std::vector<Piece> men(static_cast<std::size_t>(placement.files) * placement.ranks);
  for (const auto& [square, piece] : placement.men)
    men[square.rank * placement.files + square.file] = piece;
  return spell_ranks(placement.files, placement.ranks, [&men](int square) { return men[square]; });
}

}  // namespace tour
}  // namespace mansuba
