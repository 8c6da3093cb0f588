#include "naive/fairy_men.hpp"

#include <algorithm>
#include <map>
#include <sstream>

namespace naive {
namespace {

/// A manner and the leaps that it applies to, each as two digits.
const std::map<std::string, std::string> descriptions{{"K", "leap 01 11"},
                                                      {"Q", "ride 01 11"},
                                                      {"R", "ride 01"},
                                                      {"B", "ride 11"},
                                                      {"S", "leap 12"},
                                                      {"P", "pawn 00"},
                                                      {"BP", "berolina 00"},
                                                      {"DR", "leap 12 pawn 00"},
                                                      {"DU", ""},
                                                      {"WE", "leap 01"},
                                                      {"FE", "leap 11"},
                                                      {"DA", "leap 02"},
                                                      {"AL", "leap 22"},
                                                      {"Z", "leap 23"},
                                                      {"CA", "leap 13"},
                                                      {"GI", "leap 14"},
                                                      {"AN", "leap 34"},
                                                      {"BU", "leap 05 34"},
                                                      {"RF", "leap 55 17"},
                                                      {"15", "leap 15"},
                                                      {"16", "leap 16"},
                                                      {"24", "leap 24"},
                                                      {"25", "leap 25"},
                                                      {"35", "leap 35"},
                                                      {"36", "leap 36"},
                                                      {"37", "leap 37"},
                                                      {"GN", "leap 12 13"},
                                                      {"BI", "leap 13 23"},
                                                      {"OK", "leap 12 23"},
                                                      {"SQ", "leap 02 12 22"},
                                                      {"ZE", "leap 13 14"},
                                                      {"EK", "leap 01 11"},
                                                      {"N", "ride 12"},
                                                      {"CR", "ride 13"},
                                                      {"ZR", "ride 23"},
                                                      {"GR", "ride 12 13"},
                                                      {"WR", "ride 01"},
                                                      {"FR", "ride 11"},
                                                      {"RO", "rose 12"},
                                                      {"AM", "ride 01 11 leap 12"},
                                                      {"EM", "ride 01 leap 12"},
                                                      {"PR", "ride 11 leap 12"},
                                                      {"WA", "ride 01 12"},
                                                      {"ET", "ride 01 11 12"},
                                                      {"G", "hop 01 11"},
                                                      {"RH", "hop 01"},
                                                      {"BH", "hop 11"},
                                                      {"NH", "hop 12"},
                                                      {"CH", "hop 13"},
                                                      {"ZH", "hop 23"},
                                                      {"GH", "hop 12 13"},
                                                      {"KH", "near-hop 01 11"},
                                                      {"KP", "near-hop 12"},
                                                      {"CG", "near-lion 01 11"},
                                                      {"G2", "hop2 01 11"},
                                                      {"G3", "hop3 01 11"},
                                                      {"KA", "kangaroo 01 11"},
                                                      {"M", "turn1 01 11"},
                                                      {"EA", "turn2 01 11"},
                                                      {"SW", "turn3 01 11"},
                                                      {"EQ", "equi 00"},
                                                      {"NE", "nonstop 00"},
                                                      {"LI", "lion 01 11"},
                                                      {"RL", "lion 01"},
                                                      {"BL", "lion 11"},
                                                      {"NL", "lion 12"},
                                                      {"L", "locust 01 11"},
                                                      {"LR", "locust 01"},
                                                      {"LB", "locust 11"},
                                                      {"LN", "locust 12"},
                                                      {"SI", "glide 01 11 locust 01 11"},
                                                      {"TR", "glide 01 locust 01"},
                                                      {"ND", "glide 11 locust 11"},
                                                      {"LE", "glide 01 11 cannon 01 11"},
                                                      {"PA", "glide 01 cannon 01"},
                                                      {"VA", "glide 11 cannon 11"},
                                                      {"NA", "glide 12 cannon 12"},
                                                      {"MA", "mao 12"},
                                                      {"MO", "moa 12"},
                                                      {"X", "leap 14 hop 12"},
                                                      {"Y", "glide 22 cannon 23"},
                                                      {"U", "leap 01 ride 23 locust 11"}};

int sign(int number) { return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0); }

/// By an eighth of a circle, among the steps of a king or of a knight.
Spot turned(Spot step) {
  const std::vector<Spot> ring =
      std::abs(step.file * step.rank) == 2
          ? std::vector<Spot>{{1, 2},   {2, 1},   {2, -1}, {1, -2},
                              {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
          : std::vector<Spot>{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
  return ring[(std::find(ring.begin(), ring.end(), step) - ring.begin() + 1) % 8];
}

Spot turned(Spot step, int eighths) {
  return eighths == 0 ? step : turned(turned(step), eighths - 1);
}

class Stroller {
 public:
  Stroller(Spot from, const Field& field) : from_(from), field_(field) {}

  void go(const std::string& manner, Spot step) {
    if (manner == "leap") add(from_ + step);
    if (manner == "ride" || manner == "glide") ride(from_, step, true, manner == "ride");
    if (manner == "pawn" || manner == "berolina") go_as_pawn(manner == "berolina");
    if (manner == "equi" || manner == "nonstop") hop_equally(manner == "nonstop");
    if (manner == "rose") circle(step);
    const Spot straight =
        std::abs(step.file) == 2 ? Spot{sign(step.file), 0} : Spot{0, sign(step.rank)};
    if ((manner == "mao" && is_free(from_ + straight)) ||
        (manner == "moa" && is_free(from_ + Spot{sign(step.file), sign(step.rank)})))
      add(from_ + step);
    if (step != Spot{0, 0}) hop(manner, step);
  }

  std::vector<Hit> hits;

 private:
  [[nodiscard]] bool is_free(Spot at) const {
    return field_.is_inside(at) && !field_.is_occupied(at);
  }
  [[nodiscard]] Spot stop(Spot at, Spot step) const {
    for (at = at + step; is_free(at);) at = at + step;
    return at;
  }
  void add(Spot to, bool moves = true, bool captures = true) {
    if (field_.is_inside(to)) hits.push_back({to, to, moves, captures});
  }
  void ride(Spot at, Spot step, bool moves, bool captures) {
    do add(at = at + step, moves, captures);
    while (is_free(at));
  }

  void hop(const std::string& manner, Spot step) {
    const Spot hurdle = stop(from_, step);
    if (!field_.is_inside(hurdle) || (manner.starts_with("near") && hurdle != from_ + step)) return;
    const Spot beyond = hurdle + step;
    if (manner.ends_with("hop")) add(beyond);
    if (manner == "hop2" && is_free(beyond)) add(beyond + step);
    if (manner == "hop3" && is_free(beyond) && is_free(beyond + step)) add(beyond + step + step);
    if (manner.ends_with("lion") || manner == "cannon")
      ride(hurdle, step, manner != "cannon", true);
    if (manner == "kangaroo" && field_.is_inside(stop(hurdle, step)))
      add(stop(hurdle, step) + step);
    if (manner == "locust" && is_free(beyond)) hits.push_back({beyond, hurdle, false, true});
    if (!manner.starts_with("turn")) return;
    add(hurdle + turned(step, manner[4] - '0'));
    add(hurdle + turned(step, 8 - (manner[4] - '0')));
  }

  void circle(Spot first) {
    for (const int turn : {1, 7}) {
      Spot step = first;
      for (Spot at = from_ + step; at != from_; at = at + (step = turned(step, turn))) {
        add(at);
        if (!is_free(at)) break;
      }
    }
  }

  void hop_equally(bool is_nonstop) {
    for (int index = 0; index < 64; ++index) {
      const Spot hurdle{index % 8, index / 8};
      const Spot way{hurdle.file - from_.file, hurdle.rank - from_.rank};
      if (hurdle == from_ || !field_.is_occupied(hurdle)) continue;
      const Spot step{sign(way.file), sign(way.rank)};
      bool is_open = true;
      if (!is_nonstop && way.file * step.file * step.rank * step.rank ==
                             way.rank * step.rank * step.file * step.file) {
        for (Spot at = from_ + step; at != hurdle + way; at = at + step)
          is_open = is_open && (at == hurdle || is_free(at));
      }
      if (is_open) add(hurdle + way);
    }
  }

  void go_as_pawn(bool is_berolina) {
    const int rank = field_.forward > 0 ? from_.rank : 7 - from_.rank;
    if (rank == 0 && !field_.is_einstein) return;
    for (const int aside : {-1, 0, 1}) {
      const Spot step{aside, field_.forward};
      const bool moves = (aside != 0) == is_berolina;
      Spot at = from_ + step;
      add(at, moves, !moves);
      for (int reached = rank + 2; moves && reached <= 3 && is_free(at); ++reached)
        add(at = at + step, true, false);
    }
  }

  Spot from_;
  const Field& field_;
};

}  // namespace

std::vector<Hit> hits_of(const std::string& code, Spot from, const Field& field) {
  static const auto legs = [] {
    std::map<std::string, std::vector<std::pair<std::string, Spot>>> all;
    for (const auto& entry : descriptions) {
      std::istringstream words(entry.second);
      auto& list = all[entry.first];
      for (std::string word, manner; words >> word;) {
        if (word[0] > '9') manner = word;
        for (int index = 0; index < 225 && word[0] <= '9'; ++index) {
          const Spot step{index % 15 - 7, index / 15 - 7};
          const int small = std::min(std::abs(step.file), std::abs(step.rank));
          const int large = std::max(std::abs(step.file), std::abs(step.rank));
          if (10 * small + large == std::stoi(word)) list.emplace_back(manner, step);
        }
      }
    }
    return all;
  }();
  Stroller walker(from, field);
  for (const auto& [manner, step] : legs.at(code)) walker.go(manner, step);
  return std::move(walker.hits);
}

}  // namespace naive
