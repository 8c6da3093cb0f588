#pragma once

#include "mate/solver.hpp"
#include "problem/cooperative_play.hpp"
#include "problem/orthodox_rules.hpp"

namespace mansuba::problem {

/// Play for mate or stalemate in orthodox chess. It hands each kind to the search that is made for
/// it.
class OrthodoxSearch final : public OrthodoxRules {
 public:
  OrthodoxSearch(const Position& position, Budget budget, endgame::Tablebase* tablebase = nullptr,
                 Pruning pruning = {})
      : OrthodoxRules(chess::board_of(position), std::move(budget), tablebase), pruning_(pruning) {}

  Solution solve() override;
  void draw(Solution& solution, const Options& options) override;

  bool succeeds(Place place, int plies) override;
  std::vector<Move> best_play(Place place, int plies) override;
  std::optional<int> distance_to_mate(Color attacker) override;
  proof::Proof certify(const Solution& solution) override;

 private:
  /// For forced play other than a direct mate.
  struct SelfProver {
    SelfProver(const Budget& budget, const search::MakeSearcher& make_searcher);

    Meter meter;
    search::ThreadPool pool;
    MemoryPool memory;
  };

  [[nodiscard]] Position start() const { return PositionAccess::trusted(places_.front()); }
  [[nodiscard]] Color attacker() const;
  [[nodiscard]] mate::Options mate_options() const;
  mate::Solver& mates();
  mate::Prover prover();
  void solve_mate(Solution& solution);
  void solve_mated(Solution& solution);
  void find_first_key(Solution& solution);
  void solve_forced_play(Solution& solution);

  Pruning pruning_;
  std::unique_ptr<mate::Solver> mates_;
  std::unique_ptr<SelfProver> others_;
};

}  // namespace mansuba::problem
