#include "mansuba/board.hpp"

#include <algorithm>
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
    men[static_cast<int>(piece.color)] += piece.role == Role::none || piece.is_neutral ? 0 : 1;
  return men;
}

std::string spell_count(const Setup& setup) {
  const std::array<int, 2> men = count_men(setup);
  const auto neutrals = std::count_if(setup.men.begin(), setup.men.end(),
                                      [](Piece piece) { return piece.is_neutral; });
  return concat(men[0], '+', men[1], neutrals == 0 ? "" : concat('+', neutrals));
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
      if (is_fairy(piece)) {
        const std::string token = concat('(', fairy::token_of(piece), ')');
        end = text.insert(end, token.begin(), token.end()) + std::ssize(token);
      } else if (piece.role != Role::none) {
        *end++ = piece_letter(piece);
      }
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

std::vector<std::string> legend_of(const Placement& placement) {
  std::vector<Piece> pieces;
  std::vector<std::string> legend;
  for (const auto& [square, piece] : placement.men) {
    if (!is_fairy(piece)) continue;
    const std::size_t index = std::find(pieces.begin(), pieces.end(), piece) - pieces.begin();
    if (index == pieces.size()) {
      pieces.push_back(piece);
      legend.push_back(concat(fairy::name_of(piece), ' ', name_of(square)));
    } else {
      legend[index] += ", " + name_of(square);
    }
  }
  return legend;
}

std::string letters_of(Piece piece, const Language& language) {
  const std::size_t dialect = &language - languages.data();
  const std::string letters =
      piece.role > Role::king ? std::string(fairy::code_of(piece.role, dialect < 3 ? dialect : 0))
                              : concat(language.letter_of(piece.role));
  return piece.color == Color::white ? letters : lowercase(letters);
}

std::string spell_placement(const Placement& placement) {
  std::vector<Piece> men(static_cast<std::size_t>(placement.files) * placement.ranks);
  for (const auto& [square, piece] : placement.men)
    men[square.rank * placement.files + square.file] = piece;
  return spell_ranks(placement.files, placement.ranks, [&men](int square) { return men[square]; });
}

}  // namespace tour
}  // namespace mansuba
