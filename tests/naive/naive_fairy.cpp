#include "naive/naive_fairy.hpp"

#include <algorithm>
#include <set>

#include "mansuba/board.hpp"
#include "naive/fairy_men.hpp"

namespace naive {
namespace {

using mansuba::Color;
using mansuba::Piece;
using mansuba::Role;

int index_at(Spot spot) { return 8 * spot.rank + spot.file; }
Spot spot_at(int index) { return {index % 8, index / 8}; }
int rank_for(Color side, int index) { return side == Color::white ? index / 8 : 7 - index / 8; }
std::string code_for(Role role) { return std::string(mansuba::fairy::code_of(role)); }
bool is_any_pawn(Role role) { return role == Role::pawn || code_for(role) == "BP"; }
bool serves(Piece man, Color side) {
  return man.role != Role::none && (man.is_neutral || man.color == side);
}
bool is_sovereign(Piece man) { return man.is_royal || man.role == Role::king; }

struct FairyBoard {
  std::array<Piece, 64> men;
  Color turn;
  std::set<int> unmoved{};
  std::set<int> passed{};
  int stepper = -1;
  /// In a series: the side that made the long step is to move again.
  bool is_steppers_turn = false;

  [[nodiscard]] bool is_free(int square) const { return men[square].role == Role::none; }
  [[nodiscard]] int king(Color side) const {
    for (int square = 0; square < 64; ++square) {
      if (serves(men[square], side) && is_sovereign(men[square])) return square;
    }
    return -1;
  }
  [[nodiscard]] FairyBoard passed_on() const { return {men, opponent(turn), unmoved}; }
  [[nodiscard]] FairyBoard again() const {
    return {men, opponent(turn), unmoved, passed, stepper, true};
  }
  Piece lift(int square) {
    unmoved.erase(square);
    return std::exchange(men[square], {});
  }
  /// For a man that is new on his square.
  void renew(int square, Piece man) {
    lift(square);
    men[square] = man;
    const bool is_home = man.role == Role::rook ? square % 8 == 0 || square % 8 == 7
                                                : man.role == Role::king && square % 8 == 4;
    if (is_home &&
        ((square < 8 && serves(man, Color::white)) || (square >= 56 && serves(man, Color::black))))
      unmoved.insert(square);
  }
  void recolor(int square) {
    Piece man = men[square];
    man.color = opponent(man.color);
    if (!is_free(square) && !man.is_neutral && !is_sovereign(man)) renew(square, man);
  }
};

struct FairyMove {
  int from;
  int to;
  int victim = -1;
  Role promotion = Role::none;
  Role victims_promotion = Role::none;
  /// In castling, where the rook starts.
  int corner = -1;
  bool may_be_passing = false;

  friend auto operator<=>(const FairyMove&, const FairyMove&) = default;
};

class FairyRules {
 public:
  explicit FairyRules(const mansuba::problem::Part& part) : part_(part) {
    for (const Piece man : part.setup.men) {
      if (man.role > Role::king && !is_any_pawn(man.role) && code_for(man.role) != "DU")
        promotees_.insert(man.role);
    }
  }

  /// What each legal move leads to.
  [[nodiscard]] std::vector<FairyBoard> boards_after(const FairyBoard& board) const {
    std::vector<FairyBoard> boards;
    int longest = 0;
    for (const FairyMove& move : moves(board)) {
      const std::optional<FairyBoard> next = after(board, move);
      if (!next || is_checked(*next, board.turn)) continue;
      const int length = is_bound(board.turn) ? length_of(board, move) : 0;
      if (length > longest) boards.clear();
      longest = std::max(longest, length);
      if (length == longest) boards.push_back(*next);
    }
    return boards;
  }

  [[nodiscard]] bool is_checked(const FairyBoard& board, Color side) const {
    const int king = board.king(side);
    const FairyBoard ready = board.turn == side ? board.passed_on() : board;
    for (int from = 0; from < 64 && king >= 0; ++from) {
      if (serves(ready.men[from], ready.turn) && checks_from(ready, from, king)) return true;
    }
    return false;
  }

 private:
  [[nodiscard]] bool has(std::string_view start) const {
    return std::any_of(part_.conditions.begin(), part_.conditions.end(),
                       [start](const std::string& name) { return name.starts_with(start); });
  }

