// Example, with <mansuba/read.hpp> and <mansuba/session.hpp>:
//   const Record record = read_text("k7/8/1K6/8/8/8/8/7R w - -")[0];
//   const Exercise first = exercise(Session().solve(record, {.answer_key = true})[0]);
//   assert(first.task == "White to move. Checkmate in 1 move." && first.answer == "1.Rh8#\n");
//   Sheet sheet({.title = "Back ranks"});
//   const std::string html = sheet.start() + sheet.add(first);
//   assert(contains(html + sheet.finish(true), "Rh8#"));
#pragma once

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
};

/// The audit must be solved.
Exercise exercise(const Audit& audit);
/// The stipulation, for a child.
std::string instruction_for(const problem::Part& part);

struct SheetLayout {
  /// At the top of each page.
  std::string title{};
  bool has_name_line = true;
  int answer_lines = 1;
};

/// A printable HTML worksheet, made a piece at a time: six exercises a page, and then the answers.
class Sheet {
 public:
  explicit Sheet(SheetLayout layout) : layout_(std::move(layout)) {}

  [[nodiscard]] std::string start() const;
  std::string add(const Exercise& exercise);
  [[nodiscard]] std::string finish(bool with_answers) const;
  [[nodiscard]] std::size_t size() const { return count_; }
  /// The answers as a document of their own.
  [[nodiscard]] std::string answer_key() const;

 private:
  SheetLayout layout_;
  std::size_t count_ = 0;
  std::string answers_;
};

}  // namespace mansuba
