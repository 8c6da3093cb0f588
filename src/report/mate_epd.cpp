#include "notation/epd.hpp"
#include "report/move_text.hpp"
#include "report/report.hpp"

namespace mansuba::report {

std::string mate_epd(const puzzle::Origin& origin, const puzzle::MateAudit& audit,
                     const Style& /*style*/) {
  const mate::Result& result = audit.result;
  const Position& position = audit.task.position;
  std::string line = to_fen(position);
  line.resize(line.size() - std::string_view(" 0 1").size());
  // Another program takes dm and bm as facts, so an upper bound goes in the comment.
  const bool is_exact = result.status == Status::solved && result.shortest;
  if (is_exact)
    line += fmt::format(" dm {}; bm {};", result.moves, san_list(position, result.keys, " "));
  if (!origin.id.empty()) line += fmt::format(" id {};", notation::quoted_string(origin.id));
  if (!is_exact) line += fmt::format(" c0 \"{}\";", mate_summary(audit));
  if (audit.claim) line += fmt::format(" c1 \"{}\";", name_of(*audit.claim));
  return line + '\n';
}

extern constexpr Output<puzzle::MateAudit> mate_epd_output{
    "epd", "Print EPD with the proved length and keys", mate_epd};

}  // namespace mansuba::report
