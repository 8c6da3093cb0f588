#pragma once

#include <fmt/format.h>

#include "mansuba/write.hpp"
#include "model/dialect.hpp"

/// What the writers share.
namespace mansuba::write {

using Write = void(const Audit& audit, const Writer& writer, const Sink& sink);
Write write_text, write_tour_text, write_walk_text, write_json, write_epd, write_pgn, write_csv,
    write_olive, write_latex, write_html_diagram, write_html_solution, write_popeye;
std::string csv_header(const Writer& writer);
std::string latex_header(const Writer& writer);
std::string html_header(const Writer& writer);

/// The audits of a record's parts, if this is the last of them, and otherwise none.
std::vector<const Audit*> whole_record(const Audit& audit);
/// One part as Popeye prints it, under its twin's line.
void write_popeye_part(const Audit& audit, const PopeyeOptions& options, const Sink& sink);
/// With blanks between them. Empty where none were sought.
std::string themes_found(const ChessAnswer& answer, std::string_view separator = " ");

inline const ChessPuzzle& chess_of(const Audit& audit) {
  return std::get<ChessPuzzle>(audit.record->puzzle);
}

/// The part's, with the record's counters.
std::string fen_of(const Audit& audit);
/// Alternative moves from one position.
inline std::string spell_each(std::span<const problem::Step> steps, std::string_view separator,
                              const Spelling& spelling = {}) {
  return join(steps, separator,
              [&spelling](const problem::Step& step) { return spell(step, spelling); });
}
/// With its conditions.
std::string stipulation_of(const problem::Part& part);
/// With the roles exchanged, as the record asks.
bool is_duplex(const Audit& audit);

/// The twin that made a part; null for the diagram.
const problem::Twin* twin_of(const problem::Problem& problem, std::size_t index);
/// Its changes as Popeye writes them: "wRg1-->a1", "+bSb8".
std::vector<std::string> twin_changes(const problem::Problem& problem, std::size_t index,
                                      const problem::Dialect& dialect);

std::string mate_summary(const Audit& audit, const Spelling& spelling);
std::string verdict_sentence(const Audit& audit, const Spelling& spelling);
std::string tour_summary(const Audit& audit);
std::string walk_summary(const Audit& audit);
std::string attempt_sentence(const Audit& audit);
/// Whether a comment is an answer of an earlier run, which this one's takes the place of.
bool is_earlier_answer(std::string_view comment);

/// The walk's rows and columns, with the middle left out of a long one.
std::string walk_cells(const walk::Walk& walk);
/// The line above a board, which names the puzzle; empty for one that needs no name.
std::string heading(const Origin& origin, const Style& style);
/// A board with coordinates. `cell` gives the three columns of each square.
std::string draw_board(int files, int ranks, const Style& style,
                       const std::function<std::string(tour::Square)>& cell);

/// What goes under such a board if it has fairy men.
std::string legend_lines(const tour::Placement& placement);

/// Set play, tries, and the keys with their variations or the lines, in whole lines of plain text.
void write_play(const ChessAnswer& answer, const Spelling& spelling, const Sink& sink);
/// The same for a pupil: every move that is in time, numbered as in a game.
void write_answer_key(const ChessAnswer& answer, const Sink& sink);

/// Written out as a tree, a graph can be astronomically large. One that would be is written with
/// each position's play given once.
class Transpositions {
 public:
  explicit Transpositions(const problem::Solution& solution, std::uint64_t most_moves = 200'000)
      : solution_(solution),
        is_written_(unfolded_size(solution) > most_moves ? solution.graph.size() : 0) {}

  [[nodiscard]] bool are_used() const { return !is_written_.empty(); }
  /// Whether to refer back to this node's play, which has been written, and not to repeat it.
  bool refers_back(problem::NodeId id) {
    if (!are_used() || !problem::is_node(id) || solution_.graph[id].plies <= 2) return false;
    const bool was_written = is_written_[id];
    is_written_[id] = true;
    return was_written;
  }

 private:
  const problem::Solution& solution_;
  std::vector<bool> is_written_;
};

/// Programs read the tree of a shortest mate, so it is written out for far longer.
inline constexpr std::uint64_t most_moves_of_a_mate = 20'000'000;

}  // namespace mansuba::write
