#pragma once

#include <functional>
#include <string_view>

#include "mansuba/source.hpp"

namespace mansuba::contest {

using Write = std::function<void(std::string_view)>;

/// Turns a judge's input into its output. It throws `InputError` before it writes anything, unless
/// over a megabyte of answers comes before the fault.
using Judge = void (*)(LineReader& lines, const Write& write);

void judge_petrick(LineReader& lines, const Write& write);
void judge_jocdesah(LineReader& lines, const Write& write);
void judge_traveling_queen(LineReader& lines, const Write& write);

}  // namespace mansuba::contest
