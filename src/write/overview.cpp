#include "mansuba/overview.hpp"

#include <algorithm>

#include "write/parts.hpp"

namespace mansuba {
namespace {

constexpr int last_genre = 1000;

std::tuple<int, int, std::string> row_for(const Audit& audit) {
  const ChessAnswer* answer = audit.chess();
  if (answer == nullptr) return {last_genre, 0, "unread"};
  problem::Stipulation stipulation = answer->part.stipulation;
  if (answer->options.shortest && !audit.length) return {last_genre - 1, 0, "no length"};
  if (answer->options.shortest) stipulation.plies = 2 * *audit.length - 1;
  const int genre = 100 * int{stipulation.series} + 10 * static_cast<int>(stipulation.goal) +
                    static_cast<int>(stipulation.play);
  const bool is_fairy = problem::is_fairy(answer->part);
  return {genre + (is_fairy ? last_genre / 2 : 0), stipulation.plies,
          to_string(stipulation) + (is_fairy ? " fairy" : "")};
}

/// Empty for a part that needs no look.
std::string remark_on(const Audit& audit) {
  constexpr Verdicts doubts =
      failed_checks | set_of(Verdict::invalid, Verdict::undecided, Verdict::none,
                             Verdict::unchecked, Verdict::several_keys, Verdict::several_solutions);
  const ChessAnswer* answer = audit.chess();
  const Origin& origin = audit.record->origin;
  const bool is_doubtful = (audit.verdicts & doubts) != 0;
  const bool is_duplicate = origin.duplicate_of && (answer == nullptr || answer->index == 0);
  if (!is_doubtful && !is_duplicate) return "";
  std::vector<std::string> words{
      concat(origin.file, ':', origin.line, ": record ", origin.record,
             origin.id.empty() ? ":" : concat(" (", origin.id, "):")),
      answer != nullptr ? concat(trim(part_label(write::chess_of(audit).problem, answer->index)))
                        : "",
      is_doubtful ? summary(audit) : "",
      audit.claim == Verdict::confirmed ? "" : claim_sentence(audit),
      is_duplicate ? concat("A duplicate of record ", *origin.duplicate_of, '.') : ""};
  std::erase(words, "");
  return concat("  ", printable(join(words, " ")), '\n');
}

}  // namespace

void Overview::add(const Audit& audit) {
  // A composed problem's verdict says whether it was solved.
  const Verdicts implied = audit.verdict ? set_of(Verdict::solved, Verdict::none) : 0;
  const Verdicts counted = audit.verdicts & ~implied & ~set_of(Verdict::unique);
  Counts& counts = rows_[row_for(audit)];
  for (std::size_t verdict = 0; verdict < verdict_names.size(); ++verdict)
    counts[verdict] += counted >> verdict & 1;
  ++counts.back();
  to_look_at_ += remark_on(audit);
}

void Overview::add(const Overview& later) {
  for (const auto& [row, counts] : later.rows_)
    std::transform(counts.begin(), counts.end(), rows_[row].begin(), rows_[row].begin(),
                   std::plus());
  to_look_at_ += later.to_look_at_;
}

std::string Overview::text() const {
  Counts sums{};
  for (const auto& [row, counts] : rows_)
    std::transform(counts.begin(), counts.end(), sums.begin(), sums.begin(), std::plus());
  // The verdicts on soundness come first.
  std::vector<std::size_t> columns{sums.size() - 1};
  for (std::size_t step = 0; step < verdict_names.size(); ++step) {
    const std::size_t verdict =
        (static_cast<std::size_t>(Verdict::sound) + step) % verdict_names.size();
    if (sums[verdict] != 0) columns.push_back(verdict);
  }
  const auto title = [](std::size_t column) {
    return column < verdict_names.size() ? verdict_names[column] : "parts";
  };
  const auto line = [&](std::string_view name, const Counts* counts) {
    std::string text = fmt::format("{:<15}", name);
    for (const std::size_t column : columns) {
      const std::string cell = counts == nullptr        ? concat(title(column))
                               : (*counts)[column] == 0 ? "."
                                                        : concat((*counts)[column]);
      text += fmt::format(" {:>{}}", cell,
                          std::max(title(column).size(), concat(sums[column]).size()) + 1);
    }
    return text + '\n';
  };
  std::string text = line("Stipulation", nullptr);
  for (const auto& [row, counts] : rows_) text += line(std::get<2>(row), &counts);
  return concat(text, line("All", &sums), '\n',
                to_look_at_.empty() ? "Nothing needs a look.\n" : "Needs a look:\n", to_look_at_,
                '\n');
}

}  // namespace mansuba
