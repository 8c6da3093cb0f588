#pragma once

#include <span>

#include "input/record.hpp"
#include "input/tasks.hpp"
#include "notation/fen.hpp"
#include "notation/stated_task.hpp"

namespace mansuba::input {

/// Thrown for a record that asks for other play than a direct mate.
class NotDirectMate : public InputError {
 public:
  explicit NotDirectMate(std::string_view stipulation)
      : InputError(
            concat(quote(stipulation), " is not a direct mate; test it with mansuba solve")) {}
};

/// Builds a task from a position and what its record says of it, in any format. What cannot be read
/// becomes a warning. Every call throws `InputError`.
class MateClaims {
 public:
  MateClaims(const notation::FenFields& fen, const MateTask::Defaults& defaults, Origin& origin);

  /// Plays the opponent's move that leads to the puzzle.
  void play_first(std::string_view move);

  /// A number of moves in the field `name`.
  void state_length(std::string_view name, std::string_view text);
  /// "#2", "mate in two" or the like, in a field that is meant for it.
  void state_stipulation(std::string_view text);
  /// Free text, which gives the length if nothing else does. In an id, "#3" is only a number.
  void add_title(std::string_view text, bool is_id = false);

  void state_keys(std::span<const std::string> operands);
  void state_avoided(std::span<const std::string> operands);
  /// From the key on.
  void state_line(std::vector<std::string> words);
  void state_solution(std::string_view movetext);
  /// The same for moves that may be a mere game: they are a claim only where a length is stated or
  /// they end in mate.
  void offer_line(std::vector<std::string> words);

  [[nodiscard]] MateTask& task() { return task_; }
  MateTask finish();

 private:
  void set_length(int moves);
  std::vector<Move> read_moves(std::span<const std::string> operands, bool are_keys);
  void read_titles(int moves_in_line);
  void warn(std::string warning) { origin_.warnings.push_back(std::move(warning)); }

  MateTask task_;
  const board::Language* language_;
  Origin& origin_;
  std::vector<notation::StatedTask> titled_;
  std::vector<std::string> line_;
  bool is_line_a_claim_ = false;
  /// As stated: negative when the side to move gets mated, and 0 when neither side mates.
  std::optional<int> length_;
};

/// The FEN, with Black to move if it names no side and one of `titles` names Black.
notation::FenFields fen_under_titles(notation::FenFields fen, std::span<const std::string> titles);

}  // namespace mansuba::input
