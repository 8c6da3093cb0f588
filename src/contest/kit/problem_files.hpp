#pragma once

#include <map>
#include <string>

#include "contest/kit/problem.hpp"

namespace mansuba::contest {

/// Texts by their relative paths.
using Files = std::map<std::string, std::string>;

/// What is under problems/ in the checkout.
Files problem_files();

std::string own_file(const Problem& problem, std::string_view name);

/// `before` must be in `text`.
std::string replaced(std::string text, std::string_view before, std::string_view after);

}  // namespace mansuba::contest
