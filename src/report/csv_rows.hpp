#pragma once

#include <algorithm>

#include "audit/verdict.hpp"
#include "input/record.hpp"
#include "notation/csv.hpp"

namespace mansuba::report {

/// The cells up to `error`, which every table has.
inline std::string csv_row_start(const input::Origin& origin, audit::Verdict status,
                                 std::string_view error) {
  using notation::csv_text_cell;
  return concat(origin.record, ',', csv_text_cell(origin.file), ',', origin.line, ',',
                csv_text_cell(origin.id), ',', name_of(status), ',', csv_text_cell(error));
}

inline std::string invalid_csv_row(const input::Origin& origin, std::string_view error,
                                   std::string_view header) {
  const std::string_view later_columns = header.substr(header.find(",error") + 1);
  return csv_row_start(origin, audit::Verdict::invalid, error) +
         std::string(std::count(later_columns.begin(), later_columns.end(), ','), ',') + '\n';
}

}  // namespace mansuba::report
