#include "compose/chess_studio.hpp"

#include <algorithm>

#include "chess/attacks.hpp"
#include "notation/fen.hpp"

namespace mansuba::compose {
namespace {

using namespace chess;
using Placed = ChessStudio::Placed;

constexpr std::size_t kings = 2;
/// For each thing that a theme still lacks.
constexpr int flaws_per_lack = 2;

Piece any_piece(Random& random) {
  const bool is_white = random.percent(55);
  const std::string_view letters = is_white ? "QRRBBNNP" : "QRBNPPPP";
  return {role_from_letter(random.pick(letters)), is_white ? Color::white : Color::black};
}

/// An empty square that the man can stand on, more likely near `centre`.
int square_for(Piece piece, const ChessStudio::Draft& draft, int centre, Random& random) {
  Bitboard open = piece.role == Role::pawn ? ~back_ranks : all_squares;
  for (const Placed& man : draft) open &= ~bit(man.square);
  const int reach =
      random.between(1, piece.color == Color::black || piece.role == Role::king ? 5 : 7);
  for (int tries = 0;; ++tries) {
    const int square = random.below(64);
    const int distance = std::max(std::abs(file_of(square) - file_of(centre)),
                                  std::abs(rank_of(square) - rank_of(centre)));
    if (has_bit(open, square) && distance <= reach + tries / 64) return square;
  }
}

void add_man(ChessStudio::Draft& draft, Piece piece, Random& random) {
  const int square = square_for(piece, draft, draft.front().square, random);
  draft.push_back({piece, square});
}

/// A pupil could take it that castling is allowed.
bool suggests_castling(const Board& board) {
  return std::any_of(castlings.begin(), castlings.end(), [&board](const Castling& castling) {
    const Color color = castling.king_from < 8 ? Color::white : Color::black;
    return piece_at(board, castling.king_from) == Piece{Role::king, color} &&
           piece_at(board, castling.rook_from) == Piece{Role::rook, color};
  });
}

bool has_promoted_man(const Board& board, Color color) {
  const auto men = [&](Role role) { return men_with_role(board, role) & men_of(board, color); };
  return has_several(men(Role::queen)) || std::popcount(men(Role::rook)) > 2 ||
         std::popcount(men(Role::knight)) > 2 || std::popcount(men(Role::pawn)) > 8;
}

}  // namespace

ChessStudio::Draft ChessStudio::sketch(Random& random) const {
  int king = random.below(64);
  while (!has_bit(back_ranks | a_file | h_file, king) && random.percent(70))
    king = random.below(64);
  Draft draft{{{Role::king, Color::black}, king}};
  add_man(draft, {Role::king, Color::white}, random);
  for (const Piece piece : material_.men) {
    if (piece.role != Role::king) add_man(draft, piece, random);
  }
  // A draft starts with at most five men. Adding men one by one gives more of them a part in the
  // play than starting with a crowd.
  while (std::ssize(draft) < std::min(men_, 5)) add_man(draft, any_piece(random), random);
  return draft;
}

void ChessStudio::change(Draft& draft, Random& random) const {
  do {
    const std::size_t index = random.below(draft.size());
    const int kind = material_.men.empty() ? random.below(10) : 9;
    if (kind < 3 && index >= kings) draft.erase(draft.begin() + static_cast<std::ptrdiff_t>(index));
    if (kind > 0 && kind < 5 && std::ssize(draft) < men_) {
      add_man(draft, any_piece(random), random);
    } else if (kind >= 3) {
      Placed& man = draft[index];
      man.square = square_for(man.piece, draft,
                              random.percent(40) ? man.square : draft.front().square, random);
    }
  } while (random.percent(30));
}

Board ChessStudio::board_of(const Draft& draft, std::optional<std::size_t> left_out) const {
  Board board{};
  board.turn = first_mover(stipulation_, Color::white);
  for (std::size_t index = 0; index < draft.size(); ++index) {
    if (index != left_out) put_piece(board, draft[index].square, draft[index].piece);
  }
  return board;
}

bool ChessStudio::looks_natural(const Draft& draft, const Board& board) const {
  for (const Color color : {Color::white, Color::black}) {
    const Bitboard bishops = men_with_role(board, Role::bishop) & men_of(board, color);
    const bool has_like_bishops =
        has_several(bishops & dark_squares) || has_several(bishops & ~dark_squares);
    // Two bishops of one side on one colour mean a promotion, which is allowed only where the
    // wished men need one anyway.
    if (has_like_bishops && (material_.men.empty() || std::popcount(bishops) == 2)) return false;
    if (material_.men.empty() && has_promoted_man(board, color)) return false;
  }
  return draft.size() > kings && !suggests_castling(board);
}

problem::Solution ChessStudio::solve_as(const Position& position,
                                        const problem::Stipulation& stipulation,
                                        const problem::Options& options) const {
  problem::Solution solution = problem::solve(position, stipulation, options, budget_);
  if (solution.shortage) throw OutOfBudget{*solution.shortage};
  return solution;
}

int ChessStudio::lack_of_theme(const Board& board) const {
  if (themes_.empty()) return 0;
  const problem::Solution solution =
      solve_as(PositionAccess::trusted(board), stipulation_,
               is_forced(stipulation_) ? themes::options_for(stipulation_) : problem::Options{});
  return themes::distance_from(themes::plays_of(board, stipulation_, solution, {}), themes_);
}

bool ChessStudio::is_idle(const Draft& draft, std::size_t index, const Solutions& solutions,
                          int lack) {
  const Board without = board_of(draft, index);
  // A man who only keeps the position legal takes no part in the play.
  if (!last_move_was_legal<Portable>(without)) return true;
  return solve(without, 2) == solutions && lack_of_theme(without) <= lack;
}

std::optional<Merit> ChessStudio::assess(const Draft& draft, int least_value) {
  const Board board = board_of(draft);
  if (in_check<Portable>(board) || !last_move_was_legal<Portable>(board) ||
      !looks_natural(draft, board))
    return std::nullopt;
  const int missing = men_ - static_cast<int>(draft.size());
  // A man who matters must be worth more than an idle one costs, or a draft would never grow.
  Merit merit{material_.count ? missing : 0, -12 * missing};
  // A cooked draft must not gain by having no theme to be judged on.
  const std::size_t worst = men_ + (themes_.empty() ? 0 : flaws_per_lack * themes::farthest);
  const bool may_be_cooked =
      Merit{merit.flaws + flaws_of_cooks(2, worst), merit.appeal}.value() >= least_value;
  const Solutions solutions = solve(board, may_be_cooked ? 64 : 2);
  if (solutions.count == 0) return std::nullopt;
  if (solutions.count > 1)
    return Merit{merit.flaws + flaws_of_cooks(solutions.count, worst), merit.appeal};
  merit.appeal += appeal(board, solutions.first);
  const int lack = merit.value() >= least_value ? lack_of_theme(board) : 0;
  merit.flaws += flaws_per_lack * lack;
  for (std::size_t index = kings; index < draft.size() && merit.value() >= least_value; ++index)
    merit.flaws += is_idle(draft, index, solutions, lack) ? 1 : 0;
  if (merit.value() < least_value || !could_arise_in_game(board)) return std::nullopt;
  return merit;
}

Composition ChessStudio::publish(const Draft& draft) const {
  const Position position = PositionAccess::trusted(board_of(draft));
  return {spell_setup(notation::understood_setup(position)), operations_for(position),
          pattern_of(tour::placement_of(position.setup()), {})};
}

}  // namespace mansuba::compose
