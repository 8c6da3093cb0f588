#pragma once

#include "fairy/game.hpp"
#include "mate/forced_play.hpp"
#include "problem/cooperative_play.hpp"
#include "problem/engine.hpp"

namespace mansuba::problem {

/// Fairy chess, and the stipulations that orthodox chess has no search of its own for.
class FairySearch final : public Search {
 public:
  FairySearch(const Part& part, const Budget& budget, endgame::Tablebase* tablebase = nullptr,
              bool prunes = true);

  Solution solve() override;
  void draw(Solution& solution, const Options& options) override;

  [[nodiscard]] bool is_fairy() const override { return variant_.is_fairy; }
  [[nodiscard]] Sign sign(Place place) const override;
  [[nodiscard]] std::vector<Step> steps(Place place, Color mover,
                                        std::optional<Square> to) const override;
  [[nodiscard]] Step step(Place place, Move move) const override;
  Place after(Place place, Move move) override;

  [[nodiscard]] bool is_diagram(Place place) const override {
    return places_[place].men == diagram_.men;
  }
  bool succeeds(Place place, int plies) override;
  std::vector<Move> best_play(Place place, int plies) override;

 private:
  [[nodiscard]] fairy::Board ready_for(Place place, Color mover) const;
  using ForcedPlay = mate::ForcedPlay<fairy::Game>;

  [[nodiscard]] bool attacks_at(Place place) const {
    return (places_[place].turn == places_.front().turn) != starts_with_defence();
  }
  [[nodiscard]] search::Notebook* notebook() const;
  mate::Prover prover();
  fairy::Searcher& searcher() { return prover().pool.searcher<fairy::Searcher>(); }
  Solution solve_lines();
  void solve_mated(Solution& solution);
  void solve_forced_play(Solution& solution);

  Budget budget_;
  Meter meter_;
  fairy::Variant variant_;
  fairy::Rules rules_;
  fairy::Board diagram_;
  std::vector<fairy::Board> places_;
  /// What the endgame tables give up for this search.
  std::optional<MemoryPool> share_;
  MemoryPool memory_;
  fairy::Keys keys_;
  std::optional<search::ThreadPool> pool_;
};

}  // namespace mansuba::problem
