// Example, with <mansuba/read.hpp> and <mansuba/session.hpp>:
//   const Writer epd("epd");
//   const Audit audit = Session().solve(read_text("k7/8/1K6/8/8/8/8/7R w - - c0 \"mine\";")[0])[0];
//   assert(epd.text_of(audit) == "k7/8/1K6/8/8/8/8/7R w - - bm Rh8#; c0 \"mine\"; dm 1;\n");
//   assert(summary(audit) == "White mates in 1. Key: Rh8#");
#pragma once

#include "mansuba/audit.hpp"
#include "mansuba/read.hpp"
#include "mansuba/vary.hpp"

/// Audits become text. Nothing here does I/O or knows a rule of chess.
namespace mansuba {

/// Takes a text that may be too large to hold, a piece at a time.
using Sink = std::function<void(std::string_view)>;

/// For what a person reads. Nothing is said by colour alone.
struct Style {
  bool color = false;
  Spelling spelling{};

  [[nodiscard]] std::string strong(std::string_view text) const { return paint("1", text); }
  [[nodiscard]] std::string faint(std::string_view text) const { return paint("2", text); }
  [[nodiscard]] std::string solution(std::string_view text) const { return paint("1;32", text); }
  [[nodiscard]] std::string target(std::string_view text) const { return paint("1;33", text); }
  [[nodiscard]] std::string fault(std::string_view text) const { return paint("1;31", text); }

 private:
  [[nodiscard]] std::string paint(std::string_view code, std::string_view text) const {
    return color ? concat("\x1B[", code, 'm', text, "\x1B[0m") : std::string(text);
  }
};

class Writer;

struct OutputFormat {
  std::string_view name;
  std::string_view description;
  /// The initials of its subjects.
  std::string_view subjects;
  void (*write)(const Audit& audit, const Writer& writer, const Sink& sink);
  /// What `Question::detail` should be.
  Detail detail = Detail::keys;
  /// Otherwise it writes nothing for a record that is invalid as a whole.
  bool tells_invalid = false;
  /// It writes a record once, with its last part.
  bool is_per_record = false;
  std::string (*header)(const Writer& writer) = nullptr;
  std::string_view footer{};
  /// What it has to say of an audit after all the others, and what comes before the first of that.
  void (*append)(const Audit& audit, const Writer& writer, const Sink& sink) = nullptr;
  std::string_view turn{};
};

/// The first is text for a person.
std::vector<const OutputFormat*> output_formats(Subject subject);

/// A file is the header, the text of each audit, the turn, the appendix of each, and the footer.
class Writer {
 public:
  /// Throws `InputError` for a name that the subject has no format of.
  explicit Writer(std::string_view format_name, Subject of = Subject::chess, Style look = {});

  [[nodiscard]] std::string header() const {
    return format->header != nullptr ? format->header(*this) : "";
  }
  void write(const Audit& audit, const Sink& sink) const;
  [[nodiscard]] std::string text_of(const Audit& audit) const;
  [[nodiscard]] std::string_view turn() const { return format->turn; }
  [[nodiscard]] std::string appendix_of(const Audit& audit) const;
  [[nodiscard]] std::string_view footer() const { return format->footer; }

  const OutputFormat* format = nullptr;
  Subject subject;
  Style style;
  /// The notes that get columns of their own in a table. The others share one.
  std::vector<std::string> own_columns;
};

/// A chess record or a tour with all that it states, without a line's end. Throws `InputError` for
/// an unknown man.
std::string to_epd(const Record& record);

/// The game of one part, as the format "pgn" has it.
std::string to_pgn(const Audit& audit);

/// The play of a text report, for a program that lets its reader point at a move.
struct PlayText {
  struct Mention {
    /// Its place in `text`.
    std::size_t start = 0;
    std::size_t size = 0;
    Move move{};
    /// The index of the move before it, which is mentioned earlier. The same side makes both, where
    /// this is a threat or in a series.
    std::optional<std::size_t> after{};
    /// It is set play or a try, or follows one.
    bool is_aside = false;
    /// Its line is written to the end, with no choice on the way.
    bool is_in_line = false;
  };

  std::string text;
  /// In the order of the text.
  std::vector<Mention> moves;
};
PlayText play_text(const ChessAnswer& answer);

/// JSON text as one line, with its end, and with no character that could steer a terminal.
std::string json_line(std::string_view json);

/// The answer in a sentence or two.
std::string summary(const Audit& audit, const Spelling& spelling = {});
/// The solution as a magazine prints it, in one paragraph. A very long one ends in "etc.".
std::string printed_solution(const Audit& audit, const Spelling& spelling = {});
/// The verdict on what the record states. Empty when there is no claim.
std::string claim_sentence(const Audit& audit, const Style& style = {});
/// "remove g1: 1.Rh8#"
std::string version_sentence(const vary::Version& version, const Spelling& spelling = {});
/// "3 repairs among 812 versions."
std::string outcome_sentence(const vary::Outcome& outcome, const vary::Wish& wish);
/// "Undecided: the time ran out."
std::string undecided_sentence(Shortage shortage);
/// "White starts and forces Black to give mate in 2."
std::string task_sentence(const problem::Part& part);
std::string task_sentence(const tour::Puzzle& puzzle);

/// "b) ", "b) duplex " or, for a problem of one part, nothing. `index` is among `parts_of`.
std::string part_label(const problem::Problem& problem, std::size_t index);
/// The same with the twin's changes, as in "b) wRg1-->a1".
std::string part_heading(const problem::Problem& problem, std::size_t index,
                         const Language& language = english);
/// Whose moves are "2." and not "2..." in a problem.
Color numbered_side(const problem::Part& part);
/// "Game 3 (Morphy - Allies), ply 31"
std::string title_of(const Sighting& sighting);
/// "1.Qb1 Bb7 2.Re7#; 1.Qb1 Rb7 2.Rc6#"
std::string theme_moves(const ShownTheme& theme, const ChessAnswer& answer,
                        const Spelling& spelling = {});
/// The id, the authors and the source, as far as the record has them.
std::vector<std::string> credits_of(const Record& record);

}  // namespace mansuba
