#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

#include "mansuba/session.hpp"
#include "uci/commands.hpp"

namespace mansuba::uci {

/// Writes one line. Any thread may call it.
using Send = std::function<void(const std::string& line)>;

/// One `go`, on a thread of its own. It always ends with a `bestmove`.
class Search {
 public:
  Search(const CountedPosition& game, Go go, int threads, Session& session, Send send);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  /// Waits for the end, and stops a search that has no limit.
  ~Search();

  void stop();

 private:
  void run(int threads, Session& session);
  void report(const mate::Evaluation& mate, std::uint64_t nodes);
  [[nodiscard]] std::string counts(std::uint64_t nodes) const;
  [[nodiscard]] std::string best_move() const;

  CountedPosition game_;
  Go go_;
  Send send_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::vector<Move> best_line_;
  std::atomic<bool> stop_ = false;
  std::thread thread_;  // last, as it uses all the others
};

}  // namespace mansuba::uci
