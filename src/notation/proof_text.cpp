#include <utility>

#include "base/countdown.hpp"
#include "base/meter.hpp"
#include "chess/board.hpp"
#include "mansuba/proof.hpp"
#include "mansuba/source.hpp"
#include "mansuba/text.hpp"
#include "notation/fen.hpp"

namespace mansuba::proof {
namespace {

constexpr std::int64_t largest_number = 1'000'000'000;

std::uint32_t read_number(std::string_view text, std::int64_t least, std::string_view meaning) {
  const std::int64_t number = all_digits(text) ? parse_integer(text).value_or(-1) : -1;
  if (number < least || number > largest_number)
    throw InputError(concat("expected ", meaning, ", not ", quote(text)));
  return static_cast<std::uint32_t>(number);
}

std::uint32_t read_step_index(std::string_view text) {
  return read_number(text, 1, "the number of a step") - 1;
}

Move read_move(std::string_view text) {
  const auto is_square = [text](std::size_t at) {
    return text[at] >= 'a' && text[at] <= 'h' && text[at + 1] >= '1' && text[at + 1] <= '8';
  };
  const bool promotes = text.size() == 5 && contains("qrbn", text[4]);
  if ((text.size() != 4 && !promotes) || !is_square(0) || !is_square(2))
    throw InputError(concat("expected a move such as e2e4 or a7a8q, not ", quote(text)));
  const auto square = [text](std::size_t at) { return 8 * (text[at + 1] - '1') + text[at] - 'a'; };
  return chess::make_move(square(0), square(2), promotes ? role_from_letter(text[4]) : Role::none);
}

void read_header(std::string_view line) {
  if (take_word(line) != "mansuba" || take_word(line) != "proof")
    throw InputError("expected 'mansuba proof' and a version, as a certificate starts");
  if (parse_integer(trim(line)) != format_version)
    throw InputError(
        concat("this release cannot read certificates of version ", quote(trim(line))));
}

Proof read_claim(std::string_view kind, std::string_view rest) {
  if (kind != "mate" && kind != "mated")
    throw InputError(concat("expected mate, mated or end, not ", quote(kind)));
  const auto moves = static_cast<int>(read_number(take_word(rest), 0, "a number of moves"));
  const notation::FenFields fields = notation::split_whole_fen(rest);
  if (fields.given < 3)
    throw InputError("the position needs the side to move and both kinds of rights");
  std::vector<std::string> warnings;
  const Position start = Position(notation::setup_of(fields), &warnings);
  if (!warnings.empty()) throw InputError("the position is not as stated: " + warnings.front());
  return {start, kind == "mated", moves};
}

void read_step(std::string_view line, Proof& proof) {
  if (read_step_index(take_word(line)) != proof.steps.size())
    throw InputError(concat("expected step ", proof.steps.size() + 1));
  Step step;
  if (const std::string_view attack = take_word(line); attack != "-")
    step.attack = read_move(attack);
  line = trim(line);
  if (line.starts_with('=')) step.same_as = read_step_index(std::exchange(line, {}).substr(1));
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const std::size_t colon = word.find(':');
    if (colon == npos)
      throw InputError(concat("expected a defence and a step, as in e7e5:2, not ", quote(word)));
    proof.replies.push_back(
        {read_move(word.substr(0, colon)), read_step_index(word.substr(colon + 1))});
  }
  if (proof.replies.size() > largest_number)
    throw InputError("the proof has over a billion defences");
  step.replies_end = static_cast<std::uint32_t>(proof.replies.size());
  proof.steps.push_back(step);
}

class Verifier {
 public:
  Verifier(LineReader& lines, const Budget& budget, const std::function<void(const Checked&)>& take)
      : lines_(lines), budget_(budget), take_(take) {}

