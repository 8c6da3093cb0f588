#include <bitset>

#include "mansuba/tour.hpp"
#include "tour/changing/game.hpp"
#include "tour/fixed/strides.hpp"
#include "tour/rules/rule_set.hpp"
#include "tour/squares.hpp"

namespace mansuba::tour {
namespace {

void require_on_board(const Puzzle& puzzle, Square square, std::string_view what) {
  if (is_on_board(puzzle, square)) return;
  const bool has_name =
      square.file >= 0 && square.file < max_side && square.rank >= 0 && square.rank < 1000;
  throw InputError(ErrorCode::invalid_puzzle,
                   concat(what, has_name ? concat(' ', name_of(square)) : "", " is off the ",
                          puzzle.files, " x ", puzzle.ranks, " board"));
}

void validate_layout(const Puzzle& puzzle) {
  if (puzzle.files < 1 || puzzle.files > max_side || puzzle.ranks < 1 || puzzle.ranks > max_side) {
    throw InputError(ErrorCode::out_of_range,
                     concat("a board has from 1 to ", max_side, " files and ranks"));
  }
  if (puzzle.targets.size() > max_targets) {
    throw InputError(ErrorCode::out_of_range, concat("there are ", puzzle.targets.size(),
                                                     " targets; the limit is ", max_targets));
  }
  std::bitset<std::size_t{max_side} * max_side> taken;
  for (const Man& man : puzzle.men) {
    require_on_board(puzzle, man.square, "the man on");
    if (man.piece.role == Role::none)
      throw InputError(ErrorCode::invalid_puzzle,
                       concat("the man on ", name_of(man.square), " has no role"));
    if (man.piece.is_neutral || man.piece.is_royal)
      throw InputError(ErrorCode::unsupported, concat("a tour has no ", fairy::name_of(man.piece)));
    if (is_fairy(man.piece)) std::ignore = strides_of(man.piece.role);
    auto is_taken = taken[man.square.file * max_side + man.square.rank];
    if (is_taken)
      throw InputError(ErrorCode::invalid_puzzle, concat("two men stand on ", name_of(man.square)));
    is_taken = true;
  }
  for (const Square target : puzzle.targets) require_on_board(puzzle, target, "the target");
  if (puzzle.end) require_on_board(puzzle, *puzzle.end, "the end square");
  if (puzzle.end_beside) require_on_board(puzzle, *puzzle.end_beside, "the square to end beside");
}

std::string rules_named(const Puzzle& puzzle) { return "the rules " + quote(puzzle.rules); }

bool is_white(const Man& man) { return man.piece.color == Color::white; }

void validate_fixed(const Puzzle& puzzle) {
  const auto movers = std::count_if(puzzle.men.begin(), puzzle.men.end(), is_white);
  if (movers != 1)
    throw InputError(ErrorCode::invalid_puzzle,
                     concat(rules_named(puzzle), " need exactly one white man, not ", movers));
  if (std::find_if(puzzle.men.begin(), puzzle.men.end(), is_white)->piece.role == Role::pawn) {
    throw InputError(ErrorCode::invalid_puzzle,
                     concat("under ", rules_named(puzzle),
                            " the mover is a king, queen, rook, bishop or knight, not a pawn"));
  }
  if (puzzle.end && puzzle.end_beside)
    throw InputError(ErrorCode::invalid_puzzle, "give end or end-beside, not both");
  if (puzzle.targets.empty() && puzzle.ordered)
    throw InputError(ErrorCode::invalid_puzzle, "ordered needs targets");
  if (puzzle.targets.empty() && !puzzle.end && !puzzle.end_beside)
    throw InputError(ErrorCode::invalid_puzzle,
                     concat(rules_named(puzzle), " need targets or an end"));
}

void validate_changing(const Puzzle& puzzle, const ChangingRules& rules) {
  const auto refuse = [&puzzle](const auto&... what) {
    throw InputError(ErrorCode::invalid_puzzle, concat(rules_named(puzzle), ' ', what...));
  };
  if (puzzle.files > 8 || puzzle.ranks > 8) refuse("need a board of at most 8 x 8");
  if (puzzle.end || puzzle.end_beside || puzzle.ordered || puzzle.avoid_attacked)
    refuse("do not go with end, end-beside, ordered or avoid-attacked");
  if (puzzle.targets.empty() == rules.takes_targets)
    refuse(rules.takes_targets ? "need targets" : "take no targets");
  if (std::none_of(puzzle.men.begin(), puzzle.men.end(), is_white)) refuse("need a white man");
  const auto is_black_king = [](const Man& man) {
    return man.piece == Piece{Role::king, Color::black};
  };
  if (rules.needs_black_king &&
      std::count_if(puzzle.men.begin(), puzzle.men.end(), is_black_king) != 1)
    refuse("need one black king");
  for (const Man& man : puzzle.men) {
    if (is_fairy(man.piece)) refuse("take no fairy men, such as the ", role_name(man.piece.role));
    if (!is_white(man)) continue;
    if (man.piece.role == Role::pawn &&
        (man.square.rank == 0 || man.square.rank == puzzle.ranks - 1))
      refuse("allow no white pawn on the first or last rank, as on ", name_of(man.square));
    if (std::count(puzzle.targets.begin(), puzzle.targets.end(), man.square) != 0)
      refuse("allow no target under a white man, as on ", name_of(man.square));
  }
}

}  // namespace

void validate(const Puzzle& puzzle) {
  const RuleSet& rules = rule_set(puzzle.rules);
  validate_layout(puzzle);
  if (rules.changing) {
    validate_changing(puzzle, *rules.changing);
  } else {
    validate_fixed(puzzle);
  }
}

std::optional<std::string> warning_for(const Puzzle& puzzle) {
  try {
    validate(puzzle);
  } catch (const InputError&) {
    return std::nullopt;  // it is an error instead
  }
  const std::optional<ChangingRules>& rules = rule_set(puzzle.rules).changing;
  if (!rules || !rules->needs_black_king) return std::nullopt;
  const Game game(puzzle);
  if (!game.is_goal(game.start())) return std::nullopt;
  return "Black is in check already, so no move is needed";
}

}  // namespace mansuba::tour
