#include "report/csv_rows.hpp"
#include "report/json.hpp"
#include "report/move_text.hpp"
#include "report/report.hpp"

namespace mansuba::report {
namespace {

using audit::Finding;

constexpr std::string_view scan_csv_header =
    "record,file,line,id,status,error,game,white,black,ply,fen,played,moves,keys,missed\n";

std::string fen_of(const Finding& finding) {
  const input::MateTask& task = finding.mate.task;
  return to_fen(task.position, task.source.halfmove_clock, task.source.move_number);
}

/// A finding as a puzzle of its own.
input::Origin titled(input::Origin origin, const Finding& finding) {
  origin.id = title_of(finding);
  return origin;
}

}  // namespace

std::string title_of(const Finding& finding) {
  const input::GameTask& game = finding.task;
  const bool has_players = !game.white.empty() || !game.black.empty();
  return concat("Game ", game.number,
                has_players ? concat(" (", game.white, " - ", game.black, ')') : "", ", ply ",
                finding.ply);
}

std::string scan_text(const input::Origin& origin, const Finding& finding, const Style& style) {
  const Position& position = finding.mate.task.position;
  const std::string played = move_number(position, finding.mate.task.source.move_number) +
                             to_san(position, finding.played);
  return fmt::format(
      "{}:{}: {}\n  {}\n  {}. {}\n", origin.file, origin.line,
      style.strong(printable(title_of(finding))), style.faint(fen_of(finding)),
      finding.missed() ? style.fault("Missed") + " by " + played : "Played " + played,
      mate_summary(finding.mate));
}

std::string scan_json(const input::Origin& origin, const Finding& finding, const Style& /*style*/) {
  const mate::Result& result = finding.mate.result;
  Json json = start_json(origin, result.status, result.shortage);
  json["game"] = finding.task.number;
  json["white"] = finding.task.white;
  json["black"] = finding.task.black;
  json["ply"] = finding.ply;
  json["fen"] = fen_of(finding);
  json["played"] = to_uci(finding.played);
  if (result.shortage) {
    json["no_mate_within"] = result.no_mate_within;
    return dump(json);
  }
  json["moves"] = result.moves;
  json["keys"] = array_of(result.keys, to_uci);
  json["missed"] = finding.missed();
  json["difficulty"] = finding.difficulty().value();
  return dump(json);
}

std::string scan_epd(const input::Origin& origin, const Finding& finding, const Style& style) {
  audit::MateAudit audit = finding.mate;
  audit.task.source.operations = {{"sm", {to_san(audit.task.position, finding.played)}}};
  return mate_epd(titled(origin, finding), audit, style);
}

std::string scan_pgn(const input::Origin& origin, const Finding& finding, const Style& style) {
  audit::MateAudit audit = finding.mate;
  notation::Tags& tags = audit.task.source.tags = finding.task.source.tags;
  tags.push_back({"SourceGame", concat(finding.task.number)});
  tags.push_back({"SourcePly", concat(finding.ply)});
  return mate_pgn(titled(origin, finding), audit, style);
}

std::string scan_csv(const input::Origin& origin, const Finding& finding, const Style& /*style*/) {
  using notation::csv_text_cell;
  const mate::Result& result = finding.mate.result;
  const Position& position = finding.mate.task.position;
  const std::string answer =
      result.shortage ? ",,"
                      : fmt::format("{},{},{}", result.moves, san_list(position, result.keys, " "),
                                    finding.missed());
  return csv_row_start(origin, audit::verdict_for(result.status), "") +
         fmt::format(",{},{},{},{},{},{},{}\n", finding.task.number,
                     csv_text_cell(finding.task.white), csv_text_cell(finding.task.black),
                     finding.ply, fen_of(finding), to_san(position, finding.played), answer);
}

std::string invalid_scan_csv(const input::Origin& origin, std::string_view error) {
  return invalid_csv_row(origin, error, scan_csv_header);
}

extern constexpr Output<audit::Finding> scan_text_output{"text", "", scan_text};
extern constexpr Output<audit::Finding> scan_json_output{"json", "Print one JSON object a line",
                                                         scan_json, invalid_json};
extern constexpr Output<audit::Finding> scan_epd_output{
    "epd", "Print EPD with the proved length and keys", scan_epd};
extern constexpr Output<audit::Finding> scan_pgn_output{"pgn", "Print PGN with the solution",
                                                        scan_pgn};
extern constexpr Output<audit::Finding> scan_csv_output{
    "csv", "Print a table for a spreadsheet", scan_csv, invalid_scan_csv, scan_csv_header};

}  // namespace mansuba::report
