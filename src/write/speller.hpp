#pragma once

#include "mansuba/write.hpp"

namespace mansuba::write {

/// Spells the moves of a report. If it is to trace them, each is wrapped in control characters,
/// which last while the text is put together and which `traced` takes out again.
class Speller {
 public:
  /// A move that has been spelled, or nothing for the diagram.
  using Before = std::optional<std::size_t>;

  explicit Speller(const Spelling& spelling, bool traces = false)
      : spelling_(spelling), traces_(traces) {}

  std::string move(const problem::Step& step, Before before);
  /// Alternatives.
  std::string each(std::span<const problem::Step> steps, std::string_view separator, Before before);
  /// From the diagram, with its numbers.
  std::string line(const problem::Line& steps, Color numbered);
  [[nodiscard]] Before last() const { return traces_ ? Before(moves_.size() - 1) : Before(); }

  [[nodiscard]] bool read_the_same(std::string_view one, std::string_view other) const;
  [[nodiscard]] PlayText traced(std::string_view text) const;

  /// For the moves to come.
  bool is_aside = false;

 private:
  std::string wrapped(std::string_view word, Move move, Before before, bool is_in_line);

  Spelling spelling_;
  bool traces_;
  std::vector<PlayText::Mention> moves_;
};

}  // namespace mansuba::write
