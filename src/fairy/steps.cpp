#include "fairy/steps.hpp"

#include <algorithm>
#include <tuple>

#include "fairy/legal_moves.hpp"
#include "model/spelling.hpp"

namespace mansuba::fairy {
namespace {

using problem::Effect;
using problem::Sign;
using problem::Step;

/// A name's `promotion` from this on is a tag. Its lowest bit says that Black moves a neutral man,
/// and the others count the moves that have the same two squares.
constexpr int first_tag = 128;

void sort_out(std::vector<Move>& moves) {
  const auto order = [](const Move& move) {
    const auto by_file = [](int square) { return 8 * chess::file_of(square) + square / 8; };
    // As the letters b, n, q and r are sorted.
    constexpr std::array orthodox{0, 0, 2, 1, 4, 3};
    return std::tuple(by_file(move.from), by_file(move.to),
                      move.promotion < orthodox.size() ? orthodox[move.promotion] : move.promotion,
                      move.victim, move.victims_promotion, move.sort);
  };
  std::sort(moves.begin(), moves.end(),
            [&](const Move& a, const Move& b) { return order(a) < order(b); });
  moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
}

/// They need not be legal.
std::vector<Move> moves_between(const Rules& rules, const Board& board, int from, int to) {
  std::vector<Move> moves;
  rules.any_move_of(board, from, {bit(to)}, [&](const Move& move) {
    if (move.to == to) moves.push_back(move);
    return false;
  });
  sort_out(moves);
  return moves;
}

bool is_blacks_neutral(const Board& board, int from) {
  return board.turn == Color::black && sides_of(board.men[from]) == both_sides;
}

/// What short notation must say of the from-square.
void tell_from_rivals(const Rules& rules, const Board& board, const Move& move, Step& step) {
  Bitboard rivals = 0;
  Board next;
  for (const int from : Bits(board.men_of(board.turn) & ~bit(move.from))) {
    const auto is_rival = [&](const Move& other) {
      return other.to == move.to && rules.play(board, other, next);
    };
    if (board.men[from] == board.men[move.from] &&
        rules.any_move_of(board, from, {bit(move.to)}, is_rival))
      rivals |= bit(from);
  }
  step.names_rank = (rivals & chess::file_squares(chess::file_of(move.from))) != 0;
  step.names_file = rivals != 0 && (!step.names_rank ||
                                    (rivals & chess::rank_squares(chess::rank_of(move.from))) != 0);
}

int waypoint_of(const Step& step) {
  const Effect* launch = find_effect(step, Effect::Kind::launch);
  const Effect* waypoint = launch != nullptr ? launch : find_effect(step, Effect::Kind::capture);
  return waypoint != nullptr ? waypoint->square : no_square;
}

}  // namespace

Sign sign_of(const Rules& rules, const Board& board) {
  Board next;
  const bool can_move =
      rules.any_move(board, [&](const Move& move) { return rules.play(board, move, next); });
  if (rules.is_checked(board, board.turn)) return can_move ? Sign::check : Sign::mate;
  return can_move ? Sign::none : Sign::stalemate;
}

std::vector<Move> legal_moves(const Rules& rules, const Board& board) {
  std::vector<Move> moves;
  LegalMoves(rules, board).any([&](const Move& move, const Board&) {
    moves.push_back(move);
    return false;
  });
  sort_out(moves);
  return moves;
}

Step step_of(const Rules& rules, const Board& board, const Move& move, problem::NodeId next) {
  const Variant& variant = rules.variant();
  const Piece man = variant.piece_at(board, move.from);
  Step step{.move = name_of(rules, board, move),
            .mover = board.turn,
            .next = next,
            .role = man.role,
            .captured = move.captures() ? variant.role_of(board.kind_at(move.victim)) : Role::none,
            .is_fairy = variant.is_fairy,
            .is_neutral = man.is_neutral,
            .is_royal = man.is_royal};
  Board after;
  rules.make(board, move, after, &step.effects);
  if (!variant.is_fairy) step.effects.clear();
  step.sign = sign_of(rules, after);
  const auto start = step.effects.begin();
  if (move.sort == Move::Sort::castling) {
    const auto corner = static_cast<Square>(move.to > move.from ? move.from + 3 : move.from - 4);
    step.kind = Step::Kind::castling;
    step.effects.insert(
        start, {{corner, {}},
                {static_cast<Square>((move.from + move.to) / 2), variant.piece_at(board, corner)}});
  } else if (move.captures() && move.victim != move.to) {
    const bool is_en_passant =
        move.sort == Move::Sort::en_passant && variant.rule.arrivals == nullptr;
    if (is_en_passant) step.kind = Step::Kind::en_passant;
    const bool is_launched = start != step.effects.end() && start->kind == Effect::Kind::launch;
    step.effects.insert(
        start + (is_launched ? 1 : 0),
        {move.victim, {}, is_en_passant ? Effect::Kind::plain : Effect::Kind::capture});
  }
  if (variant.is_fairy || man.role != Role::pawn) tell_from_rivals(rules, board, move, step);
  return step;
}

mansuba::Move name_of(const Rules& rules, const Board& board, const Move& move) {
  const std::vector<Move> moves = moves_between(rules, board, move.from, move.to);
  const auto is_alike = [&move](const Move& other) { return other.promotion == move.promotion; };
  const bool is_neutral = is_blacks_neutral(board, move.from);
  if (!is_neutral && std::count_if(moves.begin(), moves.end(), is_alike) == 1)
    return {move.from, move.to, rules.variant().role_of(move.promotion)};
  const auto index = std::find(moves.begin(), moves.end(), move) - moves.begin();
  if (first_tag + 2 * index > 254)
    throw InputError(ErrorCode::out_of_range, "a pawn has too many ways to be promoted");
  return {move.from, move.to, static_cast<Role>(first_tag + 2 * index + (is_neutral ? 1 : 0))};
}

Move move_named(const Rules& rules, const Board& board, mansuba::Move name) {
  const std::vector<Move> moves = moves_between(rules, board, name.from, name.to);
  const int tag = static_cast<int>(name.promotion) - first_tag;
  if (tag >= 0) return moves.at(tag / 2);
  const auto found = std::find_if(moves.begin(), moves.end(), [&](const Move& move) {
    return rules.variant().role_of(move.promotion) == name.promotion;
  });
  return moves.at(found - moves.begin());
}

std::optional<Move> move_like(const Rules& rules, const Board& board, const Step& step) {
  if (!has_bit(board.men_of(board.turn), step.move.from)) return std::nullopt;
  // As in Popeye, a threat stays the same move if it comes to capture, or has other effects, but
  // not if it comes to go by way of another square.
  std::optional<Move> found;
  Board next;
  const bool must_be_longest = rules.variant().is_maximummer(board.turn);
  const auto longest = must_be_longest ? LegalMoves(rules, board).longest_move() : 0;
  for (const Move& move : moves_between(rules, board, step.move.from, step.move.to)) {
    if (rules.variant().role_of(move.promotion) != promotion_of(step) ||
        !rules.play(board, move, next) ||
        (must_be_longest && rules.length_of(board, move) != longest))
      continue;
    const Step now = step_of(rules, board, move, step.next);
    if (now.effects == step.effects ||
        (!found && move.victims_promotion == 0 && waypoint_of(now) == waypoint_of(step)))
      found = move;
  }
  return found;
}

Color mover_of(const Board& board, mansuba::Move name) {
  const int tag = static_cast<int>(name.promotion) - first_tag;
  const int sides = sides_of(board.men[name.from]);
  const bool is_blacks =
      sides == both_sides ? tag >= 0 && tag % 2 == 1 : sides == side_bit(Color::black);
  return is_blacks ? Color::black : Color::white;
}

}  // namespace mansuba::fairy
