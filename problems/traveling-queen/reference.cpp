// Traveling Queen: breadth-first search over (square, knights seen). Squares are numbered in the
// order of their names and moves are tried in that order, so the first tour found is the answer.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Board = std::array<char, 64>;  // 8 * file + rank

bool adjacent(int a, int b) {
  return std::max(std::abs(a / 8 - b / 8), std::abs(a % 8 - b % 8)) == 1;
}

bool is_free(const Board& board, int file, int rank) {
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 && board[8 * file + rank] == '.';
}

std::vector<int> queen_moves(const Board& board, int from) {
  std::vector<int> moves;
  for (int dx = -1; dx <= 1; ++dx) {
    for (int dy = -1; dy <= 1; ++dy) {
      if (dx == 0 && dy == 0) continue;
      for (int n = 1; is_free(board, from / 8 + n * dx, from % 8 + n * dy); ++n) {
        moves.push_back(from + n * (8 * dx + dy));
      }
    }
  }
  std::sort(moves.begin(), moves.end());
  return moves;
}

struct Visit {
  int state;   // 64 * knights seen + square
  int parent;  // a place in the queue
};

std::string spell(const std::vector<Visit>& queue, int last) {
  std::string tour;
  for (int at = last; at >= 0; at = queue[at].parent) {
    const int square = queue[at].state % 64;
    tour.insert(0, {static_cast<char>('a' + square / 8), static_cast<char>('1' + square % 8)});
  }
  return tour;
}

std::string shortest_tour(Board board, std::vector<Visit>& queue) {
  const auto find = [&board](char letter) {
    return static_cast<int>(std::find(board.begin(), board.end(), letter) - board.begin());
  };
  const int start = find('Q');
  const int bishop = find('B');
  board[start] = '.';

  std::array<std::vector<int>, 64> moves;
  std::array<int, 64> sees{};
  int knights = 0;
  for (int square = 0; square < 64; ++square) {
    if (board[square] == '.') moves[square] = queen_moves(board, square);
    if (board[square] != 'N') continue;
    for (int other = 0; other < 64; ++other) {
      if (adjacent(square, other)) sees[other] |= 1 << knights;
    }
    ++knights;
  }

  const int everyone = (1 << knights) - 1;
  std::vector<bool> reached(std::size_t{64} << knights);
  queue.assign(1, {64 * sees[start] + start, -1});
  reached[queue[0].state] = true;
  for (int head = 0; head < static_cast<int>(queue.size()); ++head) {
    const int square = queue[head].state % 64;
    const int seen = queue[head].state / 64;
    if (seen == everyone && adjacent(square, bishop)) return spell(queue, head);
    for (const int to : moves[square]) {
      const int state = 64 * (seen | sees[to]) + to;
      if (reached[state]) continue;
      reached[state] = true;
      queue.push_back({state, head});
    }
  }
  return "impossible";
}

void solve(std::istream& in, std::ostream& out) {
  int scenarios = 0;
  in >> scenarios;
  std::vector<Visit> queue;
  for (int scenario = 1; scenario <= scenarios; ++scenario) {
    Board board{};
    for (int rank = 7; rank >= 0; --rank) {
      for (int file = 0; file < 8; ++file) in >> board[8 * file + rank];
    }
    out << "Scenario #" << scenario << ":\n" << shortest_tour(board, queue) << "\n\n";
  }
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  solve(std::cin, std::cout);
  return 0;
}
