// Petrick: try every white move, and after each one every black reply.
#include <array>
#include <cstdlib>
#include <iostream>
#include <string>

namespace {

struct Piece {
  char kind;  // K, Q, R, B or N; 0 for an empty square
  bool white;
};

using Board = std::array<Piece, 64>;

int sign(int value) { return value > 0 ? 1 : (value < 0 ? -1 : 0); }

bool attacks(const Board& board, int from, int to) {
  const int dx = to % 8 - from % 8;
  const int dy = to / 8 - from / 8;
  const char kind = board[from].kind;
  if (kind == 0 || from == to) return false;
  if (kind == 'K') return std::abs(dx) <= 1 && std::abs(dy) <= 1;
  if (kind == 'N') return std::abs(dx * dy) == 2;
  const bool straight = dx == 0 || dy == 0;
  const bool diagonal = std::abs(dx) == std::abs(dy);
  if (!(straight && kind != 'B') && !(diagonal && kind != 'R')) return false;
  const int step = 8 * sign(dy) + sign(dx);
  for (int square = from + step; square != to; square += step) {
    if (board[square].kind != 0) return false;
  }
  return true;
}

bool in_check(const Board& board, bool white) {
  int king = 0;
  while (board[king].kind != 'K' || board[king].white != white) ++king;
  for (int from = 0; from < 64; ++from) {
    if (board[from].white != white && attacks(board, from, king)) return true;
  }
  return false;
}

// Makes the move in `next`, if it is a legal one for that side.
bool try_move(const Board& board, bool white, int from, int to, Board& next) {
  if (board[from].white != white || !attacks(board, from, to)) return false;
  if (board[to].kind != 0 && (board[to].white == white || board[to].kind == 'K')) return false;
  next = board;
  next[to] = next[from];
  next[from].kind = 0;
  return !in_check(next, white);
}

bool black_can_move(const Board& board) {
  Board next{};
  for (int from = 0; from < 64; ++from) {
    for (int to = 0; to < 64; ++to) {
      if (try_move(board, false, from, to, next)) return true;
    }
  }
  return false;
}

bool white_can_mate(const Board& board) {
  Board next{};
  for (int from = 0; from < 64; ++from) {
    for (int to = 0; to < 64; ++to) {
      if (!try_move(board, true, from, to, next)) continue;
      if (in_check(next, false) && !black_can_move(next)) return true;
    }
  }
  return false;
}

void solve(std::istream& in, std::ostream& out) {
  Board board{};
  int count = 0;
  in >> count;
  while (count-- > 0) {
    std::string kind;
    std::string colour;
    int x = 0;
    int y = 0;
    in >> kind >> colour >> x >> y;
    const char letter = kind == "knight" ? 'N' : static_cast<char>(kind[0] - 'a' + 'A');
    board[8 * (y - 1) + (x - 1)] = {letter, colour == "white"};
  }
  out << (white_can_mate(board) ? "Checkmate!" : "Bad Luck!") << '\n';
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  solve(std::cin, std::cout);
  return 0;
}
