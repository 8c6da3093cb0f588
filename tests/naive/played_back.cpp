#include "naive/played_back.hpp"

#include "chess/legality.hpp"

namespace naive {
namespace {

using namespace mansuba;
using namespace mansuba::chess;
using problem::Play;

constexpr std::array drawn_roles{Role::pawn,   Role::pawn, Role::pawn, Role::knight, Role::bishop,
                                 Role::bishop, Role::rook, Role::rook, Role::queen};

int one_of(Random& random, Bitboard squares) {
  for (int skipped = random.below(Portable::count(squares)); skipped > 0; --skipped)
    squares &= squares - 1;
  return lowest_bit(squares);
}

void remove_man(Board& board, int square) {
  for (Bitboard* men : {board.sides.data(), &board.sides[1], &board.pawns, &board.knights,
                        &board.diagonal, &board.straight, &board.kings})
    *men &= ~bit(square);
}

bool is_possible(const Board& board) {
  return Portable::count(board.kings) == 2 && (board.pawns & back_ranks) == 0 &&
         last_move_was_legal<Portable>(board);
}

/// Adds a man, more often near `king`, or removes one.
void change_a_man(Random& random, Board& board, int king, int most_men) {
  const Bitboard occupied = occupied_squares(board);
  const Bitboard near = (king_attacks(king) | knight_attacks(king)) & ~occupied;
  // A rook that may just have castled stays.
  const Bitboard castled =
      (eastward(board.kings & file_squares(2)) | westward(board.kings & file_squares(6))) &
      back_ranks;
  const Bitboard removable =
      occupied & ~board.kings & ~(castled & men_with_role(board, Role::rook));
  if (removable != 0 && (Portable::count(occupied) >= most_men || random.percent(20)))
    remove_man(board, one_of(random, removable));
  if (!random.percent(85)) return;
  // Drawn apart, since compilers evaluate arguments in different orders.
  const Piece piece{random.pick(drawn_roles), random.percent(50) ? Color::white : Color::black};
  put_piece(board, one_of(random, near != 0 && random.percent(40) ? near : ~occupied), piece);
}

/// Two kings, often one of them just castled.
Board random_kings(Random& random, Color mated) {
  Board board{};
  board.turn = mated;
  for (const Color color : {mated, opponent(mated)}) {
    const Castling& castling = castlings[2 * index_of(color) + random.below(2)];
    const bool has_castled =
        random.percent(20) && (occupied_squares(board) & rank_squares(own_rank(color, 0))) == 0;
    if (has_castled) put_piece(board, castling.rook_to, {Role::rook, color});
    put_piece(board, has_castled ? castling.king_to : one_of(random, ~occupied_squares(board)),
              {Role::king, color});
  }
  return board;
}

/// Changes men while that leaves the side to move no more moves than before.
std::optional<Board> random_goal(Random& random, problem::Goal goal, int most_men) {
  Board board = random_kings(random, random.percent(50) ? Color::white : Color::black);
  const auto distance = [goal](const Board& sketch) {
    if (!is_possible(sketch)) return 1000;
    const bool is_right = in_check<Portable>(sketch) == (goal == problem::Goal::mate);
    return count_moves<Portable>(sketch) + (is_right ? 0 : 20);
  };
  int left = distance(board);
  const int least_changes = random.below(150);
  for (int changes = 0; changes < 600; ++changes) {
    Board next = board;
    change_a_man(random, next, king_square(board, board.turn), most_men);
    if (const int next_left = distance(next); next_left <= left) {
      board = next;
      left = next_left;
    }
    if (left == 0 && changes >= least_changes) return board;
  }
  return std::nullopt;
}

/// Guesses at the board before the last move, and at that move.
std::pair<Board, Move> guess_last_move(Random& random, const Board& board) {
  const Color mover = opponent(board.turn);
  const int step = pawn_step(mover);
  const int to = board.en_passant != 0 ? board.en_passant + step : one_of(random, enemy_men(board));
  Board before = pass(board);
  Role role = piece_at(board, to).role;
  const bool promotes =
      role != Role::king && rank_of(to) == own_rank(mover, 7) && random.percent(60);
  const Role promotion = promotes ? std::exchange(role, Role::pawn) : Role::none;
  const Bitboard origins =
      ~occupied_squares(board) &
      (role == Role::pawn ? pawn_attacks(board.turn, to) | forward(board.turn, bit(to)) |
                                forward(board.turn, forward(board.turn, bit(to)))
                          : attacks_from<Portable>(board, to, occupied_squares(board)));
  int from = origins == 0 ? to : one_of(random, origins);
  remove_man(before, to);
  for (const int right : {2 * index_of(mover), 2 * index_of(mover) + 1}) {
    const Castling& castling = castlings[right];
    if (role != Role::king || to != castling.king_to ||
        piece_at(board, castling.rook_to) != Piece{Role::rook, mover} ||
        (occupied_squares(board) & (bit(castling.king_from) | bit(castling.rook_from))) != 0)
      continue;
    from = castling.king_from;
    remove_man(before, castling.rook_to);
    put_piece(before, castling.rook_from, {Role::rook, mover});
    before.castling |= 1 << right;
  }
  put_piece(before, from, {role, mover});
  const bool is_pawn_capture = role == Role::pawn && file_of(from) != file_of(to);
  if (is_pawn_capture && rank_of(to) == own_rank(mover, 5) && random.percent(80) &&
      (occupied_squares(board) & (bit(to - step) | bit(to + step))) == 0) {
    put_piece(before, to - step, {Role::pawn, board.turn});
    before.en_passant = static_cast<std::uint8_t>(to);
  } else if (from != to && (is_pawn_capture || random.percent(25))) {
    put_piece(before, to, {random.pick(drawn_roles), board.turn});
  }
  return {before, make_move(from, to, promotion)};
}

/// With `is_forcing`, the move that leaves the side before it the fewest choices.
bool take_back(Random& random, Board& board, std::vector<Move>& line, bool is_forcing) {
  std::optional<std::pair<Board, Move>> best;
  for (int tries = 0; tries < 60 && (is_forcing || !best); ++tries) {
    const auto guess = guess_last_move(random, board);
    const auto& [before, move] = guess;
    if (!is_possible(before) || !is_legal<Portable>(before, move) || play(before, move) != board)
      continue;
    if (!best || count_moves<Portable>(before) < count_moves<Portable>(best->first)) best = guess;
  }
  if (!best) return false;
  board = best->first;
  line.insert(line.begin(), best->second);
  return true;
}

/// The moves by which the defender can leave `line`, or many if that does not end in mate.
int ways_out(Board board, const std::vector<Move>& line, bool is_series) {
  constexpr int broken = 1000;
  int ways = 0;
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    const bool is_defence = is_series ? ply + 1 == line.size() : ply % 2 == 1;
    if (is_series && ply > 0 && !is_defence) board = pass(board);
    if (!is_possible(board) || !is_legal<Portable>(board, line[ply])) return broken;
    if (is_defence) ways += count_moves<Portable>(board) - 1;
    board = play(board, line[ply]);
  }
  return is_checkmate<Portable>(board) ? ways : broken;
}

void make_forced(Random& random, Board& board, const std::vector<Move>& line, bool is_series,
                 int most_men) {
  int ways = ways_out(board, line, is_series);
  for (int changes = 0; changes < 400 && ways > 0; ++changes) {
    Board next = board;
    change_a_man(random, next, king_square(board, opponent(board.turn)), most_men);
    // That drops any right that the change has spoilt.
    if ((next.castling != 0 || next.en_passant != 0) && is_possible(next))
      next = chess::board_of(Position(PositionAccess::trusted(next).setup()));
    if (const int next_ways = ways_out(next, line, is_series); next_ways <= ways) {
      board = next;
      ways = next_ways;
    }
  }
}

bool has_solution(const Board& board, const problem::Stipulation& stipulation) {
  return solve(PositionAccess::trusted(board), stipulation, {.limit = 0},
               {.memory_bytes = 64 << 10})
             .status != Status::none;
}

/// Whether `plies` could be taken back.
bool play_back(Random& random, Board& board, std::vector<Move>& line,
               const problem::Stipulation& stipulation, int plies) {
  const bool is_forced = stipulation.play == Play::self || stipulation.play == Play::reflex;
  const int plies_in_turn = stipulation.play == Play::direct ? 1 : 2;
  for (int ply = 0; ply < plies; ++ply) {
    if (stipulation.series && ply >= plies_in_turn) {
      if (board.en_passant != 0 || in_check<Portable>(pass(board))) return false;
      board = pass(board);
    }
    // A random move back seldom makes the solution longer, so several are tried.
    const Board later = board;
    problem::Stipulation shorter = stipulation;
    shorter.plies = stipulation.series ? ply : ply - 1;
    for (int tries = is_forced || ply < 2 ? 1 : 8; tries > 0; --tries) {
      if (!take_back(random, board, line, is_forced && ply % 2 == 0)) return false;
      if (tries == 1 || !has_solution(board, shorter)) break;
      board = later;
      line.erase(line.begin());
    }
  }
  return true;
}

}  // namespace

PlayedBack played_back(Random& random, const problem::Stipulation& stipulation, int most_men) {
  for (;;) {
    std::optional<Board> board = random_goal(random, stipulation.goal, most_men);
    // With a move to spare, a search meets many more endings.
    const int spare =
        stipulation.plies > 3 && random.percent(20) ? (stipulation.series ? 1 : 2) : 0;
    std::vector<Move> line;
    if (!board || !play_back(random, *board, line, stipulation, stipulation.plies - spare))
      continue;
    if (stipulation.play == Play::self)
      make_forced(random, *board, line, stipulation.series, most_men + 6);
    Setup setup = PositionAccess::trusted(*board).setup();
    if (random.percent(50)) setup.castling.fill(true);
    return {Position(setup), line};
  }
}

}  // namespace naive