  [[nodiscard]] bool is_bound(Color side) const {
    const bool helps_in_series = part_.stipulation.series && is_helped(part_.stipulation);
    return has(side == Color::white ? "WhiteMax" : "BlackMax") ||
           (has("Maximummer") && (side == part_.role) == helps_in_series);
  }

  static int length_of(const FairyBoard& board, const FairyMove& move) {
    const std::string code = code_for(board.men[move.from].role);
    const int files = move.to % 8 - move.from % 8;
    const int ranks = move.to / 8 - move.from / 8;
    if (move.corner >= 0) return files > 0 ? 16 : 25;
    return code == "MA" || code == "MO" ? 6 : files * files + ranks * ranks;
  }

  static int home(Role role, int square, Color side) {
    const int rank = side == Color::white ? 0 : 7;
    const bool is_left = (square / 8 + square % 8 + rank + (role == Role::knight ? 1 : 0)) % 2 == 0;
    const int left = role == Role::rook ? 0 : role == Role::knight ? 1 : 2;
    if (role >= Role::knight && role <= Role::rook) return 8 * rank + (is_left ? left : 7 - left);
    if (role == Role::queen || role == Role::king) return 8 * rank + (role == Role::queen ? 3 : 4);
    return 8 * (is_any_pawn(role) ? std::abs(rank - 1) : 7 - rank) + square % 8;
  }

  /// Without the men on `gone`.
  [[nodiscard]] std::vector<Hit> hits(const FairyBoard& board, Role role, int from, Color side,
                                      std::array<int, 2> gone) const {
    const Field field{
        [](Spot at) { return std::min(at.file, at.rank) >= 0 && std::max(at.file, at.rank) < 8; },
        [&](Spot at) {
          const int square = index_at(at);
          return !board.is_free(square) && square != gone[0] && square != gone[1];
        },
        side == Color::white ? 1 : -1, has("Einstein")};
    std::vector<Hit> found = hits_of(code_for(role), spot_at(from), field);
    if (has("Grid"))
      std::erase_if(found, [from](const Hit& hit) {
        return hit.to.file / 2 == from % 8 / 2 && hit.to.rank / 2 == from / 16;
      });
    return found;
  }

  /// The captures that a man who moves as `role` could make, of any man, before other rules.
  [[nodiscard]] std::vector<FairyMove> strikes(const FairyBoard& board, Role role, int from,
                                               Color side) const {
    const int start = has("Mars") ? home(role, from, side) : from;
    std::vector<FairyMove> found;
    if (start != from && !board.is_free(start)) return found;
    for (const Hit& hit : hits(board, role, start, side, {from, -1})) {
      const int victim = index_at(hit.victim);
      if (!hit.captures || victim == from) continue;
      if (!board.is_free(victim)) found.push_back({from, index_at(hit.to), victim});
      if (board.is_free(victim) && is_any_pawn(role) &&
          (side == board.turn) != board.is_steppers_turn && board.passed.contains(victim))
        found.push_back({from, victim, board.stepper});
    }
    return found;
  }

  [[nodiscard]] bool observes(const FairyBoard& board, int from, Color side, int target) const {
    if (!serves(board.men[from], side)) return false;
    const std::vector<FairyMove> all = strikes(board, board.men[from].role, from, side);
    return std::any_of(all.begin(), all.end(), [=](auto& move) { return move.victim == target; });
  }

  /// The kinds of the men of `side` that observe the square.
  [[nodiscard]] std::set<Role> observers(const FairyBoard& board, Color side, int square) const {
    std::set<Role> roles;
    for (int from = 0; from < 64; ++from) {
      if (observes(board, from, side, square)) roles.insert(board.men[from].role);
    }
    return roles;
  }

  [[nodiscard]] bool meets_own_kind(const FairyBoard& board, int square, Color side) const {
    return (has("Madrasi Rex") || !is_sovereign(board.men[square])) &&
           observers(board, opponent(side), square).contains(board.men[square].role);
  }

  [[nodiscard]] std::set<Role> walks(const FairyBoard& board, int from) const {
    const Color side = board.turn;
    const int behind = from + (side == Color::white ? -8 : 8);
    if (has("Madrasi") && meets_own_kind(board, from, side)) return {};
    if (has("Annan") && behind >= 0 && behind < 64 && serves(board.men[behind], side))
      return {board.men[behind].role};
    const std::set<Role> checkers = has("Transmuted") && from == board.king(side)
                                        ? observers(board, opponent(side), from)
                                        : std::set<Role>{};
    return checkers.empty() ? std::set{board.men[from].role} : checkers;
  }

