#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

/// A stated solution as a tree of written moves: PGN movetext, Popeye's text, variations as a
/// magazine prints them, or a bare line. Move numbers say where each variation branches off.
namespace mansuba::notation {

struct WrittenTurn {
  /// Several where they are alternatives, as in "1...Ka8/Kb8". "~" is any move.
  std::vector<std::string> words{};
  /// 0 for "1.", 1 for "1..." and so on. A gap after the turn before is a move that is left out.
  int ply = -1;
  bool is_numbered = false;
  /// It has a question mark.
  bool is_try = false;
  /// It follows "but".
  bool is_refutation = false;
  /// It follows "threat".
  bool is_threat = false;
  /// It starts a variation in brackets, which may be mere analysis.
  bool is_aside = false;
  /// It follows "cook", so it works but was not meant.
  bool is_cook = false;
  /// A comma may part the two sides' moves, or alternatives.
  bool is_after_comma = false;
  bool has_mate_sign = false;
  /// Its glyphs and comments, as PGN writes them.
  std::string annotation{};
  /// Indices into `WrittenSolution::turns`.
  std::vector<std::size_t> next{};
};

struct WrittenSolution {
  /// The first stands for the start, and has no move.
  std::vector<WrittenTurn> turns{1};
  /// By a twin's letter: the turn that stands for its start.
  std::map<std::string, std::size_t> twins{};
  bool is_one_line = true;
  /// Whether it has words beside its moves and annotations.
  bool has_prose = false;

  /// The first word of each turn, along the first variation.
  [[nodiscard]] std::vector<std::string> main_line() const;
};

enum class Dialect : bool { printed, pgn };

/// A word that stands where a move must is taken for one, so that it is never passed over. In
/// fairy chess, brackets that touch a move hold its effects and no variation.
WrittenSolution read_solution(std::string_view text, Dialect dialect, bool is_fairy = false);

}  // namespace mansuba::notation
