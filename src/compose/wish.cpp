#include "compose/wish.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "chess/names.hpp"
#include "compose/reachable.hpp"
#include "mansuba/error.hpp"
#include "tour/rules/rule_set.hpp"

namespace mansuba::compose {
namespace {

int count_of_piece(const Material& material, Role role, Color color) {
  return static_cast<int>(std::count(material.men.begin(), material.men.end(), Piece{role, color}));
}

int count_of_side(const Material& material, Color color) {
  return static_cast<int>(std::count_if(material.men.begin(), material.men.end(),
                                        [color](Piece piece) { return piece.color == color; }));
}

void require_wish(bool holds, const std::string& reason) {
  if (!holds) throw InputError(reason);
}

void require_moves(const Wish& wish, int least, int most) {
  require_wish(wish.moves >= least && wish.moves <= most,
               concat("the kind ", wish.kind, " is composed with ", least, " to ", most,
                      " moves, not ", wish.moves));
}

void validate_chess_wish(const Wish& wish) {
  wish.kind == "mate" ? require_moves(wish, 1, 4) : require_moves(wish, 2, 3);
  require_wish(!wish.targets, "only a tour has targets");
  require_wish(wish.files == 8 && wish.ranks == 8, "only a tour has a board other than 8 x 8");
  const Material& material = wish.material;
  require_wish(material.count.value_or(3) >= 3, "a mate needs two kings and at least one more man");
  if (material.men.empty()) return;
  for (const Color color : {Color::white, Color::black})
    require_wish(count_of_piece(material, Role::king, color) == 1, "each side needs one king");
  require_wish(could_arise_in_game(material.men), "no game leaves a side with these men");
  require_wish(count_of_side(material, Color::white) > 1, "a bare white king cannot mate");
  const int knights = count_of_piece(material, Role::knight, Color::white);
  const int bishops = count_of_piece(material, Role::bishop, Color::white);
  require_wish(material.men.size() > 3 || knights + bishops == 0,
               concat("king and ", knights == 1 ? "knight" : "bishop", " cannot mate a bare king"));
  require_wish(material.men.size() > 4 || knights < 2 || wish.kind == "helpmate" || wish.moves == 1,
               "two knights cannot force mate on a bare king, unless it is mate in 1 already");
}

void validate_tour_men(const Wish& wish, const tour::RuleSet& rules) {
  const Material& material = wish.material;
  const int movers = count_of_side(material, Color::white);
  const int pawns = count_of_piece(material, Role::pawn, Color::white);
  require_wish(movers > 0, "a tour needs a white man");
  require_wish(rules.changing || (movers == 1 && pawns == 0),
               concat("rules ", wish.kind, " take one white man, who is no pawn"));
  require_wish(wish.kind != "maze" || count_of_piece(material, Role::king, Color::black) == 1,
               "a maze needs one black king");
}

void validate_prey(const Wish& wish, int prey) {
  require_wish(prey > 0, "there is no black man to take");
  require_wish(wish.targets.value_or(prey) == prey,
               "the targets are the black men, so their numbers must agree");
  require_wish(prey <= wish.moves, concat("taking ", prey, " men needs at least as many moves"));
}

void validate_tour_wish(const Wish& wish) {
  const tour::RuleSet& rules = tour::rule_set(wish.kind);
  require_moves(wish, 1, 12);
  require_wish(std::min(wish.files, wish.ranks) >= 3 && std::max(wish.files, wish.ranks) <= 8,
               "a composed tour has a board from 3 x 3 to 8 x 8");
  require_wish(wish.kind != "maze" || !wish.targets, "a maze has no targets");
  const int targets = wish.targets.value_or(1);
  require_wish(wish.kind == "visit" || targets <= wish.moves,
               concat(targets, " targets need at least as many moves"));
  const int men = wish.material.count.value_or(1);
  require_wish(men + targets < wish.files * wish.ranks,
               "the men and targets do not fit on the board");
  const Material& material = wish.material;
  if (!material.count) return;
  if (!material.men.empty()) validate_tour_men(wish, rules);
  require_wish(wish.kind != "maze" || men > 1, "a maze needs one black king");
  if (wish.kind == "capture")
    validate_prey(wish, material.men.empty() ? men - 1 : count_of_side(material, Color::black));
}

}  // namespace

Material parse_material(std::string_view text) {
  Material material;
  Color color = Color::white;
  const std::optional<std::int64_t> number = parse_integer(text);
  for (const char letter : number ? "" : lowercase(text)) {
    const Role role = letter == 's' ? Role::knight : chess::role_from_letter(letter);
    if (role != Role::none) {
      material.men.push_back({role, color});
    } else if (letter == 'v' && color == Color::white) {
      color = Color::black;
    } else if (!is_blank(letter)) {
      throw InputError(concat("expected men such as KRNvKP, or their number, not ", quote(text)));
    }
  }
  const std::int64_t count = number.value_or(std::ssize(material.men));
  if (count < 1 || count > most_men)
    throw InputError(concat("a composed puzzle has from 1 to ", most_men, " men"));
  material.count = static_cast<int>(count);
  return material;
}

std::vector<std::string> kinds() {
  std::vector<std::string> all{"mate", "helpmate"};
  for (const tour::RuleSet* rules : tour::rule_sets()) all.emplace_back(rules->name);
  return all;
}

void validate(const Wish& wish) {
  (wish.is_tour() ? validate_tour_wish : validate_chess_wish)(wish);
}

}  // namespace mansuba::compose
