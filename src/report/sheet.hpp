#pragma once

#include <string>

#include "report/pictures.hpp"

namespace mansuba::report {

/// A printable HTML worksheet, made a piece at a time: six exercises a page, and then the answers.
class Sheet {
 public:
  static std::string start();
  std::string add(const Exercise& exercise);
  [[nodiscard]] std::string finish() const;

 private:
  std::size_t count_ = 0;
  std::string answers_;
};

}  // namespace mansuba::report
