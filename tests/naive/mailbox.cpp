#include "naive/mailbox.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <sstream>

namespace naive {
namespace {

bool belongs_to(char man, bool white) { return man != '.' && (man <= 'Z') == white; }

bool pawn_can_move(const Mailbox& board, int from, int to) {
  const int step = board.white_moves ? 8 : -8;
  if (board.attacks(from, to))
    return board.squares[to] != '.' || name_of_square(to) == board.en_passant;
  if (board.squares[to] != '.') return false;
  const bool is_home = from / 8 == (board.white_moves ? 1 : 6);
  return to == from + step ||
         (is_home && to == from + 2 * step && board.squares[from + step] == '.');
}

bool can_castle(const Mailbox& board, int from, int to) {
  if (from != (board.white_moves ? 4 : 60) || std::abs(to - from) != 2) return false;
  const char right = (board.white_moves ? "QK" : "qk")[to > from ? 1 : 0];
  if (board.castling.find(right) == std::string::npos) return false;
  const std::string gap =
      to > from ? board.squares.substr(from + 1, 2) : board.squares.substr(from - 3, 3);
  return gap.find_first_not_of('.') == std::string::npos &&
         !board.is_attacked(from, !board.white_moves) &&
         !board.is_attacked((from + to) / 2, !board.white_moves);
}

/// For a man of the side to move. It leaves `board` as it found it.
bool may_go(Mailbox& board, int from, int to) {
  const char man = board.squares[from];
  const char taken = board.squares[to];
  if (belongs_to(taken, board.white_moves)) return false;
  const bool is_pawn = man == 'P' || man == 'p';
  const bool castles = (man == 'K' || man == 'k') && can_castle(board, from, to);
  if (!castles && !(is_pawn ? pawn_can_move(board, from, to) : board.attacks(from, to)))
    return false;
  if (board.ignores_check) return true;
  if (castles || (is_pawn && name_of_square(to) == board.en_passant))
    return !board.after(name_of_square(from) + name_of_square(to)).in_check(board.white_moves);
  // Any other move changes only two squares, and copying the board would take most of the time.
  board.squares[from] = '.';
  board.squares[to] = man;
  const bool is_safe = !board.in_check(board.white_moves);
  board.squares[from] = man;
  board.squares[to] = taken;
  return is_safe;
}

}  // namespace

int square_named(const std::string& name) { return 8 * (name[1] - '1') + (name[0] - 'a'); }

std::string name_of_square(int square) {
  return {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
}

Mailbox::Mailbox(const std::string& fen) {
  std::string placement;
  std::string turn;
  std::istringstream(fen) >> placement >> turn >> castling >> en_passant;
  std::erase(castling, '-');
  white_moves = turn == "w";
  int square = 56;
  for (const char c : placement) {
    if (c == '/') {
      square -= 16;
    } else if (std::isdigit(c) != 0) {
      square += c - '0';
    } else {
      squares[square++] = c;
    }
  }
}

bool Mailbox::attacks(int from, int to) const {
  const int dx = to % 8 - from % 8;
  const int dy = to / 8 - from / 8;
  const int distance = std::max(std::abs(dx), std::abs(dy));
  const bool straight = dx == 0 || dy == 0;
  const bool diagonal = std::abs(dx) == std::abs(dy);
  switch (from == to ? '.' : squares[from] | 0x20) {
    case 'p': return std::abs(dx) == 1 && dy == (squares[from] == 'P' ? 1 : -1);
    case 'n': return std::abs(dx * dy) == 2;
    case 'k': return distance == 1;
    case 'b':
      if (!diagonal) return false;
      break;
    case 'r':
      if (!straight) return false;
      break;
    case 'q':
      if (!straight && !diagonal) return false;
      break;
    default: return false;
  }
  const int step = (to - from) / distance;
  for (int between = from + step; between != to; between += step) {
    if (squares[between] != '.') return false;
  }
  return true;
}

bool Mailbox::is_attacked(int square, bool by_white) const {
  for (int from = 0; from < 64; ++from) {
    if (belongs_to(squares[from], by_white) && attacks(from, square)) return true;
  }
  return false;
}

bool Mailbox::in_check(bool white) const {
  const std::size_t king = squares.find(white ? 'K' : 'k');
  return king != std::string::npos && is_attacked(static_cast<int>(king), !white);
}

std::vector<std::string> Mailbox::moves() const {
  Mailbox board = *this;
  std::vector<std::string> all;
  for (int from = 0; from < 64; ++from) {
    if (!belongs_to(squares[from], white_moves)) continue;
    const bool is_pawn = std::tolower(squares[from]) == 'p';
    for (int to = 0; to < 64; ++to) {
      if (!may_go(board, from, to)) continue;
      const std::string move = name_of_square(from) + name_of_square(to);
      if (is_pawn && (to < 8 || to >= 56)) {
        all.insert(all.end(), {move + 'b', move + 'n', move + 'q', move + 'r'});
      } else {
        all.push_back(move);
      }
    }
  }
  std::sort(all.begin(), all.end());
  return all;
}

bool Mailbox::can_move() const {
  Mailbox board = *this;
  for (int from = 0; from < 64; ++from) {
    if (!belongs_to(squares[from], white_moves)) continue;
    for (int to = 0; to < 64; ++to) {
      if (may_go(board, from, to)) return true;
    }
  }
  return false;
}

Mailbox Mailbox::after(const std::string& move) const {
  const int from = square_named(move);
  const int to = square_named(move.substr(2));
  const char role = static_cast<char>(std::tolower(squares[from]));
  Mailbox next = *this;
  next.white_moves = !white_moves;
  next.squares[to] = move.size() == 4
                         ? squares[from]
                         : static_cast<char>(white_moves ? std::toupper(move[4]) : move[4]);
  next.squares[from] = '.';
  if (role == 'p' && name_of_square(to) == en_passant) next.squares[from / 8 * 8 + to % 8] = '.';
  if (role == 'k' && std::abs(to - from) == 2)
    std::swap(next.squares[(from + to) / 2], next.squares[to > from ? from + 3 : from - 4]);
  next.en_passant =
      role == 'p' && std::abs(to - from) == 16 ? name_of_square((from + to) / 2) : "-";
  std::erase_if(next.castling, [&](char right) {
    const int king = std::isupper(right) != 0 ? 4 : 60;
    const int rook = std::tolower(right) == 'k' ? king + 3 : king - 4;
    return from == king || from == rook || to == rook;
  });
  return next;
}

bool Mailbox::is_checkmate() const { return in_check(white_moves) && !can_move(); }

bool mates_within(const Mailbox& board, int moves) {
  if (moves == 0) return false;
  const auto all = board.moves();
  return std::any_of(all.begin(), all.end(),
                     [&](const auto& move) { return is_key(board, move, moves); });
}

std::vector<std::string> refutations(const Mailbox& board, const std::string& move, int moves) {
  const Mailbox next = board.after(move);
  auto replies = next.moves();
  std::erase_if(replies,
                [&](const auto& reply) { return mates_within(next.after(reply), moves - 1); });
  return replies;
}

bool is_key(const Mailbox& board, const std::string& move, int moves) {
  const Mailbox next = board.after(move);
  if (next.is_checkmate()) return true;
  if (moves == 1) return false;
  const auto replies = next.moves();
  return !replies.empty() && std::all_of(replies.begin(), replies.end(), [&](const auto& reply) {
    return mates_within(next.after(reply), moves - 1);
  });
}

}  // namespace naive
