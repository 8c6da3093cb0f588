#include "model/betza.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "mansuba/error.hpp"
#include "mansuba/fairy.hpp"
#include "mansuba/text.hpp"

namespace mansuba::fairy {
namespace {

constexpr std::size_t longest_betza = 40;

/// Both rings go round anticlockwise.
constexpr std::array<Offset, 8> king_ring{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Offset, 8> knight_ring{
    {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}};

/// Small letters, and the leap that they apply to, as in "cpNN".
struct Leg {
  bool moves = true;
  bool captures = true;
  bool is_pawn_step = false;
  /// "", "g", "gg", "p", "l", "n", "d", "q" or "e".
  std::string_view manner{};
  /// For a hopper: the steps from the hurdle to the landing, and the eighths of a turn before them.
  int beyond = 1;
  int turn = 0;
  char letter = ' ';
  std::vector<Offset> steps{};
  bool rides = false;
};

void add_steps(Offset leap, std::vector<Offset>& steps) {
  for (int i = 0; i < 8; ++i) {
    const Offset step{(i < 4 ? leap.files : leap.ranks) * (i % 2 == 0 ? 1 : -1),
                      (i < 4 ? leap.ranks : leap.files) * (i % 4 < 2 ? 1 : -1)};
    if (step != Offset{} && std::find(steps.begin(), steps.end(), step) == steps.end())
      steps.push_back(step);
  }
}

int take_digit(std::string_view& text, std::string_view allowed) {
  if (text.empty() || !contains(allowed, text[0])) return -1;
  return std::exchange(text, text.substr(1))[0] - '0';
}

void take_leap(std::string_view& text, Leg& leg) {
  constexpr std::string_view letters = "WFDNACZRB";
  constexpr std::array<Offset, 9> leaps{
      {{0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}, {1, 3}, {2, 3}, {0, 1}, {1, 1}}};
  const std::string_view start = text;
  if (text.empty()) throw InputError("it ends where a capital letter or (x,y) is due");
  leg.letter = std::exchange(text, text.substr(1))[0];
  if (leg.letter == '(') {
    const int files = take_digit(text, "0123456789");
    const int ranks = take_prefix(text, ",") ? take_digit(text, "0123456789") : -1;
    if (files < 0 || ranks < 0 || !take_prefix(text, ")"))
      throw InputError(concat("a leap is written like (1,4), not ", quote(start)));
    add_steps({files, ranks}, leg.steps);
  } else if (contains("KQ", leg.letter)) {
    leg.steps.assign(king_ring.begin(), king_ring.end());
  } else if (contains(letters, leg.letter)) {
    add_steps(leaps[letters.find(leg.letter)], leg.steps);
  } else {
    throw InputError(concat("it cannot be read at ", quote(start)));
  }
  leg.rides = contains("RBQ", leg.letter) || take_prefix(text, "0") ||
              take_prefix(text, start.substr(0, start.size() - text.size()));
}

Leg take_leg(std::string_view& text) {
  const std::string_view start = text;
  Leg leg;
  leg.captures = !take_prefix(text, "m");
  leg.moves = !leg.captures || !take_prefix(text, "c");
  leg.is_pawn_step = take_prefix(text, "f");
  for (const std::string_view manner : {"gg", "g", "p", "l", "n", "d", "q", "e"}) {
    if (leg.manner.empty() && take_prefix(text, manner)) leg.manner = manner;
  }
  if (leg.manner == "g") leg.beyond = std::max(take_digit(text, "23456"), 1);
  if (leg.manner == "g" && take_prefix(text, "t")) leg.turn = take_digit(text, "123");
  take_leap(text, leg);
  const bool is_knight = leg.letter == 'N' && !leg.rides;
  if (leg.turn < 0 || (leg.turn > 0 && !contains("WFKRBQ", leg.letter)) ||
      (leg.is_pawn_step && (!leg.manner.empty() || leg.rides || !contains("WFK", leg.letter))) ||
      (is_one_of(leg.manner, "n d q") && !is_knight) ||
      (leg.manner == "e" && !contains("KQ", leg.letter)) || (leg.manner == "l" && !leg.captures))
    throw InputError(concat("the letters of ", quote(start.substr(0, start.size() - text.size())),
                            " do not go together"));
  return leg;
}

class WayMaker {
 public:
  WayMaker(const Leg& leg, int side, std::vector<Way>& ways)
      : leg_(leg), side_(side), ways_(ways) {}

  void add_all() {
    if (leg_.manner == "q") return add_circles();
    if (leg_.manner == "e") return add_equal_hops();
    for (const Offset step : leg_.steps) {
      if (leg_.is_pawn_step && step.ranks <= 0) continue;
      Way way;
      for (way.to = step; fits(way.to); way.to = way.to + step) {
        add_from(way, step);
        if (!leg_.rides) break;
        way.empty.push_back(way.to);
      }
    }
  }

 private:
  [[nodiscard]] bool fits(Offset at) const {
    return std::abs(at.files) < side_ && std::abs(at.ranks) < side_;
  }

  void add(Way way) {
    const bool is_locust = leg_.manner == "l";
    if (!is_locust) way.victim = way.to;
    way.moves = leg_.moves && !is_locust;
    way.captures = leg_.captures;
    way.is_pawn_step = leg_.is_pawn_step;
    if (fits(way.to)) ways_.push_back(std::move(way));
  }

  /// `way` has come to its end, or else to the square of its first hurdle or its victim.
  void add_from(Way way, Offset step) {
    if (is_one_of(leg_.manner, "n d")) {
      const Offset straight{step.files / 2, step.ranks / 2};
      way.empty = {leg_.manner == "n" ? straight : step + -1 * straight};
    } else if (leg_.manner == "l") {
      way.victim = std::exchange(way.to, way.to + step);
      way.empty.push_back(way.to);
    } else if (!leg_.manner.empty()) {
      return add_hops(std::move(way), step);
    }
    add(std::move(way));
  }

  void add_hops(Way way, Offset step) {
    way.hurdles.push_back(way.to);
    if (leg_.turn > 0) {
      const auto heading = std::find(king_ring.begin(), king_ring.end(), step) - king_ring.begin();
      for (const int turn : {leg_.turn, 8 - leg_.turn}) {
        land(way, king_ring[(heading + turn) % 8]);
      }
    } else if (leg_.manner == "p" || (leg_.manner == "gg" && way.hurdles.size() == 1)) {
      for (way.to = way.to + step; fits(way.to); way.to = way.to + step) {
        leg_.manner == "p" ? add(way) : add_hops(way, step);
        way.empty.push_back(way.to);
      }
    } else {
      land(std::move(way), step);
    }
  }

  void land(Way way, Offset step) {
    for (int i = 1; i < leg_.beyond; ++i) way.empty.push_back(way.to + i * step);
    way.to = way.to + leg_.beyond * step;
    add(std::move(way));
  }

  /// A rose turns by an eighth after each leap, always to the same side.
  void add_circles() {
    for (int start = 0; start < 16; ++start) {
      Way way;
      for (int leaps = 0; leaps < 7; ++leaps) {
        way.to = way.to + knight_ring[(start + (start < 8 ? leaps : 7 * leaps)) % 8];
        if (leaps > 0 || start < 8) add(way);
        way.empty.push_back(way.to);
      }
    }
  }

  /// As far beyond any man as it came. One that rides can be stopped on a queen's lines.
  void add_equal_hops() {
    for (int files = -side_ / 2; files <= side_ / 2; ++files) {
      for (int ranks = -side_ / 2; ranks <= side_ / 2; ++ranks) {
        const Offset hurdle{files, ranks};
        const int length = std::max(std::abs(files), std::abs(ranks));
        if (length == 0) continue;
        Way way{.to = 2 * hurdle, .hurdles = {hurdle}};
        const Offset step{files / length, ranks / length};
        for (int i = 1; leg_.rides && length * step == hurdle && i < 2 * length; ++i) {
          if (i != length) way.empty.push_back(i * step);
        }
        add(std::move(way));
      }
    }
  }

  const Leg& leg_;
  int side_;
  std::vector<Way>& ways_;
};

std::string leg_in_words(const Leg& leg) {
  std::vector<Offset> leaps = leg.steps;
  std::erase_if(leaps, [](Offset step) { return step.files < 0 || step.files > step.ranks; });
  const std::string steps = join(
      leaps, " or ", [](Offset step) { return concat('(', step.files, ',', step.ranks, ')'); });
  const std::string way = concat(leg.rides ? "rides " : "leaps ", steps);
  const std::string_view purpose = !leg.captures ? " without capturing"
                                   : !leg.moves  ? " only to capture"
                                                 : "";
  if (leg.steps.empty()) return "never moves";
  if (leg.is_pawn_step) return concat("steps ", steps, " forwards", purpose);
  if (leg.manner.empty()) return concat(way, purpose);
  if (leg.manner == "q") return concat("rides ", steps, " round a circle", purpose);
  if (leg.manner == "l")
    return way + " to an enemy, takes him, and lands on the empty square beyond";
  if (leg.manner == "p") return concat(way, " to a hurdle and rides on beyond it", purpose);
  if (leg.manner == "gg")
    return concat(way, " over two hurdles and lands beyond the second", purpose);
  if (leg.manner == "e")
    return concat(
        "hops any man, as far beyond as it came",
        leg.rides ? ", unless a second man is on that rank, file or diagonal between" : "",
        purpose);
  if (leg.manner != "g")
    return concat(way, " by way of an empty square, with the ",
                  leg.manner == "n" ? "straight" : "diagonal", " step first", purpose);
  return concat(way, " to a hurdle",
                leg.turn > 0 ? concat(", turns by ", 45 * leg.turn, " degrees") : "", " and lands ",
                count_of(leg.beyond, "step"), " on", purpose);
}

}  // namespace

std::string in_words(std::string_view betza) {
  std::vector<std::string> legs;
  while (!betza.empty()) legs.push_back(leg_in_words(take_leg(betza)));
  return join(legs, "; ");
}

std::vector<Way> ways_of(std::string_view betza, int side) {
  if (betza.empty() || betza.size() > longest_betza)
    throw InputError(concat("it needs from 1 to ", longest_betza, " letters"));
  std::vector<Way> ways;
  while (!betza.empty()) WayMaker(take_leg(betza), side, ways).add_all();
  return ways;
}

std::string_view betza_of(Role role) {
  constexpr std::array orthodox{"", "mfWcfF", "N", "B", "R", "Q", "K"};
  if (role <= Role::king) return orthodox[static_cast<int>(role)];
  return man_of(role) != nullptr ? man_of(role)->betza : "";
}

}  // namespace mansuba::fairy
