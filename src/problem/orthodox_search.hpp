#pragma once

#include "mate/solver.hpp"
#include "problem/cooperative_play.hpp"
#include "problem/engine.hpp"

namespace mansuba::problem {

/// Orthodox chess on bitboards. It hands each kind of play to the search that is made for it.
class OrthodoxSearch final : public Search {
 public:
  OrthodoxSearch(const Position& position, Budget budget, endgame::Tablebase* tablebase = nullptr,
                 Pruning pruning = {})
      : places_{chess::board_of(position)},
        budget_(std::move(budget)),
        tablebase_(tablebase),
        pruning_(pruning) {}

  Solution solve() override;
  void draw(Solution& solution, const Options& options) override;

  [[nodiscard]] Sign sign(Place place) const override;
  [[nodiscard]] std::vector<Step> steps(Place place, Color mover,
                                        std::optional<Square> to) const override;
  [[nodiscard]] Step step(Place place, Move move) const override;
  Place after(Place place, Move move) override;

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
  void make_room();
  mate::Solver& mates();
  mate::Prover prover();
  void solve_mate(Solution& solution);
  void solve_mated(Solution& solution);
  void find_first_key(Solution& solution);
  void solve_forced_play(Solution& solution);

  std::vector<chess::Board> places_;
  Budget budget_;
  endgame::Tablebase* tablebase_;
  Pruning pruning_;
  std::optional<MemoryPool> share_;
  std::unique_ptr<mate::Solver> mates_;
  std::unique_ptr<SelfProver> others_;
};

}  // namespace mansuba::problem
