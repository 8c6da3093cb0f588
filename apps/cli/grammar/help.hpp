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
  3  some puzzle is undecided
  1  a claim or a check failed
  0  otherwise, also when it is proved that there is no solution)"};

inline constexpr Help mate_help{"Find the shortest forced mate and every key", R"(Examples:
  mansuba mate 'kbK5/pp6/1P6/8/8/8/8/R7 w - -' --tree --tries
  mansuba mate '8/8/8/4k3/8/8/R7/R3K3 w Q -' --first --max 9 --time 10
  mansuba mate examples/mates.epd --only shorter,refuted,wrong_key,several_keys
  mansuba mate examples/petrick.in --json)"};

inline constexpr Help scan_help{"Find the mates in games, played or missed", R"(Examples:
  mansuba scan examples/games.pgn --max 3 --only missed
  mansuba scan examples/games.pgn --epd | mansuba mate - --tree)"};

inline constexpr Help perft_help{"Count the legal move sequences of a given length", R"(Examples:
  mansuba perft 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -' 5)"};

inline constexpr Help walk_help{"Find the cheapest walk when each kind of toll is paid once",
                                R"(Examples:
  mansuba walk examples/jocdesah.in
  mansuba walk examples/tolls.txt --toll A=1,B=2,C=4 --tradeoffs

K is a start, Q a goal, # a wall and . free. Every other letter or digit is a kind.)"};

inline constexpr Help tour_help{"Find the fewest moves that do every target", R"(Examples:
  mansuba tour examples/traveling-queen.in
  mansuba tour 8/8/8/8/8/8/8/N7 --rules land --targets h8,c3 --count
  mansuba tour 8/1n4B1/1r5p/8/7b/1r6/4n3/2B3k1 --rules maze
  mansuba tour 8/8/8/8/8/8/8/R7 --rules stars --targets a5,e5 --try 'Ra5 Re5')"};

inline constexpr Help contest_help{"Solve, test and set the three contest problems", R"(Examples:
  mansuba contest solve petrick examples/petrick.in
  mansuba contest generate jocdesah --seed 7 --kind snake
  mansuba contest stress traveling-queen --runs 20 -- traveling-queen
  mansuba contest package petrick petrick)"};

}  // namespace mansuba::cli
