#include "naive/naive_games.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace naive {
namespace {

std::string key_of(const Mailbox& board) {
  return board.squares + (board.white_moves ? "w" : "b") + board.castling + board.en_passant;
}

/// How much a player of some style likes a move.
int liking(const Mailbox& board, const std::string& move, int style) {
  const int from = square_named(move.substr(0, 2));
  const int to = square_named(move.substr(2, 2));
  const char man = static_cast<char>(std::tolower(board.squares[from]));
  const int advance = board.white_moves ? to / 8 : 7 - to / 8;
  const bool takes = board.squares[to] != '.';
  if ((man == 'k' && std::abs(to - from) == 2) ||
      (man == 'p' && move.substr(2) == board.en_passant))
    return 1000;
  switch (style) {
    case 0: return man == 'p' ? 1 << (4 * advance - 4) : 1;
    case 1:
      return man != 'k' && man != 'r' && from % 8 > 3 && (man != 'p' || from == 12 || from == 52) &&
                     advance - std::abs(to / 8 - from / 8) <= (man == 'p' ? 1 : 0)
                 ? 200
                 : 1;
    case 2: return takes ? 30 : 1;
    case 3: return takes ? 1 : man == 'p' ? 300 : 30;
    case 4:
      return man == 'p' && from % 8 > 2 && from % 8 < 5 && !takes ? 100 * std::abs(to - from) / 8
                                                                  : 1;
    default: return 1;
  }
}

class GameLister {
 public:
  GameLister(const Mailbox& diagram, int most_positions)
      : diagram_(diagram), positions_left_(most_positions) {}

  std::optional<std::vector<Game>> list(int plies) {
    add_games(opening_position(), plies);
    return positions_left_ < 0 ? std::nullopt : std::optional(games_);
  }

 private:
  /// A move fills one square, and castling two.
  [[nodiscard]] bool has_time(const Mailbox& board, int plies) const {
    for (const bool white : {true, false}) {
      int moves = (plies + (white == board.white_moves ? 1 : 0)) / 2;
      if (moves > 0 && board.castling.find_first_of(white ? "KQ" : "kq") != std::string::npos)
        ++moves;
      for (int square = 0; square < 64; ++square) {
        const char man = diagram_.squares[square];
        if (man != '.' && (std::isupper(man) != 0) == white && board.squares[square] != man)
          --moves;
      }
      if (moves < 0) return false;
    }
    // No pawn returns to its first square.
    for (int file = 0; file < 8; ++file) {
      if ((diagram_.squares[8 + file] == 'P' && board.squares[8 + file] != 'P') ||
          (diagram_.squares[48 + file] == 'p' && board.squares[48 + file] != 'p'))
        return false;
    }
    return true;
  }

  void add_games(const Mailbox& board, int plies) {
    if (plies == 0 && board.squares == diagram_.squares) games_.push_back(game_);
    if (plies == 0 || !has_time(board, plies) || dead_.contains({key_of(board), plies}) ||
        --positions_left_ < 0)
      return;
    const std::size_t before = games_.size();
    for (const std::string& move : board.moves()) {
      game_.push_back(move);
      add_games(board.after(move), plies - 1);
      game_.pop_back();
    }
    if (games_.size() == before) dead_.emplace(key_of(board), plies);
  }

  const Mailbox& diagram_;
  int positions_left_;
  Game game_;
  std::vector<Game> games_;
  std::set<std::pair<std::string, int>> dead_;
};

}  // namespace

Mailbox opening_position() {
  return Mailbox("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -");
}

Mailbox after(const Game& game) {
  Mailbox board = opening_position();
  for (const std::string& move : game) board = board.after(move);
  return board;
}

std::string fen_of(const Mailbox& board) {
  std::string fen;
  for (int square = 0; square < 64; ++square) {
    const char man = board.squares[square ^ 56];
    if (square > 0 && square % 8 == 0) fen += '/';
    man != '.'                                      ? void(fen += man)
    : !fen.empty() && std::isdigit(fen.back()) != 0 ? void(++fen.back())
                                                    : void(fen += '1');
  }
  return fen + (board.white_moves ? " w " : " b ") +
         (board.castling.empty() ? "-" : board.castling) + ' ' +
         (board.en_passant.empty() ? "-" : board.en_passant);
}

Game random_game(mansuba::Random& random, int plies) {
  const int white_style = random.below(6);
  const int black_style = random.percent(50) ? white_style : random.below(6);
  Game game;
  for (Mailbox board = opening_position(); std::ssize(game) < plies && board.can_move();) {
    int total = 0;
    game.emplace_back();
    for (const std::string& move : board.moves()) {
      const int weight = liking(board, move, board.white_moves ? white_style : black_style);
      total += weight;
      if (random.below(total) < weight) game.back() = move;
    }
    board = board.after(game.back());
  }
  return game;
}

std::optional<std::vector<Game>> games_to(const Mailbox& diagram, int plies, int most_positions) {
  return GameLister(diagram, most_positions).list(plies);
}

}  // namespace naive
