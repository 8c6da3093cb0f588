#pragma once

#include "wasm/tab.hpp"

namespace mansuba::wasm {

Json composable_kinds();

/// Sends each puzzle as it is made. They are those that the command makes of the same wish.
Json compose_set(const Request& request);

/// The worksheet and its key, as two HTML documents.
Json make_worksheet(const Request& request);

}  // namespace mansuba::wasm