  /// From the line after a header to the one that ends the file. Says whether it got there.
  bool verify_file() {
    constexpr std::size_t most_skipped = 16 << 20;
    std::size_t count = 0;
    advance();
    for (std::string_view kind; (kind = take_word(line_)) != "end"; ++count) {
      Checked checked{read_claim(kind, line_), lines_.line()};
      checked.shortage = run_within_budget([&] { check(checked); });
      take_(checked);
      if (checked.shortage) return false;
      for (const std::size_t start = lines_.bytes_read(); is_digit(line_.front()); advance()) {
        if (lines_.bytes_read() - start > most_skipped) return false;
      }
    }
    if (read_number(trim(line_), 0, "the number of proofs") != count)
      throw InputError(
          concat("the count is ", trim(line_), ", but the file has ", count_of(count, "proof")));
    has_proof |= count > 0;
    return true;
  }

  bool has_proof = false;

 private:
  void advance() {
    line_ = lines_.next_filled().value_or("");
    if (line_.empty())
      throw InputError("the file is cut short: its last line must be 'end' and a count");
  }

  /// A false start is found before a huge proof has been read, at little cost to a true one.
  void check(Checked& checked) {
    // A step, its line and its position; and room for the lists to grow.
    constexpr std::size_t step_bytes = 2 * (sizeof(Step) + 8) + sizeof(chess::Board) + 4;
    Proof& proof = checked.proof;
    const Countdown countdown(budget_);
    Meter meter(budget_);
    std::vector<std::size_t> step_lines;
    std::size_t next_look = 16;
    for (advance(); is_digit(line_.front()); advance()) {
      read_step(line_, proof);
      step_lines.push_back(lines_.line());
      meter.tick(line_.size());
      const bool is_full =
          proof.steps.size() * step_bytes + proof.replies.size() * 2 * sizeof(Reply) >
          budget_.memory_bytes;
      if (!is_full && proof.steps.size() + proof.replies.size() < next_look) continue;
      next_look *= 32;
      checked.fault = find_early_fault(proof, countdown.left());
      if (checked.fault) break;
      if (is_full) throw OutOfBudget{Shortage::memory};
    }
    if (!checked.fault) checked.fault = find_fault(proof, countdown.left());
    if (checked.fault && checked.fault->step) checked.line = step_lines[*checked.fault->step];
  }

  LineReader& lines_;
  const Budget& budget_;
  const std::function<void(const Checked&)>& take_;
  std::string_view line_;
};

}  // namespace

void verify(LineReader& lines, const Budget& budget,
            const std::function<void(const Checked&)>& take) try {
  std::optional<std::string_view> header = lines.next_filled();
  if (!header) throw InputError("the file is empty");
  Verifier verifier(lines, budget, take);
  // Several files may be joined.
  for (; header; header = lines.next_filled()) {
    read_header(*header);
    if (!verifier.verify_file()) return;
  }
  if (!verifier.has_proof) throw InputError("the file holds no proof");
} catch (const InputError& error) {
  throw error.at(error.line() != 0 ? error.line() : std::max<std::size_t>(lines.line(), 1));
}

std::string file_start() { return concat("mansuba proof ", format_version, '\n'); }
std::string file_end(std::size_t proofs) { return concat("end ", proofs, '\n'); }

void write(const Proof& proof, const std::function<void(std::string_view)>& sink) {
  std::string fen = to_fen(proof.start);
  fen.resize(fen.size() - std::string_view(" 0 1").size());
  sink(concat(proof.is_mated ? "mated " : "mate ", proof.moves, ' ', fen, '\n'));
  for (std::size_t index = 0; index < proof.steps.size(); ++index) {
    const Step& step = proof.steps[index];
    std::string line = concat(index + 1, ' ', step.attack ? to_uci(*step.attack) : "-");
    if (step.same_as) line += concat(" =", *step.same_as + 1);
    for (const Reply& reply : proof.replies_of(index))
      line += concat(' ', to_uci(reply.defence), ':', reply.step + 1);
    sink(line += '\n');
  }
}

std::string claim_of(const Proof& proof) {
  const std::string_view side = color_name(proof.start.turn());
  if (proof.is_mated && proof.moves == 0) return concat(side, " is mated already");
  if (proof.is_mated) return concat(side, " is mated within ", proof.moves);
  return concat(side, " mates within ", proof.moves, " by ",
                to_san(proof.start, *proof.steps.front().attack));
}

}  // namespace mansuba::proof
