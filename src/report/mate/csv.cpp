#include "report/csv_rows.hpp"
#include "report/move_text.hpp"
#include "report/report.hpp"

namespace mansuba::report {

constexpr std::string_view mate_csv_header =
    "record,file,line,id,status,error,fen,stated,claim,no_mate_within,moves,key_count,keys,"
    "solution,never,longer_mate,mated_in,defences,difficulty,rating,themes\n";

namespace {

/// As EPD's `dm`.
std::string stated_length(const input::MateTask& task) {
  if (task.stated_moves) return concat(task.fewest_stated_moves.value_or(*task.stated_moves));
  return task.states_length() ? concat(-task.stated_mated_in.value_or(0)) : "";
}

std::string number_cell(std::optional<std::int64_t> number) {
  return number ? concat(*number) : "";
}

}  // namespace

std::string mate_csv(const input::Origin& origin, const audit::MateAudit& audit,
                     const Style& /*style*/) {
  const Position& position = audit.task.position;
  const mate::Result& result = audit.result;
  const bool is_solved = result.status == Status::solved;
  const std::string keys = is_solved ? fmt::format("{},{},{}", result.moves, result.keys.size(),
                                                   san_list(position, result.keys, " "))
                                     : ",,";
  const std::string line =
      is_solved || audit.is_mated() ? san_line(position, audit.main_line()) : "";
  const std::string defeat =
      audit.is_mated()
          ? concat(audit.defeat->moves, ',', san_list(position, audit.defeat->defences, " "))
          : ",";
  return csv_row_start(origin, audit::verdict_for(result.status), "") +
         fmt::format(",{},{},{},{},{},{},{},{},{},{},{},{}\n", to_fen(position),
                     stated_length(audit.task), audit.claim ? name_of(*audit.claim) : "",
                     result.no_mate_within, keys, line, result.never ? "true" : "",
                     number_cell(audit.longer_mate), defeat, number_cell(audit.difficulty()),
                     number_cell(audit.task.source.rating),
                     notation::csv_text_cell(audit.task.source.themes));
}

std::string invalid_mate_csv(const input::Origin& origin, std::string_view error) {
  return invalid_csv_row(origin, error, mate_csv_header);
}

extern constexpr Output<audit::MateAudit> mate_csv_output{
    "csv", "Print a table for a spreadsheet", mate_csv, invalid_mate_csv, mate_csv_header};

}  // namespace mansuba::report
