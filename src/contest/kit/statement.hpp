#pragma once

#include <string>
#include <vector>

/// Converts the lines of one of our statements, which use only headings, code spans and fenced
/// blocks. The original judge's limits are left out, as a package sets its own.
namespace mansuba::contest {

std::string statement_as_latex(const std::vector<std::string>& markdown);
std::string statement_as_html(const std::vector<std::string>& markdown);

}  // namespace mansuba::contest
