#pragma once

#include "compose/annealing.hpp"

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
  ChessStudio(const Specification& specification, Color starter, int usual_men)
      : material_(specification.material),
        starter_(starter),
        men_(specification.material.count.value_or(usual_men)) {}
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

  /// None unless the shortest has the wished length. The count need be exact only up to `enough`.
  virtual Solutions solve(const chess::Board& board, std::uint64_t enough) = 0;
  virtual int appeal(const chess::Board& board, const std::vector<Move>& solution) = 0;
  [[nodiscard]] virtual std::vector<notation::Operation> operations_for(
      const Position& position) const = 0;

 private:
  [[nodiscard]] chess::Board board_of(const Draft& draft,
                                      std::optional<std::size_t> left_out = {}) const;
  [[nodiscard]] bool looks_natural(const Draft& draft, const chess::Board& board) const;
  bool is_idle(const Draft& draft, std::size_t index, const Solutions& solutions);

  Material material_;
  Color starter_;
  int men_;
};

}  // namespace mansuba::compose
