// The question of `mansuba vary`.
#include <algorithm>
#include <atomic>

#include "audit/edits.hpp"
#include "audit/examine.hpp"
#include "audit/intention.hpp"
#include "base/whole_build.hpp"
#include "mansuba/pipeline.hpp"
#include "model/twin.hpp"

namespace mansuba {
namespace audit {
namespace {

using vary::Aim;

ChessPuzzle& puzzle_of(Record& record) { return std::get<ChessPuzzle>(record.puzzle); }

/// Tests the neighbours of one problem. Any thread may call it.
class Versions {
 public:
  Versions(Record record, const vary::Wish& wish, std::vector<Audit> original, Budget budget,
           endgame::Tablebase& tablebase)
      : record_(std::move(record)),
        wish_(wish),
        budget_(std::move(budget)),
        tablebase_(tablebase),
        claims_(std::exchange(puzzle_of(record_).claims, {})),
        neighbours_(puzzle_of(record_).problem.diagram, wish.edits, wish.aim == Aim::idle) {
    problem::Problem& composed = puzzle_of(record_).problem;
    record_.origin.is_restated = true;
    record_.origin.warnings.clear();
    std::erase_if(record_.notes, [](const Note& note) { return note.name == "edits"; });
    // A twin is made from the diagram alone.
    if (wish.aim == Aim::twins) {
      original.resize(composed.roles.size());
      composed.twins.clear();
      composed.zero_position = false;
    }
    for (Audit& part : original) {
      const ChessAnswer& answer = *part.chess();
      if (answer.intended && original.size() > 1)
        puzzle_of(record_).claims.twin_counts[answer.part.name] = *answer.intended;
      intentions_.emplace_back(std::move(part), wish.aim);
    }
  }

  [[nodiscard]] std::size_t size() const { return neighbours_.size(); }

  /// Nothing if it is not wished. Throws `OutOfBudget` and `std::bad_alloc`.
  [[nodiscard]] std::optional<vary::Version> test(std::size_t index) const {
    problem::Problem composed = std::get<ChessPuzzle>(record_.puzzle).problem;
    composed.diagram = neighbours_.diagram(index);
    if (is_ruled_out(composed)) return std::nullopt;
    vary::Version version;
    for (const problem::Change& change : neighbours_.changes(index))
      version.edits.push_back(to_string(problem::Twin{.changes = {change}}));
    Record record = record_;
    puzzle_of(record).problem = std::move(composed);
    record.notes.push_back({"edits", join(version.edits, " "), Note::Form::json,
                            concat("[\"", join(version.edits, "\",\""), "\"]")});
    for (std::size_t part = 0; part < intentions_.size(); ++part) {
      version.parts.push_back(solve(record, part, {.detail = Detail::keys}));
      if (!is_wished(version.parts.back(), part)) return std::nullopt;
    }
    describe(version);
    return version;
  }

 private:
  [[nodiscard]] bool is_ruled_out(const problem::Problem& composed) const {
    std::vector<problem::Part> parts = parts_of(composed);
    for (problem::Part& part : parts) {
      if (!part.error.empty()) return true;
      if (apply_conventions(composed, part).illegal && wish_.aim != Aim::idle) return true;
    }
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if (intentions_[part].rules_out(parts[part], budget_, tablebase_)) return true;
    }
    return false;
  }

  [[nodiscard]] Audit solve(Record record, std::size_t part, Question question) const {
    Claims& claims = puzzle_of(record).claims;
    const std::optional<std::uint64_t> intended = intentions_[part].intended();
    // The halves of a duplex share a letter, but not always their number of solutions.
    if (intended && intentions_.size() > 1) {
      const std::size_t roles = puzzle_of(record).problem.roles.size();
      claims.twin_counts[problem::part_name(part / roles)] = *intended;
    } else {
      claims.count = intended;
    }
    question.aim = Question::Aim::stipulation;
    question.only_part = part;
    question.gathers_parts = false;
    Audit found;
    examine_chess(std::make_shared<const Record>(std::move(record)), question, budget_, tablebase_,
                  [&found](Audit audit) { found = std::move(audit); });
    if (found.shortage && !found.verdict) throw OutOfBudget{*found.shortage};
    return found;
  }

