#include "compose/compose.hpp"

#include <algorithm>

namespace mansuba::compose {

std::string pattern_of(const tour::Placement& placement, const std::vector<tour::Square>& targets) {
  std::string least;
  const int images = placement.files == placement.ranks ? 8 : 4;
  for (int image = 0; image < images; ++image) {
    const auto place = [&](tour::Square square) {
      if ((image & 1) != 0) square.file = placement.files - 1 - square.file;
      if ((image & 2) != 0) square.rank = placement.ranks - 1 - square.rank;
      if ((image & 4) != 0) std::swap(square.file, square.rank);
      return tour::index_of(square);
    };
    std::string pattern(64, '.');
    for (const tour::Square target : targets) pattern[place(target)] = '*';
    for (const auto& [square, piece] : placement.men) pattern[place(square)] = piece_letter(piece);
    if (least.empty() || pattern < least) least = pattern;
  }
  return least;
}

std::vector<Composition> compose(const Specification& specification, std::uint64_t seed,
                                 std::uint64_t attempt, const Budget& budget) {
  Random random(mix_bits(mix_bits(mix_bits(seed) + specification.moves) + attempt));
  Meter meter(budget);
  if (specification.is_tour()) return compose_tour(specification, random, meter);
  return (specification.kind == "mate" ? compose_mate : compose_helpmate)(specification, random,
                                                                          meter);
}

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

std::string Collection::why_hopeless(const Specification& specification) const {
  const bool is_too_long = round_.successes == 0 && specification.is_tour();
  return concat("No new puzzle came of the last ", round_.failures_in_a_row,
                " attempts, so there may be no more with these men and this length",
                is_too_long ? ": every route that was tried had another length, or was not the "
                              "only one. Ask for more men or targets, or for another length"
                            : "");
}

}  // namespace mansuba::compose
