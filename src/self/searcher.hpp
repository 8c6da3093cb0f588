#pragma once

#include "mansuba/problem.hpp"
#include "search/searcher.hpp"
#include "search/shortcuts.hpp"

namespace mansuba::self {

/// The attacks that a search tries: those that leave at most `replies`, and along each line
/// `free_moves` others. Every defence is always tried, so a win within a scope is a true one.
struct Scope {
  static constexpr int most_replies = 7;
  static constexpr int most_free_moves = 3;

  /// With 0, every attack is tried.
  int replies = 0;
  int free_moves = 0;

  [[nodiscard]] bool is_exact() const { return replies == 0; }
};

/// The search for self and reflex play, and for direct play other than an exact mate. The
/// defender's last move comes after the attacker's, and is not counted in `moves`.
class Searcher : public search::Searcher {
 public:
  using search::Searcher::Searcher;

  /// The attacker's move that wins within `moves`, and the length proved for it.
  struct Win {
    Move move = chess::no_move;
    int moves = 0;
  };

  /// A win that is already proved, or else the shortest within the scope; `no_move` for none.
  virtual Win find_win(const chess::Board& board, int moves, Scope scope) = 0;
  /// `loses`, within a scope.
  virtual bool loses_within(const chess::Board& board, int moves, Scope scope) = 0;
};

/// Makes a `self::Searcher`.
search::MakeSearcher searcher_for(const problem::Stipulation& stipulation,
                                  search::Shortcuts shortcuts = {});

/// For helpself play. It counts plies, as the search for help play does.
search::MakeSearcher helped_searcher_for(problem::Goal goal, search::Shortcuts shortcuts);

}  // namespace mansuba::self
