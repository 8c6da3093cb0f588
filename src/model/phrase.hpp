#pragma once

#include <array>

#include "mansuba/board.hpp"
#include "mansuba/problem.hpp"

/// What problemists write beside a diagram: "h#2 duplex 2 solutions b) wKc7-->c6", "White mates in
/// two". Every format reads it here, and no word of it is passed over.
namespace mansuba::problem {

inline constexpr std::string_view known_stipulations =
    "expected #n or =n, perhaps after h, s, r, hs or semi-r, or after ser- and one of the first "
    "four; PG n for a proof game; or + or = for a study";

/// Where a phrase stands. A field holds nothing else. In a title, other clauses may come before the
/// stipulation's, and numbers and a source with its year may stand anywhere.
enum class Setting : bool { field, title };

struct LabelledTwin {
  /// "b"; empty for one that only the word "twin" starts, and "zero" for a zero-position's.
  std::string label;
  std::string changes{};
  std::optional<std::uint64_t> count{};

  friend bool operator==(const LabelledTwin&, const LabelledTwin&) = default;
};

struct Phrase {
  /// A direct mate's plies are twice its moves less one, even for "#0" and "#-2".
  std::optional<Stipulation> stipulation{};
  bool is_in_words = false;
  /// Of its words, if they are German or French: its twins may have that language's letters.
  const Language* language = nullptr;
  /// As in "Tactics #3".
  bool may_be_a_number = false;
  /// As in "mate in 2 or 3".
  bool is_range = false;
  std::optional<Color> mover{};
  std::string marks{};
  bool is_duplex = false;
  bool is_half_duplex = false;
  std::optional<std::uint64_t> count{};
  /// White's and Black's, from "(3+4)".
  std::optional<std::array<int, 2>> men{};
  std::vector<LabelledTwin> twins{};
  /// The words that are none of this. They may be conditions.
  std::vector<std::string> unknown{};

  friend bool operator==(const Phrase&, const Phrase&) = default;
};

/// Throws `InputError` for two stipulations.
Phrase read_phrase(std::string_view text, Setting setting);

/// Whether a phrase can start with this word, which is then no field of a FEN.
bool starts_phrase(std::string_view word);

/// "2", or a pattern such as "2.1.1.1", in which a 0 stands for a move left out.
std::optional<std::uint64_t> count_in(std::string_view word);

/// The first word that names a well-known fairy condition or genre. Free text may hold any other
/// word, but one of these would change the problem.
std::optional<std::string> fairy_word_in(std::string_view text);

/// A clause that is nothing but a kind of play, such as "Selfmate", and not the stipulation's.
std::optional<std::string_view> other_genre_in(std::string_view text, const Stipulation& stated);

}  // namespace mansuba::problem
