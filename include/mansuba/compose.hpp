// Example, with <mansuba/session.hpp>:
//   compose::Collection collection(1);
//   std::string epd;
//   Session().compose({"mate", 1}, 2, collection, [&](const std::string& line) { epd += line; });
//   assert(collection.is_complete() && contains(epd, "dm 1;"));
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "mansuba/piece.hpp"

namespace mansuba::compose {

inline constexpr int most_men = 16;
inline constexpr int most_targets = 12;

/// The men that a puzzle must have. With `count` alone any men do, and with neither any number.
struct Material {
  std::vector<Piece> men{};
  std::optional<int> count{};
};

/// Reads "KRNvKP", with White's men first, or a number. Throws `InputError`.
Material parse_material(std::string_view text);

/// What a puzzle is to be like.
struct Specification {
  /// "mate", "helpmate" or the name of a tour's rules.
  std::string kind;
  int moves = 0;
  Material material{};
  /// For a tour: its targets, which under `capture` are the black men, and its board.
  std::optional<int> targets{};
  int files = 8;
  int ranks = 8;
  /// For a mate or a helpmate: it must show one of these, if there are any.
  std::vector<std::string> themes{};

  [[nodiscard]] bool is_tour() const { return kind != "mate" && kind != "helpmate"; }
};

std::vector<std::string> kinds();

/// Throws `InputError`, with the reason, for a specification that plainly cannot be met.
void validate(const Specification& specification);

struct Composition;

/// Gathers different puzzles from attempts, which come in their order, in rounds of one
/// specification each. `Session::compose` makes the attempts.
class Collection {
 public:
  explicit Collection(std::uint64_t seed) : seed_(seed) {}

  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  void start_round(std::size_t count);
  /// The EPD line of the attempt's puzzle, without its end, if it has a new one.
  std::optional<std::string> take(const std::vector<Composition>& choices);

  [[nodiscard]] std::size_t size() const { return patterns_.size(); }
  [[nodiscard]] bool is_complete() const { return size() == goal_; }
  /// After a run of failures that luck hardly explains, at the rate of success before it.
  [[nodiscard]] bool is_hopeless() const;
  /// A sentence without its full stop.
  [[nodiscard]] std::string why_hopeless(const Specification& specification) const;

 private:
  struct Round {
    std::size_t attempts = 0;
    std::size_t successes = 0;
    std::size_t failures_in_a_row = 0;
  };

  std::uint64_t seed_;
  std::unordered_set<std::string> patterns_;
  std::size_t goal_ = 0;
  Round round_;
};

}  // namespace mansuba::compose
