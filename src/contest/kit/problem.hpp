#pragma once

#include "contest/kit/generators.hpp"
#include "contest/kit/output_lines.hpp"
#include "mansuba/contest.hpp"
#include "strict_reader.hpp"

namespace mansuba::contest {

/// Without their ends and trailing blanks, and without blank lines at the end.
std::vector<std::string> lines_of(const std::string& text);

/// Calls `read` with the lines of `text`.
template <class Read>
auto read_text(const std::string& text, Read read) {
  StringSource source(text);
  LineReader lines(source);
  return read(lines);
}

}  // namespace mansuba::contest
