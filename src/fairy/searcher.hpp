#pragma once

#include "fairy/finish.hpp"
#include "fairy/keys.hpp"
#include "search/ply_lists.hpp"

namespace mansuba::fairy {

/// What the threads of one search are given.
struct Task {
  const Variant& variant;
  Keys& keys;
  problem::Stipulation stipulation;
  /// Of a proof game.
  const Board* diagram = nullptr;
};

/// One thread's exact search. In forced play it counts the attacker's moves, and `wins` and `loses`
/// are as for `search::Searcher`. In help and series play it counts plies: `wins` says whether the
/// side to move can go on to the goal, and `loses` whether the move just made is on a way there.
class Searcher : public search::Worker {
 public:
  Searcher(const Task& task, search::Shared& shared, Meter* meter)
      : Worker(meter),
        rules(task.variant),
        finish(rules, task.stipulation.goal, node_limit),
        keys(task.keys),
        grows_slowly(task.variant.is_maximummer(Color::white) ||
                     task.variant.is_maximummer(Color::black)),
        stipulation_(task.stipulation),
        shared_(shared) {}

  virtual bool wins(const Board& board, int left) = 0;
  virtual bool loses(const Board& board, int left) = 0;
  virtual bool is_goal(const Board& board) { return finish.is_goal(board); }

  Rules rules;
  Finish finish;
  Keys& keys;
  const bool grows_slowly;

 protected:
  struct Choice {
    Board board;
    Move move;
    int cost = 0;
  };
  using Choices = std::vector<Choice>;

  /// The legal moves, in a list that is this call's own for as long as `plies` are left.
  Choices& choices_at(const Board& board, int plies);
  /// The cheapest that `succeeds`, or null. With `is_worth_sharing`, one that another thread is
  /// working on is put off.
  const Choice* first_that(const std::function<bool(const Board&)>& succeeds, Choices& choices,
                           bool is_worth_sharing);

  const problem::Stipulation stipulation_;
  search::Shared& shared_;

 private:
  search::PlyLists<Choices> lists_;
};

/// A search gets a thread for each so many bytes, of which the thread itself needs a small part.
inline constexpr std::size_t thread_bytes = 4 << 20;

/// For the task's kind of play.
search::MakeSearcher searcher_for(const Task& task);

std::unique_ptr<Searcher> forced_searcher(const Task& task, search::Shared& shared, Meter* meter);
std::unique_ptr<Searcher> helped_searcher(const Task& task, search::Shared& shared, Meter* meter);
std::unique_ptr<Searcher> game_searcher(const Task& task, search::Shared& shared, Meter* meter);

}  // namespace mansuba::fairy
