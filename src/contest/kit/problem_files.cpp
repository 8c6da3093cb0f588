#include "contest/kit/problem_files.hpp"

#include <stdexcept>

#include "mansuba/text.hpp"

namespace mansuba::contest {

Files problem_files() {
  return {
#include "problem_files.inc"
  };
}

std::string own_file(const Problem& problem, std::string_view name) {
  return problem_files().at(concat(problem.name, '/', name));
}

std::string with_first_replaced(std::string text, std::string_view before, std::string_view after) {
  const std::size_t at = text.find(before);
  if (at == std::string::npos)
    throw std::logic_error(concat("the source no longer holds ", before));
  return text.replace(at, before.size(), after);
}

}  // namespace mansuba::contest