  [[nodiscard]] bool is_wished(const Audit& audit, std::size_t part) const {
    const Intention& intention = intentions_[part];
    if (wish_.aim == Aim::idle && audit.shortage) throw OutOfBudget{*audit.shortage};
    if (wish_.aim == Aim::idle) return intention.has_same_solutions(audit);
    if (!audit.is_correct()) return false;
    std::optional<Audit> claimed;
    if (intention.needs_claims()) {
      Record record = *audit.record;
      puzzle_of(record).claims = claims_;
      claimed = solve(std::move(record), part, {.detail = Detail::keys});
    }
    return intention.is_kept_by(claimed ? *claimed : audit, budget_, tablebase_) ==
           (wish_.aim == Aim::repair);
  }

  /// Gives the audits what the wish asks for, as if the parts had been solved together.
  void describe(vary::Version& version) const {
    const Question& question = wish_.question;
    Verdicts verdicts = 0;
    for (std::size_t part = 0; part < version.parts.size(); ++part) {
      Audit& audit = version.parts[part];
      if (question.detail != Detail::keys || question.themes)
        audit = solve(*audit.record, part, question);
      auto& answer = std::get<ChessAnswer>(audit.answer);
      answer.record_verdicts = verdicts |= audit.verdicts;
      if (question.gathers_parts && answer.is_last())
        answer.earlier_parts.assign(version.parts.begin(), version.parts.end() - 1);
    }
  }

  Record record_;
  vary::Wish wish_;
  Budget budget_;
  endgame::Tablebase& tablebase_;
  Claims claims_;
  Neighbours neighbours_;
  std::vector<Intention> intentions_;
};

/// What came of testing one neighbour.
struct Trial {
  std::optional<vary::Version> version{};
  std::optional<Shortage> shortage{};
};

}  // namespace
}  // namespace audit

vary::Outcome Session::vary(const Record& record, const vary::Wish& wish,
                            const std::function<void(vary::Version)>& found) {
  require_whole_build();
  if (!std::holds_alternative<ChessPuzzle>(record.puzzle))
    throw InputError(ErrorCode::wrong_question, "only a chess problem has versions");
  if (wish.edits < 1 || wish.edits > vary::most_edits)
    throw InputError(ErrorCode::out_of_range,
                     concat("a version has from 1 to ", vary::most_edits, " edits"));
  vary::Outcome outcome;
  std::vector<Audit> original =
      solve(record, {.aim = Question::Aim::stipulation, .detail = Detail::keys});
  for (const Audit& part : original) {
    if (part.shortage) return {.shortage = part.shortage};
  }
  const auto threads = static_cast<std::size_t>(std::max(budget_.threads, 1));
  const audit::Versions versions(record, wish, std::move(original), share(threads), *tablebase_);
  constexpr std::size_t job_size = 8;
  std::atomic<bool> is_over = wish.most == 0U;
  Pipeline run(16 * threads);
  if (threads > 1) run.start_threads(threads);
  const auto take = [&](audit::Trial& trial) {
    if (is_over) return;
    ++outcome.tried;
    outcome.undecided += trial.shortage ? 1 : 0;
    if (trial.shortage) outcome.shortage = trial.shortage;
    if (trial.version) ++outcome.found, found(std::move(*trial.version));
    is_over = outcome.found == wish.most || trial.shortage == Shortage::cancelled;
  };
  for (std::size_t first = 0; first < versions.size() && !is_over; first += job_size) {
    run.submit([&, first](const Pipeline::AwaitTurn&) -> Pipeline::Delivery {
      std::vector<audit::Trial> trials(std::min(job_size, versions.size() - first));
      for (std::size_t i = 0; i < trials.size() && !is_over; ++i) {
        trials[i].shortage = run_within_budget([&] {
          Meter(budget_).check();
          trials[i].version = versions.test(first + i);
        });
      }
      return [&take, trials = std::move(trials)]() mutable {
        for (audit::Trial& trial : trials) take(trial);
      };
    });
  }
  run.drain();
  return outcome;
}

}  // namespace mansuba
