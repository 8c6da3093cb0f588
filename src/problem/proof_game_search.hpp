#pragma once

#include "problem/orthodox_rules.hpp"
#include "problem/proof_games.hpp"
#include "retro/opening.hpp"

namespace mansuba::problem {

/// A proof game in orthodox chess.
class ProofGameSearch final : public OrthodoxRules {
 public:
  ProofGameSearch(const Position& diagram, Budget budget, endgame::Tablebase* tablebase = nullptr,
                  retro::Deductions deductions = {})
      : OrthodoxRules(retro::opening, std::move(budget), tablebase),
        diagram_(chess::board_of(diagram)),
        deductions_(deductions) {
    diagram_.castling = diagram_.en_passant = 0;
  }

  Solution solve() override {
    make_room();
    Solution solution =
        solve_proof_game(diagram_, stipulation_, {options_, budget_, notebook_}, deductions_);
    conclude(solution, solution.shortage);
    return solution;
  }
  [[nodiscard]] bool is_diagram(Place place) const override {
    return retro::alike(places_[place], diagram_) == chess::all_squares;
  }

 private:
  chess::Board diagram_;
  retro::Deductions deductions_;
};

}  // namespace mansuba::problem
