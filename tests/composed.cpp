// Checks each line that `mansuba compose` printed with the naive solvers, and prints its faults.
#include <algorithm>
#include <iostream>

#include "mansuba/tour_notation.hpp"
#include "naive/naive_problem.hpp"
#include "naive/naive_routes.hpp"

namespace {

using Solutions = std::vector<std::string>;

std::string operand(const std::string& line, const std::string& opcode) {
  const std::size_t found = line.find(' ' + opcode + ' ');
  if (found == std::string::npos) return "";
  const std::size_t start = found + opcode.size() + 2;
  std::string text = line.substr(start, line.find(';', start) - start);
  std::erase(text, '"');
  return text;
}

/// Nothing if there is a shorter one.
Solutions solutions_in(const naive::Mailbox& board, const std::string& play, int moves) {
  if (moves > 1 && !naive::solutions_of(board, play + std::to_string(moves - 1)).empty()) return {};
  return naive::solutions_of(board, play + std::to_string(moves));
}

std::string fault_in_chess(const std::string& line, const std::string& play, int moves) {
  const naive::Mailbox board(line);
  if (board.in_check(true) || board.in_check(false)) return "a king is in check";
  const Solutions solutions = solutions_in(board, play, moves);
  if (solutions.size() != 1) return "it has not just one solution of that length";
  for (int square = 0; square < 64; ++square) {
    if (std::string(".Kk").find(board.squares[square]) != std::string::npos) continue;
    naive::Mailbox without = board;
    without.squares[square] = '.';
    if (without.in_check(!board.white_moves) || solutions_in(without, play, moves) == solutions)
      return "the man on " + naive::name_of_square(square) + " is idle";
  }
  return "";
}

std::string fault_in(const std::string& line) {
  if (!operand(line, "dm").empty())
    return fault_in_chess(line, "#", std::stoi(operand(line, "dm")));
  if (operand(line, "stip").starts_with("h#"))
    return fault_in_chess(line, "h#", std::stoi(operand(line, "stip").substr(2)));
  const naive::NaiveTour tour = naive::naive_tour(mansuba::tour::parse_epd(line));
  const bool is_right =
      tour.count == 1 && std::to_string(tour.solution.value().size()) == operand(line, "par");
  return is_right ? "" : "it has not just one shortest route of that length";
}

}  // namespace

int main() {
  int confirmed = 0;
  int status = 0;
  for (std::string line; std::getline(std::cin, line);) {
    const std::string fault = fault_in(line);
    if (!fault.empty()) std::cout << line << ' ' << fault << '\n';
    fault.empty() ? ++confirmed : status = 1;
  }
  std::cout << confirmed << " confirmed\n";
  return status;
}
