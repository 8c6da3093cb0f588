#include <emscripten.h>

#include <cstring>

#include "wasm/requests.hpp"

// clang-format off
EM_JS(void, report_progress, (double lower_bound, double nodes), { Module["onProgress"](lower_bound, nodes); })
// clang-format on

namespace {

using namespace mansuba;
using report::Json;

Json reply_to(const char* text) {
  try {
    const Json request = Json::parse(text);
    if (request.at("op") == "read") return wasm::read(request);
    if (request.at("op") == "view") return wasm::view(request);
    Budget budget{.memory_bytes = std::size_t{384} << 20};
    budget.on_progress = [](const Progress& progress) {
      report_progress(static_cast<double>(progress.lower_bound),
                      static_cast<double>(progress.nodes));
    };
    return wasm::solve(request, budget);
  } catch (const InputError& error) {
    return {{"error",
             error.line() > 1 ? concat("line ", error.line(), ": ", error.what()) : error.what()}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace

/// JSON in, JSON out. The caller frees both.
extern "C" char* answer(const char* request) {
  return strdup(report::dump(reply_to(request)).c_str());
}
