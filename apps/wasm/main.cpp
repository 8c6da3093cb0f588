#include <emscripten.h>

#include <cstring>

#include "base/registry.hpp"
#include "wasm/question.hpp"

// clang-format off
EM_JS(void, report_progress, (double lower_bound, double nodes), { Module["onProgress"](lower_bound, nodes); })
// clang-format on

namespace mansuba::wasm {

const Question& question_in(const Json& request) {
  for (const Question* question :
       {MANSUBA_ENTRY(Question, mate_question), MANSUBA_ENTRY(Question, walk_question),
        MANSUBA_ENTRY(Question, tour_question)}) {
    if (request.at("question").get<std::string>() == question->name) return *question;
  }
  throw InputError("unknown question");
}

namespace {

Json read(const Question& question, const Json& request) {
  input::Origin origin;
  std::size_t count = 1;
  try {
    Json fields = question.read(request, origin, count);
    fields["title"] = origin.id;
    return {{"fields", fields}, {"count", count}};
  } catch (const InputError& error) {
    const std::size_t line = error.line() != 0 ? error.line() : origin.line;
    return {
        {"error", line > 1 || count > 1 ? concat("line ", line, ": ", error.what()) : error.what()},
        {"count", count}};
  }
}

Json reply_to(const char* text) {
  try {
    const Json request = Json::parse(text);
    const Question& question = question_in(request);
    if (request.at("op") == "read") return read(question, request);
    if (request.at("op") == "view") {
      Json reply = Json::object();
      question.view(request, reply);
      return reply;
    }
    Budget budget{.memory_bytes = std::size_t{384} << 20};
    budget.on_progress = [](const Progress& progress) {
      report_progress(static_cast<double>(progress.lower_bound),
                      static_cast<double>(progress.nodes));
    };
    return question.solve(request, budget);
  } catch (const InputError& error) {
    return {{"error",
             error.line() > 1 ? concat("line ", error.line(), ": ", error.what()) : error.what()}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace
}  // namespace mansuba::wasm

/// JSON in, JSON out. The caller frees both.
extern "C" char* answer(const char* request) {
  return strdup(mansuba::report::dump(mansuba::wasm::reply_to(request)).c_str());
}
