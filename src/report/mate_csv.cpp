#include <algorithm>

#include "notation/csv.hpp"
#include "report/move_text.hpp"
#include "report/report.hpp"

namespace mansuba::report {

using notation::csv_text_cell;

std::string csv_row_start(const puzzle::Origin& origin, puzzle::Verdict status,
                          std::string_view error) {
  return concat(origin.record, ',', csv_text_cell(origin.file), ',', origin.line, ',',
                csv_text_cell(origin.id), ',', name_of(status), ',', csv_text_cell(error));
}

std::string invalid_csv_row(const puzzle::Origin& origin, std::string_view error,
                            std::string_view header) {
  const std::string_view later_columns = header.substr(header.find(",error") + 1);
  return csv_row_start(origin, puzzle::Verdict::invalid, error) +
         std::string(std::count(later_columns.begin(), later_columns.end(), ','), ',') + '\n';
}

std::string mate_csv(const puzzle::Origin& origin, const puzzle::MateAudit& audit,
                     const Style& /*style*/) {
  const puzzle::MateTask& task = audit.task;
  const mate::Result& result = audit.result;
  const std::string stated =
      task.stated_moves ? concat(task.fewest_stated_moves.value_or(*task.stated_moves)) : "";
  const std::string answer = result.status != Status::solved
                                 ? ",,,"
                                 : fmt::format("{},{},{},{}", result.moves, result.keys.size(),
                                               san_list(task.position, result.keys, " "),
                                               san_line(task.position, result.solution));
  return csv_row_start(origin, puzzle::verdict_for(result.status), "") +
         fmt::format(",{},{},{},{},{}\n", to_fen(task.position), stated,
                     audit.claim ? name_of(*audit.claim) : "", result.no_mate_within, answer);
}

std::string invalid_mate_csv(const puzzle::Origin& origin, std::string_view error) {
  return invalid_csv_row(origin, error, mate_csv_header);
}

}  // namespace mansuba::report
