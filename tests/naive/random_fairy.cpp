#include "naive/fairy_men.hpp"
#include "naive/naive_fairy.hpp"

namespace naive {
namespace {

using namespace mansuba;

class Sprinkler {
 public:
  Sprinkler(Random& random, const std::string& code) : random_(random) {
    centre_ = std::array{0, 3, 7, 24, 39, 56, 60, 63, 28}[random.below(9)];
    if (!code.empty() || random.below(3) == 0)
      fairy_ = {code.empty() ? any_fairy_man() : *fairy::role_coded(code), any_fairy_man()};
    has_neutrals_ = random.below(6) == 0;
  }

  Setup board() {
    Setup setup{.castling = {true, true, true, true}};
    const int first = random_.below(2) == 0 ? 0 : 1;
    if (random_.below(8) == 0) {
      setup.men[4 + 56 * first] = {Role::king, static_cast<Color>(first)};
      setup.men[7 * random_.below(2) + 56 * first] = {Role::rook, static_cast<Color>(first)};
    } else {
      put(setup, king_for(static_cast<Color>(first)), 1);
    }
    put(setup, king_for(static_cast<Color>(1 - first)), 3);
    for (int left = 2 + static_cast<int>(random_.below(6)); left > 0; --left) {
      Piece man{any_role(), random_.below(2) == 0 ? Color::white : Color::black};
      if (has_neutrals_ && random_.below(3) == 0) man = {man.role, Color::white, true};
      put(setup, man, random_.below(3) == 0 ? 7 : 3);
    }
    return setup;
  }

 private:
  Role any_fairy_man() { return fairy::role_at(random_.below(fairy::men.size())); }
  Role any_role() {
    if (!fairy_.empty() && random_.below(2) == 0) return fairy_[random_.below(3) / 2];
    return static_cast<Role>(std::max(static_cast<int>(random_.below(7)) - 1, 1));
  }
  Piece king_for(Color color) {
    return random_.below(16) == 0 ? Piece{any_role(), color, false, true}
                                  : Piece{Role::king, color};
  }

  void put(Setup& setup, Piece man, int reach) {
    const auto near = [&](int at) {
      return std::clamp(at - reach + static_cast<int>(random_.below(2 * reach + 1)), 0, 7);
    };
    for (;; reach = std::min(reach + 1, 7)) {
      const int rank = near(centre_ / 8);
      Piece& there = setup.men[8 * rank + near(centre_ % 8)];
      if (there.role == Role::none && !(fairy::is_pawn(man.role) && rank % 7 == 0))
        return void(there = man);
    }
  }

  Random& random_;
  int centre_;
  std::vector<Role> fairy_;
  bool has_neutrals_;
};

}  // namespace

problem::Part random_fairy_part(Random& random, const std::string& stipulation,
                                const std::vector<std::string>& conditions,
                                const std::string& code) {
  for (;;) {
    problem::Problem composed{Sprinkler(random, code).board(),
                              problem::parse_stipulation(stipulation)};
    for (const auto* names : {&conditions, &own_men}) {
      for (const std::string& name : *names) composed.conditions.push_back({name});
    }
    if (problem::Part part = parts_of(composed).front(); part.error.empty()) return part;
  }
}

}  // namespace naive