  [[nodiscard]] std::vector<FairyMove> captures(const FairyBoard& board, int from) const {
    std::vector<FairyMove> found;
    for (const Role role : walks(board, from)) {
      for (const FairyMove& move : strikes(board, role, from, board.turn)) {
        if (serves(board.men[move.victim], opponent(board.turn)) &&
            !(has("Patrouille") && observers(board, board.turn, from).empty()))
          found.push_back(move);
      }
    }
    return found;
  }

  [[nodiscard]] bool checks_from(const FairyBoard& board, int from, int king) const {
    std::set<FairyMove> all;
    for (const FairyMove& move : captures(board, from)) {
      if (move.victim == king) add_promotions(board, move, all);
    }
    const bool must_play = has("AntiCirce") || has("Circe Rex") || has("KoeKo") || has("Isardam");
    return std::any_of(all.begin(), all.end(), [&](const FairyMove& move) {
      const std::optional<FairyBoard> next = must_play ? after(board, move) : std::nullopt;
      return !must_play || (next && next->king(opponent(board.turn)) < 0);
    });
  }

  void add_promotions(const FairyBoard& board, FairyMove move, std::set<FairyMove>& all) const {
    const auto choices = [&](int man, int square, Color side) {
      const bool promotes = man >= 0 && is_any_pawn(board.men[man].role) &&
                            rank_for(side, square) == 7 && !has("Einstein");
      return promotes ? promotees_ : std::set{Role::none};
    };
    for (const Role own : choices(move.from, move.to, board.turn)) {
      for (const Role other :
           choices(has("PWC") ? move.victim : -1, move.from, opponent(board.turn))) {
        move.promotion = own;
        move.victims_promotion = other;
        all.insert(move);
      }
    }
  }

  void add_makes(const FairyBoard& board, const FairyMove& take, std::set<FairyMove>& all) const {
    for (const Hit& hit : hits(board, board.men[take.victim].role, take.to, opponent(board.turn),
                               {take.from, take.victim})) {
      const int to = index_at(hit.to);
      if (hit.moves && (board.is_free(to) || to == take.from || to == take.victim) &&
          !(is_any_pawn(board.men[take.from].role) && rank_for(board.turn, to) == 0))
        add_promotions(board, {take.from, to, take.victim}, all);
    }
  }

  void add_castling(const FairyBoard& board, std::set<FairyMove>& all) const {
    const int king = board.turn == Color::white ? 4 : 60;
    if (!board.unmoved.contains(king) || board.king(board.turn) != king) return;
    for (const int step : {-1, 1}) {
      const int corner = king + (step > 0 ? 3 : -4);
      bool is_open = board.unmoved.contains(corner) && serves(board.men[corner], board.turn);
      for (int at = king + step; at != corner; at += step) is_open = is_open && board.is_free(at);
      if (!is_open || walks(board, king).empty() || is_checked(board, board.turn)) continue;
      FairyBoard crossing = board;
      crossing.men[king + step] = crossing.lift(king);
      if (!is_checked(crossing, board.turn))
        all.insert({.from = king, .to = king + 2 * step, .corner = corner});
    }
  }

  [[nodiscard]] std::set<FairyMove> moves(const FairyBoard& board) const {
    std::set<FairyMove> all;
    for (int from = 0; from < 64; ++from) {
      if (!serves(board.men[from], board.turn)) continue;
      const std::set<Role> roles = walks(board, from);
      const bool is_pawn =
          is_any_pawn(board.men[from].role) && roles.contains(board.men[from].role);
      for (const Role role : roles) {
        for (const Hit& hit : hits(board, role, from, board.turn, {-1, -1})) {
          if (hit.moves && board.is_free(index_at(hit.to)))
            add_promotions(board, {.from = from, .to = index_at(hit.to), .may_be_passing = is_pawn},
                           all);
        }
      }
      for (const FairyMove& move : captures(board, from))
        has("Take") ? add_makes(board, move, all) : add_promotions(board, move, all);
    }
    add_castling(board, all);
    return all;
  }

