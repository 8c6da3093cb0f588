#pragma once

#include <string_view>

namespace mansuba::cli {

struct Help {
  std::string_view summary;
  std::string_view details;
};

inline constexpr Help program_help{"An exact solver for chessboard puzzles.", R"(Examples:
  mansuba mate examples/petrick.in
  mansuba walk examples/jocdesah.in --json
  mansuba tour examples/traveling-queen.in
  mansuba COMMAND --help

Exit status, the first that applies:
  2  bad usage, or some input is invalid
  3  some puzzle is undecided, or some claim is unchecked
  1  a claim or a check failed
  0  otherwise, also when it is proved that there is no solution)"};

inline constexpr Help contest_help{"Solve, test and set the three contest problems", R"(Examples:
  mansuba contest solve petrick examples/petrick.in
  mansuba contest generate jocdesah --seed 7 --kind snake
  mansuba contest stress traveling-queen --runs 20 -- traveling-queen
  mansuba contest judge jocdesah -- jocdesah
  mansuba contest package petrick petrick.zip)"};

}  // namespace mansuba::cli
