#include "wasm/request.hpp"

namespace mansuba::wasm {
namespace {

constexpr std::size_t memory_bytes = std::size_t{384} << 20;

Json inspect(const Json& puzzle) {
  Inspection inspection;
  inspection.check("board", [&] { kind_of(puzzle).inspect(puzzle, inspection); });
  const auto& [text, task, faults, notes, refused, options, parts] = inspection;
  return {{"text", text},       {"task", task},       {"faults", faults}, {"notes", notes},
          {"refused", refused}, {"options", options}, {"parts", parts}};
}

Json result_of(const Request& request) {
  const std::string operation = text_in(request.json, "operation");
  if (operation == "open") return read_file(request);
  if (operation == "read") return read_typed(request);
  if (operation == "kinds") return composable_kinds();
  if (operation == "men") return fairy_men();
  if (operation == "compose") return compose_set(request);
  if (operation == "games") return write_games(request);
  if (operation == "exercises") return make_exercises(request);
  if (operation == "worksheet") return make_worksheet(request);
  if (operation == "inspect") return inspect(request.puzzle());
  if (operation == "inspectAll") return array_of(request.json.at("puzzles"), inspect);
  const Kind& kind = kind_of(request.puzzle());
  if (operation == "draw") return kind.draw(request);
  if (operation == "repairs") return find_repairs(request);
  if (operation == "brief") return brief(request);
  if (operation == "follow") return kind.follow(request);
  if (operation == "judge") return kind.judge(request);
  if (operation != "solve") throw InputError("the request is unknown");
  kind.solve(request);
  return Json::object();
}

std::string text_of(const Json& json) {
  return json_line(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

std::string message_of(const InputError& error, std::string_view text) {
  const bool has_lines = error.line() > 0 && contains(trim(text), '\n');
  return sentence_of(has_lines ? concat("line ", error.line(), ": ", error.cause())
                               : error.cause());
}

}  // namespace

std::string reply_to(std::string_view text, std::string_view bytes,
                     const std::function<void(const std::string&)>& send) {
  Json reply;
  try {
    const Json json = Json::parse(text);
    Budget budget{.memory_bytes = memory_bytes};
    if (json.contains("seconds")) budget.seconds = json.at("seconds").get<double>();
    Session session(budget);
    reply["result"] =
        result_of({json, bytes, session, [&send](const Json& news) { send(text_of(news)); }});
  } catch (const OutOfBudget& out) {
    reply["error"] = undecided_sentence(out.shortage);
  } catch (const std::bad_alloc&) {
    reply["error"] = undecided_sentence(Shortage::memory);
  } catch (const InputError& error) {
    reply["error"] = message_of(error, bytes);
  } catch (const std::exception&) {
    reply["error"] = "The solver cannot make sense of this puzzle's data.";
  }
  return text_of(reply);
}

}  // namespace mansuba::wasm