  void change_mover(const FairyMove& move, FairyBoard& next) const {
    const int at = move.corner >= 0 ? (move.from + move.to) / 2 : move.to;
    Piece man = next.men[at];
    const std::vector<Role> ladder{Role::pawn, Role::pawn,  Role::knight, Role::bishop,
                                   Role::rook, Role::queen, Role::queen};
    if (move.promotion != Role::none) man.role = move.promotion;
    if (has("Einstein") && man.role <= Role::queen)
      man.role = ladder[static_cast<int>(man.role) + (move.victim >= 0 ? 1 : -1)];
    if (man != next.men[at]) next.renew(at, man);
    if (has(move.victim >= 0 ? "Andernach" : "AntiAndernach")) next.recolor(move.to);
  }

  /// Says whether the capture is legal.
  bool rebear(const FairyBoard& board, const FairyMove& move, FairyBoard& next) const {
    Piece victim = board.men[move.victim];
    if (has("AntiCirce")) {
      const Piece captor = next.lift(move.to);
      const int square = home(captor.role, move.victim, board.turn);
      if (!next.is_free(square) || (has("AntiCirce Cheylan") && square == move.to)) return false;
      next.renew(square, captor);
    }
    const int square = has("PWC") ? move.from
                                  : home(victim.role, move.victim,
                                         has("Mirror") ? board.turn : opponent(board.turn));
    if (move.victims_promotion != Role::none) victim.role = move.victims_promotion;
    if ((has("Circe") || has("Mirror") || has("PWC")) && next.is_free(square) &&
        (!is_sovereign(victim) || has("Circe Rex")))
      next.renew(square, victim);
    return true;
  }

  [[nodiscard]] bool is_allowed(const FairyBoard& next, int to) const {
    bool has_neighbour = false;
    for (int square = 0; square < 64; ++square) {
      if (next.is_free(square)) continue;
      has_neighbour |= std::max(std::abs(square % 8 - to % 8), std::abs(square / 8 - to / 8)) == 1;
      for (const Color side : {Color::white, Color::black}) {
        if (has("Isardam") && serves(next.men[square], side) && meets_own_kind(next, square, side))
          return false;
      }
    }
    return has_neighbour || !has("KoeKo");
  }

  [[nodiscard]] std::optional<FairyBoard> after(const FairyBoard& board,
                                                const FairyMove& move) const {
    FairyBoard next = board.passed_on();
    const Piece man = next.lift(move.from);
    if (move.victim >= 0) next.lift(move.victim);
    next.men[move.to] = man;
    if (move.corner >= 0) next.men[(move.from + move.to) / 2] = next.lift(move.corner);
    const int ranks = std::abs(move.to / 8 - move.from / 8);
    for (int i = 1; move.may_be_passing && i < ranks; ++i) {
      next.passed.insert(move.from + i * (move.to - move.from) / ranks);
      next.stepper = move.to;
    }
    change_mover(move, next);
    if (move.victim >= 0 && !rebear(board, move, next)) return std::nullopt;
    const int king = next.king(next.turn);
    if (has("Masand") && king >= 0 && checks_from(next.passed_on(), move.to, king)) {
      std::set<int> seen;
      for (const FairyMove& strike : strikes(next, next.men[move.to].role, move.to, board.turn))
        seen.insert(strike.victim);
      for (const int square : seen) next.recolor(square);
    }
    return is_allowed(next, move.to) ? std::optional(next) : std::nullopt;
  }

  const mansuba::problem::Part& part_;
  std::set<Role> promotees_{Role::knight, Role::bishop, Role::rook, Role::queen};
};

class FairySolver {
  using Play = mansuba::problem::Play;

 public:
  explicit FairySolver(const mansuba::problem::Part& part)
      : rules_(part), stipulation_(part.stipulation), play_(part.stipulation.play) {}

  std::vector<std::string> solve(const FairyBoard& board) {
    if (stipulation_.series) {
      add_series(board, stipulation_.plies - plies_after_series(stipulation_), "");
    } else if (!is_forced(stipulation_)) {
      add_help(board, stipulation_.plies, "");
    } else if (!is_obliged(board)) {
      for (const FairyBoard& next : rules_.boards_after(board)) {
        if (loses(next, (stipulation_.plies - 1) / 2)) found_.push_back(text_of(next));
      }
    }
    std::sort(found_.begin(), found_.end());
    return found_;
  }

