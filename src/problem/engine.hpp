#pragma once

#include <memory>

#include "endgame/tablebase.hpp"
#include "mansuba/problem.hpp"
#include "mansuba/proof.hpp"
#include "search/notebook.hpp"

namespace mansuba::problem {

/// An engine's work on one part. It remembers what it has proved, and one budget covers all calls.
/// Those that search, but for `solve`, throw `OutOfBudget` and `std::bad_alloc`.
class Search {
 public:
  /// A position that has been come to. Where the part's play starts is 0.
  using Place = std::size_t;

  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  /// Carries on from what a notebook has, and adds to it. Call it first. If the search is split,
  /// `solve` gives what is in this run's share, and ends undecided.
  void keep_in(search::Notebook* notebook) { notebook_ = notebook; }
  /// Sets the question that the other calls are about. Throws `InputError`.
  void ask(const Stipulation& stipulation, const Options& options);
  virtual Solution solve() = 0;
  /// Adds the graph of forced play that `options` ask for, to keys that have been found.
  virtual void draw(Solution& /*solution*/, const Options& /*options*/) {}

  /// Whether its steps are those of fairy chess.
  [[nodiscard]] virtual bool is_fairy() const { return false; }
  /// Whether the side to move is in check, mated or stalemated.
  [[nodiscard]] virtual Sign sign(Place place) const = 0;
  /// The legal moves of `mover`, sorted; only those that end on `to`, if it is given. When it is
  /// the other side's turn, that side passes, which it cannot do in check.
  [[nodiscard]] virtual std::vector<Step> steps(Place place, Color mover,
                                                std::optional<Square> to) const = 0;
  /// These two take a legal move of either side.
  [[nodiscard]] virtual Step step(Place place, Move move) const = 0;
  virtual Place after(Place place, Move move) = 0;

  /// In a proof game: whether the men stand as in the diagram.
  [[nodiscard]] virtual bool is_diagram(Place /*place*/) const { return false; }
  /// In forced play: whether the attacker forces the goal within `plies`, whoever is to move.
  virtual bool succeeds(Place /*place*/, int /*plies*/) { return false; }
  /// Where that is so: the quickest attack against the longest defence.
  virtual std::vector<Move> best_play(Place /*place*/, int /*plies*/) { return {}; }
  /// In a study, of a move that succeeds and has led to `other`: whether Black can force White back
  /// into the `line`, which ends one move after the same position. Nothing if that takes too long
  /// to tell, which is far longer where it `matters` to the verdict.
  virtual std::optional<bool> only_loses_time(std::span<const Place> /*line*/, Place /*other*/,
                                              bool /*matters*/) {
    return false;
  }

  /// The moves in which `attacker` mates, or -1 for never, if the material or a table tells.
  virtual std::optional<int> distance_to_mate(Color /*attacker*/) { return std::nullopt; }
  /// Of a direct mate that was solved with `Options::leaves_room`. Throws `InputError` in fairy
  /// chess.
  virtual proof::Proof certify(const Solution& solution);

 protected:
  /// Whether the side that starts is the one that defends.
  [[nodiscard]] bool starts_with_defence() const { return options_.after_key || options_.mated; }
  /// Whether `options` ask for any graph.
  static bool asks_graph(const Options& options) {
    return options.depth > 0 || options.refutations > 0 || options.set_play || options.after_key;
  }
  /// The stipulation, with the length that was found if it was only a limit.
  [[nodiscard]] Stipulation proved_by(const Solution& solution) const;

  /// Sets the status of a search that has ended, for this reason or none.
  void conclude(Solution& solution, std::optional<Shortage> shortage) const;

  search::Notebook* notebook_ = nullptr;
  Stipulation stipulation_;
  Options options_;
};

/// The search of the engine that takes the part: the orthodox one if it can, and otherwise the
/// fairy one. The part must have no `error`. Searches that are given one `tablebase` share its
/// memory.
std::unique_ptr<Search> open_search(const Part& part, const Budget& budget,
                                    endgame::Tablebase* tablebase);

}  // namespace mansuba::problem
