#pragma once

#include <string>
#include <vector>

/// Chess on 64 letters, as plainly as it can be written. It shares nothing with the library.
namespace naive {

struct Mailbox {
  /// Needs all of the first four fields.
  explicit Mailbox(const std::string& fen);

  [[nodiscard]] bool attacks(int from, int to) const;
  [[nodiscard]] bool is_attacked(int square, bool by_white) const;
  /// False for a side without a king.
  [[nodiscard]] bool in_check(bool white) const;
  /// The legal moves in UCI form, sorted.
  [[nodiscard]] std::vector<std::string> moves() const;
  [[nodiscard]] bool can_move() const;
  [[nodiscard]] Mailbox after(const std::string& move) const;
  [[nodiscard]] bool is_checkmate() const;

  std::string squares = std::string(64, '.');  // a1, b1, ... h8
  bool white_moves = true;
  bool ignores_check = false;
  std::string castling;
  std::string en_passant;
};

int square_named(const std::string& name);
std::string name_of_square(int square);

/// By trying everything: whether the side to move mates within `moves`.
bool mates_within(const Mailbox& board, int moves);
/// The legal replies to `move` after which there is no mate within `moves` - 1.
std::vector<std::string> refutations(const Mailbox& board, const std::string& move, int moves);
bool is_key(const Mailbox& board, const std::string& move, int moves);

}  // namespace naive
