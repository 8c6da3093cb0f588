// Example, with <mansuba/read.hpp> and <mansuba/session.hpp>:
//   const Record record = read_text("k7/8/1K6/8/8/8/8/7R w - -")[0];
//   const Exercise first = exercise(Session().solve(record, {.answer_key = true})[0]);
//   assert(first.task == "White to move. Checkmate in 1 move." && first.answer == "1.Rh8#\n");
//   Sheet sheet({.title = "Back ranks"});
//   const Sheet::Entry entry = sheet.add(first);
//   const std::string html = sheet.start() + entry.puzzle + sheet.turn_to_answers() + entry.answer;
//   assert(contains(concat(html, Sheet::end), "Rh8#"));
#pragma once

#include <unordered_set>

#include "mansuba/audit.hpp"

/// Pictures of answers, and worksheets.
namespace mansuba {

/// An SVG diagram of the solution, or of the puzzle where there is none. Not for an invalid record.
std::string picture(const Audit& audit);

/// The diagram and the task give nothing away. The texts are not escaped.
struct Exercise {
  /// It goes with the answer.
  std::string title;
  std::string diagram;
  std::string task;
  std::string answer;
  /// Equal for the same puzzle, also mirrored or with colours exchanged.
  std::string identity;
};

/// The audit must be solved.
Exercise exercise(const Audit& audit);
/// The stipulation, for a child, with the rights to castle and to take en passant.
std::string instruction_for(const problem::Part& part);

struct SheetLayout {
  /// At the top of each page.
  std::string title{};
  bool has_name_line = true;
  int answer_lines = 1;
};

/// A printable HTML worksheet, made a piece at a time: six exercises a page, and then the answers,
/// which may also be a document of their own.
class Sheet {
 public:
  struct Entry {
    std::string puzzle;
    std::string answer;
  };

  explicit Sheet(SheetLayout layout) : layout_(std::move(layout)) {}

  [[nodiscard]] std::string start() const;
  /// Empty for a puzzle that the sheet has already.
  Entry add(const Exercise& exercise);
  [[nodiscard]] std::size_t size() const { return identities_.size(); }
  /// What comes before the first answer: after the last puzzle, or in a document of their own.
  [[nodiscard]] std::string turn_to_answers() const;
  [[nodiscard]] std::string start_answer_key() const;
  /// After the last puzzle or answer of a document. A sheet needs at least one.
  static constexpr std::string_view end = "</div>\n</section>\n</html>\n";

 private:
  SheetLayout layout_;
  std::unordered_set<std::string> identities_;
};

}  // namespace mansuba
