#include <algorithm>
#include <functional>
#include <map>

#include "mansuba/fairy.hpp"
#include "naive/fairy_men.hpp"
#include "naive/mailbox.hpp"
#include "naive/naive_routes.hpp"

namespace naive {
namespace {

using mansuba::tour::Puzzle;
using mansuba::tour::Square;

template <class State>
using Steps = std::vector<std::pair<std::string, State>>;

/// Steps come in order, so each layer stays in the order of its first routes.
template <class State, class Next, class IsGoal>
NaiveTour breadth_first(const State& start, Next next, IsGoal is_goal) {
  struct Visit {
    std::vector<std::string> route;
    std::uint64_t ways;
  };
  std::map<State, Visit> visits{{start, {{}, 1}}};
  NaiveTour answer;
  for (std::vector<State> layer{start}; !layer.empty() && !answer.solution;) {
    std::vector<State> following;
    for (const State& state : layer) {
      const Visit visit = visits[state];
      if (is_goal(state)) {
        if (!answer.solution) answer.solution = visit.route;
        answer.count += visit.ways;
        continue;
      }
      for (const auto& [move, reached] : next(state)) {
        const auto [entry, is_new] = visits.insert({reached, {visit.route, 0}});
        if (is_new) entry->second.route.push_back(move);
        if (is_new) following.push_back(reached);
        if (entry->second.route.size() == visit.route.size() + 1) entry->second.ways += visit.ways;
      }
    }
    layer = following;
  }
  return answer;
}

char letter_of(mansuba::Piece piece) {
  return (piece.color == mansuba::Color::white ? ".PNBRQK"
                                               : ".pnbrqk")[static_cast<int>(piece.role)];
}

int king_distance(Square a, Square b) {
  return std::max(std::abs(a.file - b.file), std::abs(a.rank - b.rank));
}

class FixedBoard {
 public:
  explicit FixedBoard(const Puzzle& puzzle) : puzzle_(puzzle) {
    for (const auto& man : puzzle.men) {
      const bool marks_target =
          puzzle.rules == "land" &&
          std::count(puzzle.targets.begin(), puzzle.targets.end(), man.square) > 0;
      if (man.piece.color == mansuba::Color::white) {
        mover_ = man;
      } else if (!marks_target) {
        black_[{man.square.file, man.square.rank}] = man.piece.role;
      }
    }
  }

  [[nodiscard]] NaiveTour solve() const {
    using State = std::tuple<int, int, std::uint64_t>;
    const auto next = [this](const State& state) {
      const Square from{std::get<0>(state), std::get<1>(state)};
      Steps<State> steps;
      for (int index = 0; index < puzzle_.files * puzzle_.ranks; ++index) {
        const Square to{index / puzzle_.ranks, index % puzzle_.ranks};
        if (!reaches(mover_.piece.role, from, to) || !may_stop(to)) continue;
        steps.emplace_back(name(from) + name(to),
                           State{to.file, to.rank, done_after(std::get<2>(state), to)});
      }
      return steps;
    };
    const auto is_goal = [this](const State& state) {
      const Square at{std::get<0>(state), std::get<1>(state)};
      return std::get<2>(state) + 1 == std::uint64_t{1} << puzzle_.targets.size() &&
             at == puzzle_.end.value_or(at) &&
             (!puzzle_.end_beside || king_distance(at, *puzzle_.end_beside) == 1);
    };
    return breadth_first(
        State{mover_.square.file, mover_.square.rank, done_after(0, mover_.square)}, next, is_goal);
  }

 private:
  static std::string name(Square square) {
    return static_cast<char>('a' + square.file) + std::to_string(square.rank + 1);
  }

  [[nodiscard]] bool fairy_reaches(mansuba::Role role, Square from, Square to) const {
    const Field field{[this](Spot at) {
                        return at.file >= 0 && at.rank >= 0 && at.file < puzzle_.files &&
                               at.rank < puzzle_.ranks;
                      },
                      [this](Spot at) { return black_.contains({at.file, at.rank}); }};
    const std::vector<Hit> hits =
        hits_of(std::string(mansuba::fairy::code_of(role)), {from.file, from.rank}, field);
    return std::any_of(hits.begin(), hits.end(),
                       [to](const Hit& hit) { return hit.to == Spot{to.file, to.rank}; });
  }

