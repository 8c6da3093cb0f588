#include "report/csv_rows.hpp"
#include "report/move_text.hpp"
#include "report/report.hpp"

namespace mansuba::report {

constexpr std::string_view mate_csv_header =
    "record,file,line,id,status,error,fen,stated,claim,no_mate_within,moves,key_count,keys,"
    "solution\n";

std::string mate_csv(const input::Origin& origin, const audit::MateAudit& audit,
                     const Style& /*style*/) {
  const input::MateTask& task = audit.task;
  const mate::Result& result = audit.result;
  const std::string stated =
      task.stated_moves ? concat(task.fewest_stated_moves.value_or(*task.stated_moves)) : "";
  const std::string answer = result.status != Status::solved
                                 ? ",,,"
                                 : fmt::format("{},{},{},{}", result.moves, result.keys.size(),
                                               san_list(task.position, result.keys, " "),
                                               san_line(task.position, result.solution));
  return csv_row_start(origin, audit::verdict_for(result.status), "") +
         fmt::format(",{},{},{},{},{}\n", to_fen(task.position), stated,
                     audit.claim ? name_of(*audit.claim) : "", result.no_mate_within, answer);
}

std::string invalid_mate_csv(const input::Origin& origin, std::string_view error) {
  return invalid_csv_row(origin, error, mate_csv_header);
}

extern constexpr Output<audit::MateAudit> mate_csv_output{
    "csv", "Print a table for a spreadsheet", mate_csv, invalid_mate_csv, mate_csv_header};

}  // namespace mansuba::report
