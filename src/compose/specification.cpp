#include <algorithm>

#include "compose/compose.hpp"
#include "mansuba/themes.hpp"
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

void require_moves(const Specification& specification, int least, int most) {
  require_wish(specification.moves >= least && specification.moves <= most,
               concat("the kind ", specification.kind, " is composed with ", least, " to ", most,
                      " moves, not ", specification.moves));
}

void validate_chess_wish(const Specification& specification) {
  specification.kind == "mate" ? require_moves(specification, 1, 4)
                               : require_moves(specification, 2, 3);
  require_wish(!specification.targets, "only a tour has targets");
  for (const std::string& theme : specification.themes)
    require_wish(parse_themes(theme) == std::vector{theme}, concat(quote(theme), " is no theme"));
  require_wish(specification.files == 8 && specification.ranks == 8,
               "only a tour has a board other than 8 x 8");
  const Material& material = specification.material;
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
  require_wish(material.men.size() > 4 || knights < 2 || specification.kind == "helpmate" ||
                   specification.moves == 1,
               "two knights cannot force mate on a bare king, unless it is mate in 1 already");
}

void validate_tour_men(const Specification& specification, const tour::RuleSet& rules) {
  const Material& material = specification.material;
  const int movers = count_of_side(material, Color::white);
  const int pawns = count_of_piece(material, Role::pawn, Color::white);
  require_wish(movers > 0, "a tour needs a white man");
  require_wish(rules.changing || (movers == 1 && pawns == 0),
               concat("rules ", specification.kind, " take one white man, who is no pawn"));
  require_wish(
      specification.kind != "maze" || count_of_piece(material, Role::king, Color::black) == 1,
      "a maze needs one black king");
}

void validate_prey(const Specification& specification, int prey) {
  require_wish(prey > 0, "there is no black man to take");
  require_wish(specification.targets.value_or(prey) == prey,
               "the targets are the black men, so their numbers must agree");
  require_wish(prey <= specification.moves,
               concat("taking ", prey, " men needs at least as many moves"));
}

void validate_tour_wish(const Specification& specification) {
  const tour::RuleSet& rules = tour::rule_set(specification.kind);
  require_moves(specification, 1, 12);
  require_wish(specification.themes.empty(), "a tour has no themes");
  require_wish(std::min(specification.files, specification.ranks) >= 3 &&
                   std::max(specification.files, specification.ranks) <= 8,
               "a composed tour has a board from 3 x 3 to 8 x 8");
  require_wish(specification.kind != "maze" || !specification.targets, "a maze has no targets");
  const int targets = specification.targets.value_or(1);
  require_wish(specification.kind == "visit" || targets <= specification.moves,
               concat(targets, " targets need at least as many moves"));
  const int men = specification.material.count.value_or(1);
  require_wish(men + targets < specification.files * specification.ranks,
               "the men and targets do not fit on the board");
  const Material& material = specification.material;
  if (!material.count) return;
  if (!material.men.empty()) validate_tour_men(specification, rules);
  require_wish(specification.kind != "maze" || men > 1, "a maze needs one black king");
  if (specification.kind == "capture")
    validate_prey(specification,
                  material.men.empty() ? men - 1 : count_of_side(material, Color::black));
}

}  // namespace

Material parse_material(std::string_view text) {
  Material material;
  Color color = Color::white;
  const std::optional<std::int64_t> number = parse_integer(text);
  for (const char letter : number ? "" : lowercase(text)) {
    const Role role = letter == 's' ? Role::knight : role_from_letter(letter);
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

void validate(const Specification& specification) {
  (specification.is_tour() ? validate_tour_wish : validate_chess_wish)(specification);
}

}  // namespace mansuba::compose