  [[nodiscard]] bool reaches(mansuba::Role man, Square from, Square to) const {
    if (man > mansuba::Role::king) return fairy_reaches(man, from, to);
    const char role = letter_of({man, mansuba::Color::black});
    const int dx = to.file - from.file;
    const int dy = to.rank - from.rank;
    const int distance = king_distance(from, to);
    if (role == 'p') return std::abs(dx) == 1 && dy == -1;
    if (role == 'n') return std::abs(dx * dy) == 2;
    if (role == 'k') return distance == 1;
    if (distance == 0 || !((role != 'b' && dx * dy == 0) || (role != 'r' && dx * dx == dy * dy)))
      return false;
    for (int i = 1; i < distance; ++i) {
      if (black_.contains({from.file + i * dx / distance, from.rank + i * dy / distance}))
        return false;
    }
    return true;
  }

  [[nodiscard]] bool may_stop(Square to) const {
    return std::none_of(black_.begin(), black_.end(), [&](const auto& man) {
      const Square square{man.first.first, man.first.second};
      return square == to || (puzzle_.avoid_attacked && reaches(man.second, square, to));
    });
  }

  [[nodiscard]] std::uint64_t done_after(std::uint64_t done, Square at) const {
    for (std::size_t i = 0; i < puzzle_.targets.size(); ++i) {
      const bool is_its_turn = !puzzle_.ordered || done + 1 >= std::uint64_t{1} << i;
      if (is_its_turn &&
          king_distance(at, puzzle_.targets[i]) == (puzzle_.rules == "visit" ? 1 : 0))
        done |= std::uint64_t{1} << i;
    }
    return done;
  }

  const Puzzle& puzzle_;
  mansuba::tour::Man mover_;
  std::map<std::pair<int, int>, mansuba::Role> black_;
};

Mailbox board_of(const std::string& squares) {
  Mailbox board("8/8/8/8/8/8/8/8 w - -");
  board.squares = squares;
  board.ignores_check = true;
  return board;
}

bool breaks_rules(const std::string& rules, const Mailbox& board) {
  if (rules == "stars") return false;

  const auto men = [](const Mailbox& some) {
    return std::count(some.squares.begin(), some.squares.end(), '.');
  };
  const auto replies = board.moves();
  return std::any_of(replies.begin(), replies.end(), [&](const std::string& reply) {
    const Mailbox next = board.after(reply);
    if (men(next) == men(board)) return false;
    return rules == "maze" ? !next.in_check(false)
                           : !next.is_attacked(square_named(reply.substr(2)), true);
  });
}

/// White's moves that end on the puzzle's board. A pawn promotes on that board's last rank.
std::vector<std::string> moves_on(const Puzzle& puzzle, const Mailbox& board) {
  std::vector<std::string> moves;
  for (const std::string& move : board.moves()) {
    if (move[2] - 'a' >= puzzle.files || move[3] - '0' > puzzle.ranks) continue;
    if (move.size() == 4 && board.squares[square_named(move)] == 'P' &&
        move[3] - '0' == puzzle.ranks) {
      for (const char role : {'b', 'n', 'q', 'r'}) moves.push_back(move + role);
    } else {
      moves.push_back(move);
    }
  }
  return moves;
}

NaiveTour solve_changing(const Puzzle& puzzle) {
  std::string start(64, '.');
  for (const auto& man : puzzle.men)
    start[8 * man.square.rank + man.square.file] = letter_of(man.piece);
  for (const Square target : puzzle.targets) start[8 * target.rank + target.file] = 's';
  const auto next = [&puzzle](const std::string& squares) {
    Steps<std::string> steps;
    const Mailbox board = board_of(squares);
    for (const std::string& move : moves_on(puzzle, board)) {
      Mailbox moved = board.after(move);
      if (move.size() == 5) moved.en_passant = "-";
      if (!breaks_rules(puzzle.rules, moved)) steps.emplace_back(move, moved.squares);
    }
    return steps;
  };
  const auto is_goal = [&puzzle](const std::string& squares) {
    if (puzzle.rules == "maze") return board_of(squares).in_check(false);
    return squares.find_first_of(puzzle.rules == "stars" ? "s" : "pnbrqk") == std::string::npos;
  };
  return breadth_first(start, next, is_goal);
}

}  // namespace

NaiveTour naive_tour(const Puzzle& puzzle) {
  return puzzle.rules == "visit" || puzzle.rules == "land" ? FixedBoard(puzzle).solve()
                                                           : solve_changing(puzzle);
}

}  // namespace naive
