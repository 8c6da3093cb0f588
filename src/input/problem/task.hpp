#pragma once

#include "input/record.hpp"
#include "input/tasks.hpp"
#include "mansuba/problem.hpp"
#include "notation/fen.hpp"
#include "problem/dialect.hpp"

namespace mansuba::input {

/// What a Popeye file's options ask of the search and the output.
struct Wishes {
  bool set_play = false;
  int refutations = 0;
  bool variations = false;
  bool hides_board = false;
  bool hides_threats = false;
  bool hides_short_variations = false;
  bool hides_checking_tries = false;
  bool shows_mates_in_one = false;
  std::optional<std::size_t> most_solutions{};
  std::optional<double> seconds{};
};

struct ProblemTask {
  struct Defaults {
    /// Settles letters that have two readings.
    const board::Language* language = nullptr;
    /// These take the place of a record's own.
    std::optional<std::string> stipulation{};
    std::vector<std::string> twins{};
    bool duplex = false;
  };

  problem::Problem problem{};
  /// Only the part with the roles exchanged is wanted.
  bool is_half_duplex = false;
  /// The solutions that each part is meant to have.
  std::optional<std::uint64_t> intended{};
  std::vector<std::string> authors{};
  std::vector<std::string> sources{};
  std::string title{};
  std::vector<std::string> stated_keys{};
  Wishes wishes{};
  problem::Dialect dialect{};
  Source source{};
};

/// A problem as its reader gathers it. Every call throws `InputError`.
class ProblemDraft {
 public:
  ProblemDraft(const ProblemTask::Defaults& defaults, Origin& origin);

  /// Without a castling field, castling is allowed wherever king and rook are at home.
  void place(const notation::FenFields& fen);
  void put(Square square, Piece piece) { task.problem.diagram.men[square] = piece; }
  /// A trailing * asks for set play.
  void stipulate(std::string_view text);
  /// A helpmate of so many plies, which the FEN's side to move starts.
  void stipulate_help_plies(std::string_view text);
  /// Free text, which gives the stipulation if nothing else does.
  void add_title(std::string_view text);
  /// In Popeye's English words, which may start with "zeroposition".
  void add_twin(std::string_view text);
  /// "2", or a pattern such as "2.1.1.1".
  void intend(std::string_view text);
  void warn(std::string warning) { origin_.warnings.push_back(std::move(warning)); }

  ProblemTask finish();

  ProblemTask task;
  bool is_duplex = false;
  /// Help play starts half a move late.
  bool white_starts = false;

 private:
  void settle_stipulation();
  [[nodiscard]] Color white_role() const;

  const ProblemTask::Defaults& defaults_;
  Origin& origin_;
  std::optional<std::string> stipulation_;
  std::vector<std::string> titled_;
  std::optional<Color> turn_;
  bool turn_starts_ = false;
};

}  // namespace mansuba::input
