#include "wasm/requests.hpp"

#include "wasm/lesson.hpp"
#include "wasm/reading.hpp"

namespace mansuba::wasm {
namespace {

constexpr std::size_t memory_bytes = std::size_t{384} << 20;

Json inspect(const Json& puzzle) {
  Inspection inspection;
  inspection.check("board", [&] { question_of(puzzle).inspect(puzzle, inspection); });
  Json json;
  json["text"] = inspection.text;
  json["task"] = inspection.task;
  json["faults"] = inspection.faults;
  json["notes"] = inspection.notes;
  json["refused"] = inspection.refused;
  json["options"] = inspection.options;
  json["parts"] = inspection.parts;
  return json;
}

Json result_of(const Request& request) {
  const std::string operation = text_in(request.json, "operation");
  if (operation == "open") return read_file(request);
  if (operation == "read") return read_typed(request);
  if (operation == "kinds") return composable_kinds();
  if (operation == "compose") return compose_set(request);
  if (operation == "worksheet") return make_worksheet(request);
  if (operation == "inspect") return inspect(request.puzzle());
  if (operation == "inspectAll") return array_of(request.json.at("puzzles"), inspect);
  const Question& question = question_of(request.puzzle());
  if (operation == "draw") return question.draw(request);
  if (operation == "brief") return question.brief(request);
  if (operation == "follow") return question.follow(request);
  if (operation == "judge") return question.judge(request);
  if (operation != "solve") throw InputError("the request is unknown");
  question.solve(request);
  return Json::object();
}

std::string message_of(const InputError& error, std::string_view text) {
  const bool has_lines = error.line() > 0 && contains(trim(text), '\n');
  return sentence_of(has_lines ? concat("line ", error.line(), ": ", error.what()) : error.what());
}

}  // namespace

std::string reply_to(std::string_view text, std::string_view bytes,
                     const std::function<void(const std::string&)>& send) {
  Json reply;
  try {
    const Json json = Json::parse(text);
    Request request{json, bytes, {.memory_bytes = memory_bytes}, [&send](const Json& news) {
                      send(report::dump(news));
                    }};
    if (json.contains("seconds")) request.budget.seconds = json.at("seconds").get<double>();
    const auto shortage = run_within_budget([&] { reply["result"] = result_of(request); });
    if (shortage) reply["error"] = report::undecided_sentence(*shortage);
  } catch (const InputError& error) {
    reply["error"] = message_of(error, bytes);
  } catch (const std::exception&) {
    reply["error"] = "The solver cannot make sense of this puzzle's data.";
  }
  return report::dump(reply);
}

}  // namespace mansuba::wasm