 private:
  static std::string text_of(const FairyBoard& board) {
    return spell_placement(mansuba::tour::placement_of(mansuba::Setup{board.men})) + ' ';
  }

  [[nodiscard]] bool is_goal(const FairyBoard& board) const {
    using mansuba::problem::Goal;
    return stipulation_.goal == Goal::any ||
           (rules_.is_checked(board, board.turn) == (stipulation_.goal == Goal::mate) &&
            rules_.boards_after(board).empty());
  }
  /// The moves to the goal; with `must_be_all`, none unless every move is one.
  [[nodiscard]] std::vector<FairyBoard> goals(const FairyBoard& board, bool must_be_all) const {
    std::vector<FairyBoard> found;
    for (const FairyBoard& next : rules_.boards_after(board)) {
      if (is_goal(next)) {
        found.push_back(next);
      } else if (must_be_all) {
        return {};
      }
    }
    return found;
  }
  [[nodiscard]] bool is_obliged(const FairyBoard& board) const {
    return play_ == Play::reflex && !goals(board, false).empty();
  }

  [[nodiscard]] bool loses(const FairyBoard& board, int moves) const {
    if (play_ == Play::direct ? is_goal(board) : !goals(board, play_ == Play::self).empty())
      return true;
    if (moves == 0) return false;
    const std::vector<FairyBoard> defences = rules_.boards_after(board);
    return !defences.empty() && std::all_of(defences.begin(), defences.end(), [&](auto& defended) {
      if (play_ == Play::self && is_goal(defended)) return true;
      const std::vector<FairyBoard> attacks = rules_.boards_after(defended);
      return !is_obliged(defended) && std::any_of(attacks.begin(), attacks.end(), [&](auto& next) {
        return loses(next, moves - 1);
      });
    });
  }

  /// Says whether there were any.
  bool add_goals(const FairyBoard& board, bool must_be_all, const std::string& line) {
    const std::vector<FairyBoard> ends = goals(board, must_be_all);
    for (const FairyBoard& end : ends) found_.push_back(line + text_of(end));
    return !ends.empty();
  }

  void add_help(const FairyBoard& board, int plies, const std::string& line) {
    if (plies % 2 == 1 && (play_ == Play::help || !line.empty()))
      add_goals(board, play_ == Play::helpself, line);
    if (plies == 1) return;
    for (const FairyBoard& next : rules_.boards_after(board))
      add_help(next, plies - 1, line + text_of(next));
  }

  void add_series(const FairyBoard& board, int moves, const std::string& before) {
    if (moves == 0 || is_obliged(board)) return;
    for (const FairyBoard& next : rules_.boards_after(board)) {
      const std::string line = before + text_of(next);
      bool is_over = rules_.is_checked(next, next.turn);
      if (play_ == Play::direct) {
        if (is_goal(next)) found_.push_back(line);
      } else if (play_ == Play::helpself) {
        add_help(next, 2, line);
      } else {
        is_over |= add_goals(next, play_ == Play::self, line) && play_ != Play::help;
      }
      if (!is_over) add_series(next.again(), moves - 1, line);
    }
  }

  FairyRules rules_;
  mansuba::problem::Stipulation stipulation_;
  Play play_;
  std::vector<std::string> found_;
};

}  // namespace

std::map<std::string, int> fairy_games_of(const mansuba::problem::Part& part, int plies) {
  const FairyRules rules(part);
  std::vector<FairyBoard> boards{{part.setup.men, part.setup.turn}};
  for (const int square : {0, 4, 7, 56, 60, 63}) boards[0].renew(square, part.setup.men[square]);
  for (; plies > 0; --plies) {
    for (const FairyBoard& board : std::exchange(boards, {})) {
      for (const FairyBoard& next : rules.boards_after(board)) boards.push_back(next);
    }
  }
  std::map<std::string, int> games;
  for (const FairyBoard& end : boards)
    ++games[spell_placement(mansuba::tour::placement_of(mansuba::Setup{end.men}))];
  return games;
}

std::vector<std::string> fairy_solutions_of(const mansuba::problem::Part& part) {
  FairyBoard board{part.setup.men, part.setup.turn};
  for (const int square : {0, 4, 7, 56, 60, 63}) board.renew(square, part.setup.men[square]);
  return FairySolver(part).solve(board);
}

}  // namespace naive
