#include "model/dialect.hpp"

#include "mansuba/text.hpp"

namespace mansuba::problem {

bool Dialect::abbreviates(std::string_view typed, const Word& word) const {
  return !typed.empty() && is_same_ignoring_case(typed, word[index].substr(0, typed.size()));
}

std::optional<std::size_t> Dialect::find(std::string_view typed,
                                         std::span<const Word> words) const {
  std::optional<std::size_t> found;
  int fitting = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!abbreviates(typed, words[i])) continue;
    if (typed.size() == words[i][index].size()) return i;
    found = i;
    ++fitting;
  }
  return fitting == 1 ? found : std::nullopt;
}

}  // namespace mansuba::problem
