#pragma once

#include <map>
#include <string>

#include "contest/kit/problem.hpp"

namespace mansuba::contest {

/// What is under problems/ in the checkout.
Files problem_files();

std::string own_file(const Problem& problem, std::string_view name);

/// `before` must be in `text`.
std::string with_first_replaced(std::string text, std::string_view before, std::string_view after);

/// The reference, and each solution that mistakes.txt makes of it. A path starts with the verdict.
Files solutions_of(const Problem& problem);

}  // namespace mansuba::contest
