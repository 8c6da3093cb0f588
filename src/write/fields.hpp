#pragma once

#include "notation/epd.hpp"
#include "notation/field_names.hpp"
#include "write/parts.hpp"

namespace mansuba::write {

/// Something that a record says, to be written back under the name that each format has for it.
struct Field {
  enum class Shape : std::uint8_t { text, number, words, texts };

  std::string_view opcode;
  std::string_view tag;
  std::string_view column;
  Shape shape;
  std::vector<std::string> values;

  /// For a format that has no lists.
  [[nodiscard]] std::string text() const {
    return join(values, shape == Shape::words ? " " : opcode == "author" ? " & " : ", ");
  }
};

/// All that a record says beside its position, its stipulation and its id.
struct Kept {
  std::vector<Field> fields{};
  std::vector<Note> notes{};

  [[nodiscard]] bool has(std::string_view opcode) const;
};

enum class Scope : std::uint8_t { record, part, game };

/// Without the claims that `answer` rejects. For one part of several, claims that are about them
/// all become notes. A game leaves out the moves that its movetext can show.
Kept kept_of(const Record& record, const ChessAnswer* answer, Scope scope);

/// Whether a record that could not be solved has a diagram that can be written.
bool has_known_men(const Record& record);

struct WrittenDiagram {
  /// With the rights that hold in some part, as a twin may bring a man home.
  Setup setup;
  /// Written out, rights count as stated. So where the conventions change a part, the file must say
  /// that they are open.
  bool is_open = false;
};

/// If the only part has been `tested`, it has the rights as they were ruled.
WrittenDiagram written_diagram(const problem::Problem& composed, const ChessAnswer* tested);

inline constexpr Verdicts claim_verdicts =
    set_of(Verdict::confirmed, Verdict::shorter, Verdict::refuted, Verdict::wrong_key,
           Verdict::wrong_line, Verdict::unchecked);
/// Of all the verdicts on a record's parts: the faults, or else that it is sound.
Verdicts soundness_in(Verdicts verdicts);
/// The gravest on what it states, or none.
Verdicts claim_in(Verdicts verdicts);

/// A note's name, changed if it would be read as something else.
std::string own_name(const std::string& name, notation::Among among);
/// A comment that is there already moves on to the next free number.
void add_comment(std::vector<notation::Operation>& operations, char number, std::string text);
/// A note whose name is no opcode becomes a comment.
std::vector<notation::Operation> operations_of(const std::vector<Note>& notes);

/// The tags of a game, and its result, which ends the movetext too.
std::pair<std::string, std::string> pgn_tags(const Audit& audit);

/// The length that a mate's record states, as EPD's `dm`, unless a theme gives it.
std::optional<int> stated_length(const Audit& audit);

/// The same for the length that was proved, unless that is only a bound.
std::optional<int> exact_length(const Audit& audit);

inline bool has_wrong_length(const Audit& audit) {
  return audit.has(Verdict::shorter) || audit.has(Verdict::refuted);
}

}  // namespace mansuba::write
