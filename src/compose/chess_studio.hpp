#pragma once

#include "compose/annealing.hpp"
#include "themes/themes.hpp"

namespace mansuba::compose {

/// Drafts of a position in which White mates Black. A subclass says what its solutions are.
class ChessStudio {
 public:
  struct Placed {
    Piece piece;
    int square;
  };
  /// Black's king is first, and White's second.
  using Draft = std::vector<Placed>;

  /// It aims at `usual_men` men, unless the specification names the men or their number.
  ChessStudio(const Specification& specification, const problem::Stipulation& stipulation,
              int usual_men, const Meter& meter)
      : material_(specification.material),
        themes_(specification.themes),
        stipulation_(stipulation),
        budget_{.memory_bytes = std::min(std::size_t{256} << 20, meter.budget().memory_bytes),
                .cancel = meter.budget().cancel,
                .portable = meter.budget().portable},
        men_(specification.material.count.value_or(usual_men + (themes_.empty() ? 0 : 2))) {}
  ChessStudio(const ChessStudio&) = delete;
  ChessStudio& operator=(const ChessStudio&) = delete;
  virtual ~ChessStudio() = default;

  Draft sketch(Random& random) const;
  void change(Draft& draft, Random& random) const;
  std::optional<Merit> assess(const Draft& draft, int least_value);

  /// The finished puzzle, from a draft that has no flaws.
  [[nodiscard]] Composition publish(const Draft& draft) const;

 protected:
  struct Solutions {
    std::uint64_t count = 0;
    /// The first key, or the first line.
    std::vector<Move> first{};

    friend bool operator==(const Solutions&, const Solutions&) = default;
  };

  /// Throws `OutOfBudget`.
  [[nodiscard]] problem::Solution solve_as(const Position& position,
                                           const problem::Stipulation& stipulation,
                                           const problem::Options& options) const;

  /// None unless the shortest has the wished length. The count need be exact only up to `enough`.
  virtual Solutions solve(const chess::Board& board, std::uint64_t enough) = 0;
  virtual int appeal(const chess::Board& board, const std::vector<Move>& solution) = 0;
  [[nodiscard]] virtual std::vector<notation::Operation> operations_for(
      const Position& position) const = 0;

 private:
  [[nodiscard]] chess::Board board_of(const Draft& draft,
                                      std::optional<std::size_t> left_out = {}) const;
  [[nodiscard]] bool looks_natural(const Draft& draft, const chess::Board& board) const;
  [[nodiscard]] int lack_of_theme(const chess::Board& board) const;
  /// Without the man the solution is the same, and the theme would `lack` no more.
  bool is_idle(const Draft& draft, std::size_t index, const Solutions& solutions, int lack);

  Material material_;
  std::vector<std::string> themes_;
  problem::Stipulation stipulation_;
  Budget budget_;
  int men_;
};

}  // namespace mansuba::compose
