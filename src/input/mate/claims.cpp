#include "input/mate/claims.hpp"

#include <algorithm>

#include "endgame/oracle.hpp"
#include "mansuba/mate.hpp"
#include "notation/line.hpp"

namespace mansuba::input {
namespace {

using notation::MoveFault;

bool is_sign(std::string_view word) {
  return word.find_first_not_of("+#!?") == std::string_view::npos || word == "e.p.";
}

}  // namespace

notation::FenFields fen_under_titles(notation::FenFields fen, std::span<const std::string> titles) {
  const auto names_black = [](const std::string& title) {
    const std::string lower = lowercase(title);
    return contains(lower, "black to ") || contains(lower, "black mates") ||
           contains(lower, "black moves");
  };
  if (!fen.has_turn() && std::any_of(titles.begin(), titles.end(), names_black))
    fen.setup.turn = Color::black;
  return fen;
}

MateClaims::MateClaims(const notation::FenFields& fen, const MateTask::Defaults& defaults,
                       Origin& origin)
    : task_{.position = notation::to_position(fen, &origin.warnings),
            .source = {fen.halfmove_clock, fen.move_number}},
      language_(defaults.language),
      origin_(origin) {}

void MateClaims::play_first(std::string_view move) {
  const chess::Board board = chess::board_of(task_.position);
  const Move played = parse_move(task_.position, move);
  task_.position = task_.position.after(played);
  task_.source.count_move(board, played);
}

void MateClaims::set_length(int moves) {
  if (length_.value_or(moves) != moves) throw InputError("the record states two different lengths");
  length_ = moves;
  task_.states_no_mate = moves == 0;
  if (moves < 0) task_.stated_mated_in = -moves;
  if (moves <= 0) return;
  task_.stated_moves = moves;
  task_.max_moves = std::min(moves, mate::longest_mate);
}

void MateClaims::state_length(std::string_view name, std::string_view text) {
  const auto moves = parse_integer(text);
  if (!moves) throw InputError(concat(name, " needs a number of moves, not ", quote(text)));
  set_length(static_cast<int>(std::clamp<std::int64_t>(*moves, -1'000'000, 1'000'000)));
}

void MateClaims::state_stipulation(std::string_view text) {
  const std::string_view number = trim(text.substr(text.starts_with('#') ? 1 : 0));
  if (parse_integer(number)) return state_length("the stipulation", number);
  const std::vector<notation::StatedTask> stated = notation::find_stated_tasks(text);
  if (stated.empty() || stated.front().direct_moves == 0) throw NotDirectMate(text);
  if (stated.front().is_doubtful && stated.front().is_in_words)
    return warn(concat(quote(text), " states no single length, so it is not checked"));
  set_length(stated.front().direct_moves);
}

void MateClaims::add_title(std::string_view text, bool is_id) {
  for (notation::StatedTask& stated : notation::find_stated_tasks(text)) {
    if (!is_id || stated.is_in_words || stated.direct_moves == 0)
      titled_.push_back(std::move(stated));
  }
}

void MateClaims::read_titles(int moves_in_line) {
  if (length_ || titled_.empty()) return;
  // A length that may be a mere number, as in "Tactics #3", counts only if the stated solution is a
  // mate of just that length.
  const auto sure =
      std::partition(titled_.begin(), titled_.end(), [=](const notation::StatedTask& stated) {
        return stated.is_doubtful && (stated.direct_moves != moves_in_line || moves_in_line == 0);
      });
  if (sure == titled_.end())
    return warn(concat("a title may state the length ", titled_.front().stipulation,
                       ", but not clearly, so it is not checked"));
  const auto differs = [sure](const notation::StatedTask& other) {
    return other.stipulation != sure->stipulation;
  };
  if (std::any_of(sure, titled_.end(), differs))
    return warn("the titles state different lengths, so none is checked");
  if (sure->direct_moves == 0) throw NotDirectMate(sure->stipulation);
  set_length(sure->direct_moves);
}

std::vector<Move> MateClaims::read_moves(std::span<const std::string> operands, bool are_keys) {
  std::vector<Move> moves;
  for (const std::string& operand : operands) {
    for (const std::string_view word : split_words(operand, ",")) {
      if (is_sign(word)) continue;
      if (word.starts_with('#')) {
        state_length("bm", word.substr(1));
        continue;
      }
      const std::string_view move =
          word.starts_with("1.")
              ? word.substr(std::min(word.find_first_not_of('.', 1), word.size()))
              : word;
      if (move.empty()) continue;
      const notation::Line line =
          notation::read_line(task_.position, {&move, 1}, language_, origin_.warnings);
      if (line.fault == MoveFault::none && line.moves.front() != chess::no_move) {
        moves.push_back(line.moves.front());
      } else if (line.fault == MoveFault::illegal && are_keys) {
        task_.illegal_key = word;
        warn(concat("the stated key is an ", describe(line.fault, word)));
      } else {
        warn(concat("a stated move is not checked: ",
                    describe(line.moves.empty() ? line.fault : MoveFault::no_move, word)));
      }
    }
  }
  return moves;
}

void MateClaims::state_keys(std::span<const std::string> operands) {
  for (const Move move : read_moves(operands, true)) task_.stated_keys.push_back(move);
}

void MateClaims::state_avoided(std::span<const std::string> operands) {
  for (const Move move : read_moves(operands, false)) task_.avoided_moves.push_back(move);
}

void MateClaims::offer_line(std::vector<std::string> words) { line_ = std::move(words); }

void MateClaims::state_line(std::vector<std::string> words) {
  line_ = std::move(words);
  is_line_a_claim_ = true;
}

void MateClaims::state_solution(std::string_view movetext) {
  std::string text(movetext);
  std::replace_if(text.begin(), text.end(), [](char c) { return contains(",;[]", c); }, ' ');
  try {
    state_line(notation::main_line_of(text));
  } catch (const InputError& error) {
    warn(concat("the stated solution is not checked: ", error.what()));
  }
}

MateTask MateClaims::finish() {
  const std::vector<std::string_view> words(line_.begin(), line_.end());
  std::vector<std::string> doubts;
  notation::Line line = notation::read_line(task_.position, words, language_, doubts);
  // What follows a pass is a threat, which is no part of the solution.
  const auto pass = std::find(line.moves.begin(), line.moves.end(), chess::no_move);
  if (pass != line.moves.end()) line = {{line.moves.begin(), pass}};
  chess::Board end = chess::board_of(task_.position);
  for (const Move move : line.moves) end = chess::play(end, move);
  const bool is_defenders_turn = line.moves.size() % 2 == (task_.stated_mated_in ? 0 : 1);
  const bool mates = is_defenders_turn && PositionAccess::trusted(end).is_checkmate();
  read_titles(mates ? static_cast<int>(line.moves.size() + 1) / 2 : 0);
  if (task_.states_no_mate) {
    task_.stated_keys.clear();
    task_.illegal_key.reset();
    if (!endgame::Oracle::covers(chess::board_of(task_.position)))
      warn("a length of 0 says that neither side mates, and no endgame table holds this position");
  }
  if (task_.states_no_mate || !(is_line_a_claim_ || length_ || mates)) return std::move(task_);

  for (std::string& doubt : doubts) warn(std::move(doubt));
  if (line.fault != MoveFault::none) {
    const std::string_view word = words[line.moves.size()];
    const bool is_threat = is_defenders_turn && !PositionAccess::trusted(end).in_check() &&
                           notation::read_line(PositionAccess::trusted(chess::pass(end)),
                                               {&word, 1}, language_, doubts)
                                   .fault == MoveFault::none;
    if (line.fault == MoveFault::illegal && !is_threat) {
      (line.moves.empty() ? task_.illegal_key : task_.illegal_continuation) = word;
      warn(concat("the stated solution has an ", describe(line.fault, word)));
    } else {
      warn(concat("the stated solution is checked only so far: ",
                  is_threat ? concat("a defence is missing before ", quote(word))
                            : describe(line.fault, word)));
    }
  }
  if (!line.moves.empty() && !task_.stated_mated_in)
    task_.stated_keys.push_back(line.moves.front());
  task_.stated_line = std::move(line.moves);
  return std::move(task_);
}

}  // namespace mansuba::input
