#pragma once

#include "mansuba/read.hpp"
#include "model/phrase.hpp"
#include "model/twin.hpp"
#include "notation/epd.hpp"
#include "notation/fen.hpp"
#include "notation/field_names.hpp"

namespace mansuba::read {

/// A chess record as its reader gathers it, in any format. Every call throws `InputError`.
class Draft {
 public:
  using Wording = ChessPuzzle::Wording;

  /// Free text may state the stipulation. In an id "#3" is only a number, and only in a name that
  /// was given to the puzzle is a fairy word by itself a warning sign.
  enum class Title : std::uint8_t { id, name, other };

  Draft(const ReadOptions& options, Origin& origin);

  /// Without a castling field, castling is allowed wherever king and rook are at home.
  void place(const notation::FenFields& fen);
  void place(const CountedPosition& start);
  void put(Square square, Piece piece) { problem().diagram.men[square] = piece; }

  /// Takes a field by what its name means. One with no meaning is kept as a note.
  void add(notation::Meaning meaning, Note&& field);
  void keep(Note&& note) { record_.notes.push_back(std::move(note)); }
  /// Text in which every word is about the problem. One that is not known is taken for a condition.
  void state(std::string_view text);
  void stipulate(const problem::Stipulation& stipulation, Wording wording);
  void add_title(std::string_view text, Title title);
  /// It stands apart from the problem, so it states nothing, but must not name another genre.
  void add_heading(std::string_view text) { heading_ = text; }
  /// Free text, which counts only if all of it is a twin, a fairy condition or a stipulation.
  void add_remark(std::string_view text);
  void add_twin(problem::LabelledTwin twin);
  void add_condition(std::string_view name) { problem().conditions.push_back({std::string(name)}); }
  /// Free text, in which a fairy word must be borne out by the problem's own men and conditions.
  void suspect(std::string_view text) { suspects_.emplace_back(text); }
  void warn(std::string warning) { origin_.warnings.push_back(std::move(warning)); }

  [[nodiscard]] Origin& origin() { return origin_; }
  [[nodiscard]] Record& record() { return record_; }
  [[nodiscard]] ChessPuzzle& puzzle() { return std::get<ChessPuzzle>(record_.puzzle); }
  [[nodiscard]] problem::Problem& problem() { return puzzle().problem; }
  Record finish();

  /// The language that the record's men or words have shown, for the letters of its twins.
  const Language* letters = nullptr;
  bool is_duplex = false;
  /// Help play starts half a move late.
  bool white_starts = false;
  /// The FEN's side to move starts even in help play, where it otherwise says nothing.
  bool turn_starts = false;

 private:
  void add_text(notation::Meaning meaning, Note&& field);
  void state_length(std::string_view name, std::string_view text, int sign);
  void state_moves(std::string_view text, std::vector<std::string>& moves);
  void state_counts(std::string_view text);
  void state_twins(std::string_view text);
  void state_duplex(const Note& field, bool is_half);
  void take(const problem::Phrase& phrase, Wording wording);
  [[nodiscard]] int length_of_mating_line();
  void read_remarks();
  void read_titles();
  void read_fairy_title(const std::string& text, Title title, const problem::Phrase& phrase);
  void check_genre() const;
  void read_themes();
  void take_options();
  void settle_twins();
  void settle_conditions();
  void settle_stipulation();
  void settle_roles();
  void settle_counts();
  void check_board();

  const ReadOptions& options_;
  Origin& origin_;
  Record record_;
  std::optional<problem::Stipulation> stipulation_;
  std::vector<std::pair<std::string, Title>> titles_;
  std::string heading_;
  std::vector<std::string> suspects_;
  /// As the FEN has it, and as words have it.
  std::optional<Color> turn_;
  std::optional<Color> mover_;
  bool states_castling_ = false;
  std::optional<std::array<int, 2>> men_;
  /// They are read last, when the board is known.
  std::vector<problem::LabelledTwin> twins_;
  std::vector<std::uint64_t> counts_;
};

/// The phrase of a text in which every word is about the problem.
std::optional<problem::Phrase> whole_phrase(std::string_view text);

/// The same for a stipulation with conditions.
std::optional<problem::Phrase> whole_fairy_phrase(std::string_view text);
/// Whether it is nothing but conditions that we know.
bool are_conditions(std::string_view text);

/// Whether these are a twin's changes, in any language.
bool is_twin(std::string_view changes);

/// `text` with a comma in the place of each run of HTML tags.
std::string without_markup(std::string_view text);

/// The N of Lichess's theme "mateInN", 0 for the theme "mate" alone,
/// and nothing for no mate theme.
std::optional<int> themed_length(std::string_view themes);

/// Puts the men that `typed` lists, in English, German, French or Russian letters, and returns what
/// follows them. Throws `InputError`, also where two languages give different legal positions.
std::string read_piece_list(std::string_view typed, const Language* language, Draft& draft);

/// Takes Popeye's options from the front of `text`, up to the first word that is none. Throws
/// `InputError`, by name, for one that would change the answer and is not supported.
void take_options(std::string_view& text, const problem::Dialect& dialect, Draft& draft);

/// The same for all of `text`, in English. What is no option is taken for a condition.
void read_options(std::string_view text, Draft& draft);

/// Takes a FEN and what follows it: EPD operations, or a phrase such as "h#2 duplex".
void read_position_line(std::string_view line, Draft& draft);

/// Keeps each operation as a note.
void read_notes(std::string_view operations, Draft& draft);

/// A tour's board, and its operations or the like.
Record read_tour(std::string_view placement, const std::vector<notation::Operation>& operations,
                 std::vector<Note> notes, const TourSettings& settings, Origin& origin);

void apply(const TourSettings& settings, tour::Puzzle& puzzle);

}  // namespace mansuba::read
