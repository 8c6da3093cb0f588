#include <algorithm>

#include "compose/compose.hpp"
#include "mansuba/text.hpp"

namespace mansuba::compose {

void Collection::start_round(std::size_t count) {
  goal_ = size() + count;
  round_ = {};
}

std::optional<std::string> Collection::take(const std::vector<Composition>& choices) {
  ++round_.attempts;
  const auto made = std::find_if(choices.begin(), choices.end(), [this](const auto& choice) {
    return !patterns_.contains(choice.pattern);
  });
  if (made == choices.end()) {
    ++round_.failures_in_a_row;
    return std::nullopt;
  }
  patterns_.insert(made->pattern);
  ++round_.successes;
  round_.failures_in_a_row = 0;
  std::vector<notation::Operation> operations = made->operations;
  operations.push_back({"id", {concat("Seed ", seed_, ", no. ", size())}});
  return made->fields + notation::spell_operations(operations);
}

bool Collection::is_hopeless() const {
  const std::size_t failures = round_.failures_in_a_row;
  return failures > 40 + 20 * (round_.attempts - failures) / (round_.successes + 1);
}

std::string Collection::why_hopeless() const {
  return concat("No new puzzle came of the last ", round_.failures_in_a_row,
                " attempts, so there may be no more with these men and this length");
}

}  // namespace mansuba::compose
