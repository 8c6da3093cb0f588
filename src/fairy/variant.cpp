#include "fairy/variant.hpp"

#include <algorithm>

#include "fairy/conditions/all.hpp"
#include "mansuba/board.hpp"
#include "model/conditions.hpp"

namespace mansuba::fairy {
namespace {

bool is_maximummer_name(std::string_view name) { return name.ends_with("Maximummer"); }

bool go_together(std::string_view one, std::string_view other) {
  if (is_maximummer_name(one) && is_maximummer_name(other))
    return one != "Maximummer" && other != "Maximummer";
  const auto is_it = [&](const std::array<std::string_view, 2>& pair) {
    return pair == std::array{one, other} || pair == std::array{other, one};
  };
  return is_maximummer_name(one) || is_maximummer_name(other) ||
         std::any_of(tested_pairs.begin(), tested_pairs.end(), is_it);
}

/// As in Popeye, that is Black, unless Black plays a series.
Color bound_side(const problem::Part& part) {
  const bool is_white = part.stipulation.series && is_helped(part.stipulation);
  return is_white ? part.role : opponent(part.role);
}

std::string_view betza_in(const problem::Part& part, Role role) {
  for (const std::string& name : part.conditions) {
    if (const auto own = definition_in(name); own && own->role == role) return own->betza;
  }
  if (!betza_of(role).empty()) return betza_of(role);
  throw InputError(ErrorCode::unsupported,
                   concat("the fairy piece ", quote(code_of(role)), " is not defined"))
      .advising(concat("give its moves as a condition, such as ", code_of(role), "=gNN"));
}

}  // namespace

std::optional<std::string> objection_to(std::span<const std::string> names) {
  for (const std::string& name : names) {
    const std::optional<Definition> own = definition_in(name);
    try {
      if (own) std::ignore = ways_of(own->betza);
    } catch (const InputError& error) {
      return concat("the definition ", quote(name), " is not supported: ", error.what());
    }
    for (const std::string& earlier : names.first(&name - names.data())) {
      if (earlier == name) continue;
      if (own && definition_in(earlier) && earlier[0] == name[0])
        return concat("the own man ", name[0], " has two definitions");
      if (!own && !definition_in(earlier) && !go_together(earlier, name))
        return concat("the conditions ", earlier, " and ", name, " are not supported together");
    }
  }
  return std::nullopt;
}

Variant::Variant(const problem::Part& part, bool is_pruned)
    : is_fairy(problem::is_fairy(part)),
      prunes(is_pruned),
      assumed_(prunes ? all_assumptions : 0U) {
  const auto states = [&part](std::string_view name) {
    return std::find(part.conditions.begin(), part.conditions.end(), name) != part.conditions.end();
  };
  std::vector<const Rule*> rules;
  for (const Rule* one : all_rules()) {
    if (states(one->name)) rules.push_back(one);
  }
  for (const auto& pair : tested_pairs) {
    if (rules.size() == 2 && pair == std::array{rules[1]->name, rules[0]->name})
      std::swap(rules[0], rules[1]);
  }
  for (const Rule* one : rules) add_rule(*one);
  maximummers_ = {states("WhiteMaximummer"), states("BlackMaximummer")};
  maximummers_[index_of(bound_side(part))] |= states("Maximummer");

  for (const auto& [white, black] : part.exclusive_castlings) {
    rival_castlings_[corner_index(white)] |= bit(black);
    rival_castlings_[corner_index(black)] |= bit(white);
  }

  for (int role = 0; role <= static_cast<int>(Role::king); ++role)
    roles_.push_back(static_cast<Role>(role));
  for (const Piece piece : part.setup.men) {
    if (std::find(roles_.begin(), roles_.end(), piece.role) == roles_.end())
      roles_.push_back(piece.role);
  }
  if (kinds() > most_kinds)
    throw InputError(ErrorCode::out_of_range,
                     concat("a position has at most ", most_kinds - 7, " kinds of fairy men"));
  add_gaits(part, rules);
}

void Variant::add_rule(const Rule& added) {
  const auto take = [&](auto hook) {
    if (added.*hook) rule.*hook = added.*hook;
  };
  take(&Rule::borrowers);
  take(&Rule::lending_squares);
  take(&Rule::walks);
  take(&Rule::may_move);
  take(&Rule::may_capture);
  take(&Rule::arrivals);
  take(&Rule::promotes_victim);
  take(&Rule::after_quiet_move);
  take(&Rule::rebears_victims);
  take(&Rule::plays_checks);
  take(&Rule::frees_pawns);
  if (added.effect != nullptr) effects.push_back(added.effect);
  assumed_ &= ~added.upsets;
  has_simple_captures &=
      added.may_capture == nullptr && added.arrivals == nullptr && added.promotes_victim == nullptr;
}

void Variant::add_gaits(const problem::Part& part, std::span<const Rule* const> rules) {
  for (int index = 0; index < kinds(); ++index) {
    const auto kind = static_cast<Kind>(index);
    const Role role = roles_[kind];
    const std::vector<Way> ways = kind == 0 ? std::vector<Way>{} : ways_of(betza_in(part, role));
    pawns_ |= fairy::is_pawn(role) ? bit(kind) : 0;
    two_steppers_ |= is_one_of(betza_of(role), "nN dN") ? bit(kind) : 0;
    promotees |= ways.empty() || is_pawn(kind) || role == Role::king ? 0 : bit(kind);
    has_hoppers |=
        std::any_of(ways.begin(), ways.end(), [](const Way& way) { return !way.hurdles.empty(); });
    bool is_sided =
        std::any_of(ways.begin(), ways.end(), [](const Way& way) { return way.is_pawn_step; });
    const auto gait_for = [&](Color side) {
      std::vector<Route> routes = routes_of(ways, side, rule.frees_pawns);
      for (const Rule* one : rules) {
        if (one->reshape != nullptr) one->reshape(*this, kind, side, routes);
        is_sided |= one->reshape != nullptr;
      }
      return std::make_shared<const Gait>(routes);
    };
    gaits_[2 * kind] = gait_for(Color::white);
    gaits_[2 * kind + 1] = is_sided ? gait_for(Color::black) : gaits_[2 * kind];
  }
  promoted_ = rule.frees_pawns ? 0 : pawns_;
}

Board Variant::board_of(const Setup& setup, std::array<bool, 2> has_king_moved) const {
  Board board{.turn = setup.turn};
  for (Square square = 0; square < 64; ++square) {
    const Piece piece = setup.men[square];
    if (piece.role == Role::none) continue;
    const auto kind = std::find(roles_.begin(), roles_.end(), piece.role) - roles_.begin();
    const int sides = piece.is_neutral ? both_sides : side_bit(piece.color);
    board.place(square, token_for(static_cast<Kind>(kind), sides));
    for (const int side : Bits(piece.is_royal || piece.role == Role::king ? sides : 0)) {
      if (std::exchange(board.kings[side], square) != no_square)
        throw InputError(ErrorCode::illegal_position,
                         concat(color_name(static_cast<Color>(side)), " has two royal men"));
    }
  }
  for (const Color side : {Color::white, Color::black}) {
    const int home = 8 * chess::own_rank(side, 0);
    const auto keep = [&](bool is_unmoved, int square, Role role) {
      if (is_unmoved && has_bit(board.men_of(side), square) && setup.men[square].role == role)
        board.rights |= bit(square);
    };
    keep(!has_king_moved[index_of(side)], home + 4, Role::king);
    keep(setup.castling[2 * index_of(side)], home + 7, Role::rook);
    keep(setup.castling[2 * index_of(side) + 1], home, Role::rook);
  }
  if (!setup.en_passant || chess::own_rank(setup.turn, chess::rank_of(*setup.en_passant)) != 5)
    return board;
  // A Berolina pawn has passed the square on a diagonal.
  for (const int aside : {0, -1, 1}) {
    const int passed = *setup.en_passant;
    const int stepper = passed - chess::pawn_step(setup.turn) + aside;
    const int start = 2 * passed - stepper;
    if (has_bit(board.men_of(opponent(setup.turn)), stepper) && is_pawn(board.kind_at(stepper)) &&
        (aside == 0) == (setup.men[stepper].role == Role::pawn) && board.stepper == no_square &&
        chess::rank_of(stepper) == chess::own_rank(setup.turn, 4) &&
        (board.occupied() & (bit(passed) | bit(start))) == 0) {
      board.rights |= bit(passed);
      board.stepper = static_cast<Square>(stepper);
    }
  }
  return board;
}

Piece Variant::piece_at(const Board& board, int square) const {
  const Token man = board.men[square];
  const Role role = roles_[kind_of(man)];
  return {role, sides_of(man) == side_bit(Color::black) ? Color::black : Color::white,
          sides_of(man) == both_sides, board.is_royal(square) && role != Role::king};
}

}  // namespace mansuba::fairy
