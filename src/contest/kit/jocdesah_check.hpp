#pragma once

#include "contest/kit/output_lines.hpp"

namespace mansuba::contest {

/// As `Problem::check`. It holds one cell of the output at a time.
std::optional<std::string> check_jocdesah(LineReader& input, OutputLines& output);

}  // namespace mansuba::contest
