#pragma once

#include <string>

#include "report/exercise.hpp"
#include "report/sheet_layout.hpp"

namespace mansuba::report {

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
  [[nodiscard]] std::string page_start() const;
  [[nodiscard]] std::string answers_title() const;
  [[nodiscard]] std::string answers_section() const;

  SheetLayout layout_;
  std::size_t count_ = 0;
  std::string answers_;
};

}  // namespace mansuba::report
