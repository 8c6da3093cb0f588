#include <utility>

#include "contest/jocdesah.hpp"
#include "contest/petrick.hpp"
#include "contest/traveling_queen.hpp"
#include "mansuba/contest.hpp"
#include "mansuba/text.hpp"

namespace mansuba::contest {

void judge_petrick(LineReader& lines, const Write& write) {
  write(petrick_answer(read_petrick(lines)));
}

void judge_jocdesah(LineReader& lines, const Write& write) {
  write_jocdesah_answer(read_jocdesah(lines), write);
}

void judge_traveling_queen(LineReader& lines, const Write& write) {
  std::string output;
  std::size_t number = 0;
  for (ScenarioReader reader(lines); const Scenario* scenario = reader.next();) {
    if (output.size() > (1 << 20)) write(std::exchange(output, ""));
    output += concat("Scenario #", ++number, ":\n", scenario_answer(to_puzzle(*scenario)), "\n\n");
  }
  write(output);
}

}  // namespace mansuba::contest
